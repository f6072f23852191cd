package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Tells a file's layout from its start and its name. */
final class FormatRecogniser {
  private FormatRecogniser() {}

  static CorpusFormat of(TextInput input, ReadOptions options) throws IOException {
    String start = input.start().stripLeading();
    refuseBinary(input);
    CorpusFormat named = byExtension(input.name());
    if (isJson(start)) {
      return CorpusFormat.JSON;
    }
    String firstLine = start.lines().findFirst().orElse("");
    if (firstLine.startsWith(FastTextLines.PREFIX)
        || (named == null && firstLine.contains(FastTextLines.PREFIX))) {
      return CorpusFormat.FASTTEXT;
    }
    if (firstLine.strip().equalsIgnoreCase(MdsdBlocks.OPEN)) {
      return CorpusFormat.MDSD;
    }
    if (SnapBlocks.nameEnd(firstLine) > 0 && start.toLowerCase(Locale.ROOT).contains("review/")) {
      return CorpusFormat.SNAP;
    }
    refuseOtherSeparator(firstLine, input, options);
    if (named != null && named != CorpusFormat.XLSX) {
      return named;
    }
    String markup = firstLine.toLowerCase(Locale.ROOT);
    if (markup.startsWith("<?xml")
        || markup.startsWith("<!doctype")
        || markup.startsWith("<html")) {
      throw new FileFormatException(
          input.name(), 1, "XML and HTML are not read; export the reviews as CSV or JSON Lines");
    }
    boolean fieldsNamed =
        !options.textFields().isEmpty()
            || options.ratingField() != null
            || !options.fieldNames().isEmpty();
    return fieldsNamed || isTable(input, options) ? CorpusFormat.TABLE : CorpusFormat.LINES;
  }

  static @Nullable CorpusFormat byExtension(String file) {
    String name = file.toLowerCase(Locale.ROOT);
    name = name.endsWith(".gz") ? name.substring(0, name.length() - 3) : name;
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "json", "jsonl", "ndjson" -> CorpusFormat.JSON;
      case "csv", "tsv", "tab", "psv" -> CorpusFormat.TABLE;
      case "xlsx", "xlsm" -> CorpusFormat.XLSX;
      default -> null;
    };
  }

  private static boolean isJson(String start) {
    String rest = start.isEmpty() ? "" : start.substring(1).stripLeading();
    return start.startsWith("{")
        ? rest.startsWith("\"") || rest.startsWith("}")
        : start.startsWith("[")
            && (rest.startsWith("{")
                || rest.startsWith("\"")
                || rest.startsWith("]")
                || rest.matches("(?s)\\[\\s*[\"\\d].*"));
  }

  /**
   * Prose has commas too, so even rows are not enough: it takes a header or a column of ratings.
   */
  private static boolean isTable(TextInput input, ReadOptions options) throws IOException {
    ToIntFunction<List<String>> fit = TableHeader.fit(options);
    for (char separator : Table.SEPARATORS) {
      List<Row> rows = Table.firstRows(input, separator);
      for (int i = 0; i < rows.size(); i++) {
        List<String> cells = rows.get(i).cells();
        if (options.copying() && i == 0 && isHeaderAlone(rows, options)) {
          return true;
        }
        boolean sameBelow = i + 1 < rows.size() && rows.get(i + 1).cells().size() == cells.size();
        int rowFit = cells.size() > 1 ? fit.applyAsInt(cells) : 0;
        if (rowFit == TableHeader.TEXT_AND_RATING || (rowFit > 1 && sameBelow && i == 0)) {
          return true;
        }
      }
      boolean regular = rows.size() > 1 && TableRows.regularRows(rows) * 4 >= rows.size() * 3L;
      long rated = rows.stream().filter(row -> isRated(row.cells())).count();
      if (regular && (separator == '\t' ? filled(rows) : rated * 2 >= rows.size())) {
        return true;
      }
    }
    return false;
  }

  /** A pipe's writer may wait after the header, and a stream has no name to show one column. */
  private static boolean isHeaderAlone(List<Row> rows, ReadOptions options) {
    List<String> cells = rows.get(0).cells();
    return FieldNames.text(options).best(cells) >= 0
        && (cells.size() == 1
            ? cells.get(0).matches("\\w+|\\p{L}+")
            : rows.size() == 1 && cells.stream().allMatch(FieldNames::looksLikeName));
  }

  /** "Good, but slow" starts with a label and is prose all the same. */
  private static boolean isRated(List<String> cells) {
    boolean spaced = cells.size() > 1 && cells.get(1).startsWith(" ");
    return TableHeader.holdsRating(spaced ? cells.subList(1, cells.size()) : cells);
  }

  /** Returns whether the tabs separate something, and do not just indent. */
  private static boolean filled(List<Row> rows) {
    return rows.stream().anyMatch(r -> TableHeader.filled(r.cells()).size() > 1);
  }

  /** Such a table would otherwise pass for plain text, with its ratings among the words. */
  private static void refuseOtherSeparator(String firstLine, TextInput input, ReadOptions options)
      throws FileFormatException {
    if (firstLine.length() < 1_000
        && Table.SEPARATORS.stream().allMatch(separator -> firstLine.indexOf(separator) < 0)
        && TableHeader.fit(options).applyAsInt(List.of(firstLine.split("[\"^~:#\\p{Cntrl}]+")))
            == TableHeader.TEXT_AND_RATING) {
      throw new FileFormatException(
          input.name(),
          1,
          "the header's names are not separated by tabs, commas, semicolons or bars; save the table with one of those (in R, with write.csv)");
    }
  }

  private static void refuseBinary(TextInput input) throws FileFormatException {
    String start = input.start();
    if (start.startsWith("PK\u0003\u0004")) {
      throw new FileFormatException(
          input.name(),
          0,
          "a workbook or zip archive inside another archive must be unpacked first");
    }
    int length = Math.min(start.length(), 2_000);
    int control = 0;
    for (int i = 0; i < length; i++) {
      char c = start.charAt(i);
      control += c < '\t' || (c > '\r' && c < 0x1a) ? 1 : 0;
    }
    if (control >= 4 && control * 50 > length) {
      throw new FileFormatException(
          input.name(),
          1,
          "this is not text. Unpack an archive; export .xls, Parquet or a workbook with a password as CSV;"
              + " for UTF-16 without a byte-order mark, set charset(StandardCharsets.UTF_16LE) or UTF_16BE");
    }
  }
}
