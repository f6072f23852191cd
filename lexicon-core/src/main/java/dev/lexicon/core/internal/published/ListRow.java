package dev.lexicon.core.internal.published;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.util.List;

/** A row's cells, without surrounding spaces or trailing empty cells. */
final class ListRow {
  /** Far beyond any scale, and small enough for sums to stay finite. */
  private static final double MAX_MAGNITUDE = 1e100;

  private final String file;
  private final long line;
  private final String[] cells;
  private int size;

  ListRow(String file, long line, List<String> cells) {
    this.file = file;
    this.line = line;
    this.cells = new String[cells.size()];
    for (int i = 0; i < this.cells.length; i++) {
      this.cells[i] = cells.get(i).replace('\u00A0', ' ').strip();
      size = this.cells[i].isEmpty() ? size : i + 1;
    }
  }

  long line() {
    return line;
  }

  int size() {
    return size;
  }

  /** Returns the cell, which is empty beyond the row's end. */
  String cell(int column) {
    return column >= 0 && column < size ? cells[column] : "";
  }

  String lowerCase(int column) {
    return Cells.plain(cell(column));
  }

  /** Returns the first column that holds {@code lowerCase} in any case, or -1. */
  int find(String lowerCase) {
    for (int column = 0; column < size; column++) {
      if (lowerCase(column).equals(lowerCase)) {
        return column;
      }
    }
    return -1;
  }

  /** Real terms begin with these marks too ("#1", ";-)"), but never with a space after them. */
  boolean isComment() {
    String first = cell(0);
    boolean marked = first.startsWith("#") || first.startsWith(";") || first.startsWith("//");
    return marked
        && (size == 1
            ? !isShortTerm(first)
            : first.startsWith(" ", first.startsWith("//") ? 2 : 1));
  }

  private static boolean isShortTerm(String text) {
    return text.length() <= 4 && text.matches("[;#][^\\s;#]+");
  }

  boolean isNumber(int column) {
    return !Double.isNaN(Cells.number(cell(column)));
  }

  double number(int column) throws FileFormatException {
    double number = Cells.number(cell(column));
    if (!(Math.abs(number) < MAX_MAGNITUDE)) {
      throw expected("a number", column);
    }
    return number;
  }

  /** Returns the number divided by {@code limit}, the largest magnitude that the layout has. */
  double scaled(int column, int limit) throws FileFormatException {
    double value = number(column) / limit;
    if (Math.abs(value) > 1) {
      throw expected("a number from -" + limit + " to " + limit, column);
    }
    return value;
  }

  /** Does not quote the cell: the file may be somebody's reviews, passed by mistake. */
  FileFormatException expected(String what, int column) {
    String found = cell(column).isEmpty() ? ", which is empty" : "";
    return error("expected " + what + " in column " + (column + 1) + found);
  }

  FileFormatException error(String problem) {
    return new FileFormatException(file, line, problem);
  }
}
