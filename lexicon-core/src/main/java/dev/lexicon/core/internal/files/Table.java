package dev.lexicon.core.internal.files;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Separated values: RFC 4180 with any separator, without its blank rows. Between tabs, quotes that
 * do not enclose a cell are ordinary characters, since TSV is written both ways.
 */
public final class Table {
  /** How many rows may stand above a table. */
  public static final int MAX_TITLE_ROWS = 30;

  /** The separators that {@link #find} tries; the first wins a tie. */
  public static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

  /** As a separator: none, so that a row is its whole line. */
  public static final char NO_SEPARATOR = '\n';

  static final int MAX_CELLS = 100_000;

  private final TextInput input;
  private final char separator;
  private final String separatorPattern;
  private final QuotedRows quoted;
  private boolean quotesAreText;
  private boolean givesBlankRows;
  private int expectedCells;
  private long blankRows;
  private long rowCount;
  private boolean sawEscapedQuote;

  /** Reads from the input's next line on. */
  public Table(TextInput input, char separator) {
    this.input = input;
    this.separator = separator;
    separatorPattern = "\\" + separator;
    quoted = new QuotedRows(input, separator);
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
      trial.expectCells(Math.max(trial.expectedCells, row.cells().size()));
    }
    return rows;
  }

  /** Returns the separator; {@link #NO_SEPARATOR} if the table has one column. */
  public char separator() {
    return separator;
  }

  /** From now on, takes every quote for an ordinary character. */
  public void quotesAreText() {
    quotesAreText = true;
  }

  /** From now on, {@link #next} gives blank rows too. */
  public void giveBlankRows() {
    givesBlankRows = true;
  }

  /** Says how many cells a row has, which tells a cell of several lines from a stray quote. */
  public void expectCells(int cells) {
    expectedCells = cells;
  }

  /** Returns how many rows of nothing but separators were passed over since the last call. */
  public long takeBlankRows() {
    long taken = blankRows;
    blankRows = 0;
    return taken;
  }

  /** Returns how many rows have been read or passed over. A blank line is none. */
  public long rowCount() {
    return rowCount;
  }

  /** Returns whether any row with broken quoting had a backslash before a quote. */
  public boolean sawEscapedQuote() {
    return sawEscapedQuote;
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
      Row row = quotesAreText || text.indexOf('"') < 0 ? plainRow(text) : quotedRow(text);
      rowCount += row.cells().size() == 1 && text.isBlank() ? 0 : 1;
      if (row.problem() != null || row.width() > 0 || givesBlankRows) {
        return row;
      }
      blankRows += text.isEmpty() ? 0 : 1;
    }
    return null;
  }

  private Row quotedRow(String text) throws IOException {
    Row row = quoted.startingWith(text, expectedCells);
    sawEscapedQuote |= row.problem() != null && quoted.hadEscapedQuote();
    return row.problem() != null && (separator == '\t' || !opensAQuote(text))
        ? plainRow(text)
        : row;
  }

  /** FastCSV also takes a quote after a tab for an opening one. */
  private boolean opensAQuote(String text) {
    return Pattern.compile("(?:^|" + separatorPattern + ") *\"").matcher(text).find();
  }

  private Row plainRow(String text) throws FileFormatException {
    String[] cells = text.split(separatorPattern, MAX_CELLS + 1);
    if (cells.length > MAX_CELLS) {
      throw input.error("the row has more cells than the limit of " + MAX_CELLS);
    }
    return new Row(input.line(), Arrays.asList(cells), null);
  }
}
