package dev.lexicon.core.internal.published;

import dev.lexicon.core.io.FileFormatException;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a plain list keeps its terms and values.
 *
 * @param firstLine the first line that may hold a term
 * @param width the most cells that a row may fill
 * @param number the column of numbers, or -1
 * @param label the column of labels, or -1
 * @param header the names of the columns, if they have any
 */
record TermColumns(
    long firstLine, int width, int term, int number, int label, @Nullable ListRow header) {
  private static final List<String> TERM_NAMES =
      List.of(
          ("term word phrase token adjective lemma entry keyword expression terms words emoji"
                  + " wort begriff palabra término mot terme parola palavra woord 词语")
              .split(" "));
  private static final List<String> VALUE_NAMES =
      List.of(
          ("polarity sentiment label score valence value weight gold class orientation rating"
                  + " polarität wert polaridad valor polarité valeur polarità valore waarde")
              .split(" "));

  /** Hands over a row's other cells. */
  void keepOwnCells(ListRow row, TermMerger terms) {
    for (int column = 0; column < row.size(); column++) {
      if (column != term && column != number && column != label) {
        terms.keepCell(column, header == null ? "" : header.cell(column), row.cell(column));
      }
    }
  }

  /** Whether the row names both columns. */
  static boolean isHeader(ListRow row) {
    return named(row, TERM_NAMES).length > 0 && named(row, VALUE_NAMES).length > 0;
  }

  /** Whether the row could head a list of bare terms. */
  static boolean namesTerms(ListRow row) {
    return TERM_NAMES.contains(row.lowerCase(0));
  }

  /** Whether the row holds a term and a value. */
  static boolean isData(ListRow row) {
    return row.size() > 1 && columns(row, column -> isValue(row, column)).length > 0;
  }

  /** Works the columns out from a list's first rows, comments left out. */
  static TermColumns of(ListFile file, List<ListRow> rows) throws FileFormatException {
    ListRow header = rows.stream().filter(TermColumns::isHeader).findFirst().orElse(null);
    ListRow above = null;
    for (ListRow row : rows) {
      if (header != null && row.line() <= header.line()) {
        continue;
      }
      if (header != null || isData(row)) {
        return header != null ? byHeader(header, row) : byContent(above, row, rows);
      }
      above = row.size() > 1 ? row : above;
    }
    throw file.error(
        header == null ? 0 : header.line() + 1,
        "expected rows of a term and a number or label (positive, negative, neutral); for two"
            + " lists of bare terms, read the folder that holds both");
  }

  private static TermColumns byHeader(ListRow header, ListRow first) throws FileFormatException {
    if (header.find("kind") >= 0 && header.find("weight") >= 0 && header.find("original") >= 0) {
      throw header.error(
          "this is a lexicon's table without its settings; copy the rows that begin with # from the"
              + " file that it came from");
    }
    int number = -1;
    int label = -1;
    int[] values = named(header, VALUE_NAMES);
    for (int column : values) {
      if (first.isNumber(column) && number >= 0) {
        throw header.error("several columns could hold the polarity; keep one, or rename the rest");
      }
      number = first.isNumber(column) ? column : number;
      label = label < 0 && Labels.isLabel(first, column) ? column : label;
    }
    if (number < 0 && label < 0) {
      throw first.expected("a number or a label (positive, negative, neutral)", values[0]);
    }
    return new TermColumns(
        header.line() + 1, header.size(), named(header, TERM_NAMES)[0], number, label, header);
  }

  private static TermColumns byContent(@Nullable ListRow above, ListRow first, List<ListRow> rows)
      throws FileFormatException {
    if (above != null && named(above, TERM_NAMES).length + named(above, VALUE_NAMES).length == 0) {
      throw above.error("expected a term and a value, or a header such as term and polarity");
    }
    // A term may itself be a number or a label, so go by a row where it is not.
    for (ListRow row : rows) {
      int[] values = columns(row, column -> isValue(row, column));
      int[] texts = columns(row, column -> !isValue(row, column) && !row.cell(column).isEmpty());
      if (values.length == 1 && texts.length > 0) {
        int value = values[0];
        boolean numeric = row.isNumber(value);
        int width = Math.max(row.size(), above == null ? 0 : above.size());
        return new TermColumns(
            firstLine(first, rows),
            width,
            texts[0],
            numeric ? value : -1,
            numeric ? -1 : value,
            above);
      }
    }
    throw first.error("cannot tell the columns apart; name them term and polarity in a header");
  }

  /** Rows that could not be cut are missing from the sample, and must not pass for titles. */
  private static long firstLine(ListRow first, List<ListRow> rows) {
    int index = rows.indexOf(first);
    return index == 0 ? 1 : rows.get(index - 1).line() + 1;
  }

  private static boolean isValue(ListRow row, int column) {
    return row.isNumber(column) || Labels.isLabel(row, column);
  }

  /** Returns the columns named by one of {@code names}, or else by a phrase ending in one. */
  private static int[] named(ListRow row, List<String> names) {
    int[] exact = columns(row, column -> names.contains(row.lowerCase(column)));
    return exact.length > 0 ? exact : columns(row, column -> names.contains(lastWord(row, column)));
  }

  private static String lastWord(ListRow row, int column) {
    String name = row.lowerCase(column).replace('_', ' ');
    return name.substring(name.indexOf(' ') + 1);
  }

  private static int[] columns(ListRow row, IntPredicate test) {
    return IntStream.range(0, row.size()).filter(test).toArray();
  }
}
