package dev.lexicon.eval.internal.table;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Cells of a CSV file that a spreadsheet will open. FastCSV's writer would replace only the
 * quoting, not the guard against formulas, and took 21 lines more.
 */
public final class CsvCells {
  /**
   * Where a formula could begin: at the start, and after anything that a spreadsheet set up for
   * another separator would cut at. Also the start of what it would take for a date or a number.
   */
  private static final Pattern NEEDS_A_GUARD =
      Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[ \"]*+[-=+@＝＋－＠])|^(?='|[^\\p{L}]+$)");

  private CsvCells() {}

  /** Returns a quoted cell, with an apostrophe wherever it would not stay text. */
  public static String text(String text) {
    return '"' + NEEDS_A_GUARD.matcher(text).replaceAll("'").replace("\"", "\"\"") + '"';
  }

  /** Returns a number's cell, which is empty for NaN. */
  public static String number(double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.6f", value);
  }
}
