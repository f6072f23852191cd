package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.aspect.AspectRow.State;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import java.util.ArrayList;
import java.util.List;

/** The cells of an aspects file's rows, in both directions. Other columns are the user's own. */
final class AspectColumns {
  static final String ASPECT = "aspect";
  private static final String MENTIONS = "mentions";

  private static final String LIST_MARK = "(?<=[\\p{L}\\d])[,;，、] *(?=\\p{L})";

  static final List<String> NAMES =
      List.of(ASPECT, Syntax.TERM, Syntax.OPINION, Syntax.POLARITY, MENTIONS, Syntax.ORIGINAL);

  private final List<String> header;
  private final List<String> keys;
  private int decimals = Rounding.NONE;

  AspectColumns(List<String> header) {
    this.header = header;
    keys = header.stream().map(Cells::key).toList();
  }

  static boolean isHeader(List<String> cells) {
    return !cells.get(0).startsWith("# ")
        && new AspectColumns(cells).keys.containsAll(List.of(ASPECT, Syntax.TERM));
  }

  /** Returns a row's cells, in the order of {@link #NAMES}. */
  static List<String> cells(AspectRow row) {
    String value = value(row);
    return List.of(
        row.isPair() ? "" : value,
        escaped(row.term()),
        escaped(row.opinion()),
        row.isPair() ? value : "",
        row.isRemoved() ? "" : Long.toString(row.mentions()),
        row.state() == State.LEARNED ? value : "");
  }

  /** Returns the cell that holds what was decided of a row. */
  static String value(AspectRow row) {
    return row.isRemoved()
        ? Syntax.REMOVE
        : row.isPair() ? Syntax.number(row.polarity()) : escaped(row.aspect());
  }

  private static String escaped(String text) {
    return text.isEmpty() ? "" : Syntax.escapeTerm(text);
  }

  /**
   * Finds out whether a spreadsheet rounded the polarities, so that they do not count as edited.
   */
  void findRounding(List<Row> rows) {
    Rounding rounding = new Rounding();
    for (Row row : rows) {
      double shown = Cells.number(text(row.cells(), Syntax.POLARITY));
      double exact = Cells.number(text(row.cells(), Syntax.ORIGINAL));
      if (Math.abs(shown) <= 1 && Math.abs(exact) <= 1) {
        rounding.add(shown, exact);
      }
    }
    decimals = rounding.decimals();
  }

  /** Returns whether a row was written by a program, and so is no title wherever it stands. */
  boolean hasValue(List<String> cells) {
    return !text(cells, MENTIONS).isEmpty() && !text(cells, Syntax.TERM).isEmpty();
  }

  boolean hasWords(List<String> cells) {
    return !text(cells, Syntax.TERM).isEmpty() || !text(cells, Syntax.OPINION).isEmpty();
  }

  boolean isComment(List<String> cells) {
    return cells.stream()
            .filter(cell -> !cell.isBlank())
            .limit(1)
            .anyMatch(cell -> cell.startsWith("#"))
        || NAMES.stream().allMatch(name -> text(cells, name).isEmpty());
  }

  /**
   * Returns what a row says, with its words as they were typed. A cell may list several, and a pair
   * with an aspect also puts its term there.
   */
  List<AspectRow> rows(List<String> cells) {
    if (!hasWords(cells)) {
      throw new IllegalArgumentException(
          "expected a term or an opinion. If the row is a comment, begin it with \"# \"");
    }
    List<AspectRow> rows = new ArrayList<>();
    for (String term : text(cells, Syntax.TERM).split(LIST_MARK, -1)) {
      for (String opinion : text(cells, Syntax.OPINION).split(LIST_MARK, -1)) {
        AspectRow row = row(cells, term, opinion);
        rows.add(row);
        if (row.isPair()
            && !row.isRemoved()
            && !term.equals(AspectRow.ANY)
            && !text(cells, ASPECT).isEmpty()) {
          rows.add(
              new AspectRow(
                  term, "", AspectRow.checkedName(text(cells, ASPECT)), 0, 0, State.EDITED));
        }
      }
    }
    return rows;
  }

  private AspectRow row(List<String> cells, String term, String opinion) {
    String aspect = text(cells, ASPECT);
    String polarity = text(cells, Syntax.POLARITY);
    String original = text(cells, Syntax.ORIGINAL);
    if (aspect.equalsIgnoreCase(Syntax.REMOVE) || polarity.equalsIgnoreCase(Syntax.REMOVE)) {
      return new AspectRow(term, opinion, "", 0, 0, State.REMOVED);
    }
    // The count only sorts the rows, so however a spreadsheet has grouped its digits will do.
    String digits = text(cells, MENTIONS).replaceFirst("[.,]0{1,2}$", "").replaceAll("[^0-9]", "");
    long mentions = digits.isEmpty() || digits.length() > 15 ? 0 : Long.parseLong(digits);
    if (!term.isEmpty() && !opinion.isEmpty()) {
      double value = Cells.number(polarity);
      if (!(Math.abs(value) <= 1)) {
        throw new IllegalArgumentException(
            "a row with a term and an opinion needs a polarity from -1 to 1, or \"remove\"");
      }
      double before = Cells.number(original);
      boolean kept = !Double.isNaN(before) && Rounding.gives(value, before, decimals);
      return new AspectRow(
          term, opinion, "", kept ? before : value, mentions, kept ? State.LEARNED : State.EDITED);
    }
    if (!polarity.isEmpty()) {
      throw new IllegalArgumentException(
          "a polarity needs both a term and an opinion; for any term, write * as the term");
    }
    if (aspect.isEmpty()) {
      throw new IllegalArgumentException(
          "expected the name of an aspect, or \"remove\", in every row but a pair's");
    }
    return new AspectRow(
        term,
        opinion,
        AspectRow.checkedName(aspect),
        0,
        mentions,
        aspect.equals(original) ? State.LEARNED : State.EDITED);
  }

  /** Starts the own columns that have a name, so that an empty one is kept too. */
  void nameOwnColumns(NoteRows notes) {
    for (int column = 0; column < header.size(); column++) {
      if (isOwn(column) && !header.get(column).isBlank()) {
        notes.column(column, header.get(column));
      }
    }
  }

  /** Hands over the cells of the own columns, and returns whether any is filled. */
  boolean ownCells(String key, List<String> cells, NoteRows notes) {
    boolean filled = false;
    for (int column = 0; column < cells.size(); column++) {
      if (isOwn(column)) {
        notes.cell(
            column, column < header.size() ? header.get(column) : "", key, cells.get(column));
        filled |= !cells.get(column).isBlank();
      }
    }
    return filled;
  }

  private boolean isOwn(int column) {
    return column >= keys.size()
        || !NAMES.contains(keys.get(column))
        || keys.indexOf(keys.get(column)) < column;
  }

  private String text(List<String> cells, String name) {
    int column = keys.indexOf(name);
    return column >= 0 && column < cells.size() ? Syntax.unescapeTerm(cells.get(column)) : "";
  }
}
