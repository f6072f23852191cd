package dev.lexicon.core.internal.files;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Separated values: RFC 4180 with any separator, without its blank rows. Between tabs, quotes that
 * do not enclose a cell are ordinary characters, since TSV is written both ways. A CSV library
 * offers neither that nor a way to go on after a row with broken quoting.
 */
public final class Table {
  /** How many rows may stand above a table. */
  public static final int MAX_TITLE_ROWS = 30;

  /** The separators that {@link #find} tries; the first wins a tie. */
  public static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

  private static final int MAX_CELLS = 100_000;
  private static final char NO_SEPARATOR = '\n';

  private final TextInput input;
  private final char separator;
  private boolean quotesAreText;
  private long charactersPassed;
  private long charactersReread;

  /** Reads from the input's next line on. */
  public Table(TextInput input, char separator) {
    this.input = input;
    this.separator = separator;
  }

  /**
   * Finds the separator and the first row of the table in an unread input, and skips any title rows
   * above it: the first call of {@link #next} gives that row.
   *
   * @param fit how much some cells look like the header (or, with no header, like any row); 0 for
   *     not at all. The earliest best fit wins, then the separator that gives it most cells.
   * @return null, with nothing consumed, if no row fits
   */
  public static @Nullable Table find(TextInput input, ToIntFunction<List<String>> fit)
      throws IOException {
    Row best = null;
    int bestFit = 0;
    char bestSeparator = NO_SEPARATOR;
    for (char separator : SEPARATORS) {
      for (Row row : firstRows(input, separator)) {
        int rowFit = row.problem() == null ? fit.applyAsInt(row.cells()) : 0;
        if (rowFit > bestFit || (rowFit == bestFit && best != null && precedes(row, best))) {
          best = row;
          bestFit = rowFit;
          bestSeparator = row.cells().size() > 1 ? separator : NO_SEPARATOR;
        }
      }
    }
    if (best == null) {
      return null;
    }
    for (long line = 1; line < best.line(); line++) {
      input.readLine();
    }
    return new Table(input, bestSeparator);
  }

  private static boolean precedes(Row row, Row other) {
    return row.line() < other.line()
        || (row.line() == other.line() && row.cells().size() > other.cells().size());
  }

  /** Returns the first rows as they would be with {@code separator}, and consumes nothing. */
  public static List<Row> firstRows(TextInput input, char separator) throws IOException {
    Table trial = new Table(input.sample(), separator);
    List<Row> rows = new ArrayList<>();
    for (Row row = trial.next(); row != null && rows.size() <= MAX_TITLE_ROWS; row = trial.next()) {
      rows.add(row);
    }
    return rows;
  }

  /** Returns the separator; a line feed if the table has one column. */
  public char separator() {
    return separator;
  }

  /** From now on, takes every quote for an ordinary character. */
  public void quotesAreText() {
    quotesAreText = true;
  }

  /** Returns the next row that is not blank, or null at the end; broken quoting is an error. */
  public @Nullable Row nextOrThrow() throws IOException {
    Row row = next();
    if (row != null && row.problem() != null) {
      throw new FileFormatException(input.name(), row.line(), row.problem());
    }
    return row;
  }

  /** Returns the next row that is not blank, or null at the end. Check its problem. */
  public @Nullable Row next() throws IOException {
    for (String text = input.readLine(); text != null; text = input.readLine()) {
      charactersPassed += text.length() + 1;
      boolean plain = quotesAreText || text.indexOf('"') < 0;
      Row row = plain ? plainRow(text) : quotedRow(text);
      if (row.problem() != null || row.width() > 0) {
        return row;
      }
    }
    return null;
  }

  private Row plainRow(String text) throws FileFormatException {
    List<String> cells = new ArrayList<>();
    for (int at = 0; at <= text.length(); ) {
      int end = cellEnd(text, at);
      add(cells, text.substring(at, end));
      at = end + 1;
    }
    return new Row(input.line(), cells, null);
  }

  private Row quotedRow(String first) throws IOException {
    long line = input.line();
    List<String> cells = new ArrayList<>();
    List<String> further = new ArrayList<>();
    long length = first.length();
    String text = first;
    for (int at = 0; at <= text.length(); at++) {
      int opening = skipSpaces(text, at);
      if (!text.startsWith("\"", opening)) {
        int end = cellEnd(text, at);
        add(cells, text.substring(at, end));
        at = end;
        continue;
      }
      StringBuilder cell = new StringBuilder();
      at = appendQuoted(text, opening + 1, cell);
      while (at < 0) {
        text = input.readLine();
        if (text != null) {
          further.add(text);
          length += text.length() + 1;
          input.checkLength(length, line);
        }
        if (text == null || isRowOfItsOwn(text, first)) {
          return misquoted(first, further, length, "a quote is opened and never closed");
        }
        at = appendQuoted(text, 0, cell.append('\n'));
      }
      add(cells, cell.toString());
      at = skipSpaces(text, at);
      if (at < text.length() && text.charAt(at) != separator) {
        return misquoted(
            first,
            further,
            length,
            "a quoted cell is not closed, or holds a quote that is not doubled (\"\"); a backslash before a quote, as Spark writes by default, does not escape it");
      }
    }
    return new Row(line, cells, null);
  }

  /** Returns the index after the closing quote, or -1 if the line ends first. */
  private static int appendQuoted(String text, int from, StringBuilder cell) {
    int at = from;
    for (int quote = text.indexOf('"', at); quote >= 0; quote = text.indexOf('"', at)) {
      cell.append(text.substring(at, quote));
      if (!text.startsWith("\"", quote + 1)) {
        return quote + 1;
      }
      cell.append('"');
      at = quote + 2;
    }
    cell.append(text.substring(at));
    return -1;
  }

  /** Keeps a lone quote in an unquoted TSV from swallowing the rows below it. */
  private boolean isRowOfItsOwn(String text, String first) {
    return separator == '\t' && text.indexOf('\t') >= 0 && tabs(text) == tabs(first);
  }

  private static long tabs(String text) {
    return text.chars().filter(c -> c == '\t').count();
  }

  private Row misquoted(String first, List<String> further, long length, String problem)
      throws FileFormatException {
    input.unread(further);
    charactersReread += length - first.length();
    // Keeps the time linear where every row opens a quote that runs on to the end.
    if (charactersReread > 2 * charactersPassed + TextInput.MAX_LINE_LENGTH) {
      throw input.error(problem + ", here and in too many other rows to go on");
    }
    return separator == '\t' ? plainRow(first) : new Row(input.line(), List.of(), problem);
  }

  private void add(List<String> cells, String cell) throws FileFormatException {
    if (cells.size() == MAX_CELLS) {
      throw input.error("the row has more cells than the limit of " + MAX_CELLS);
    }
    cells.add(cell);
  }

  private int cellEnd(String text, int from) {
    int end = text.indexOf(separator, from);
    return end < 0 ? text.length() : end;
  }

  private static int skipSpaces(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) == ' ') {
      at++;
    }
    return at;
  }
}
