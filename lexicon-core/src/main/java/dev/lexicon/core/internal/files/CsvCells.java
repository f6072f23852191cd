package dev.lexicon.core.internal.files;

import java.util.List;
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

  private static final Pattern FORMULA =
      Pattern.compile("(?!-?\\d[\\d.,]*+(?:[eE][-+]?\\d+)?$)[\\s\"]*+[-=+@＝＋－＠]");

  private CsvCells() {}

  /** Returns a value with an apostrophe before it, if it would be taken for a formula. */
  public static String defused(String value) {
    return FORMULA.matcher(value).lookingAt() ? "'" + value : value;
  }

  /** Returns a value with an apostrophe wherever it would not stay text. */
  public static String guarded(String text) {
    return NEEDS_A_GUARD.matcher(text).replaceAll("'");
  }

  /** Returns a cell, which is quoted only if it holds a quote, a line break or any separator. */
  public static String cell(String value) {
    for (char special : "\",;\t|\n\r".toCharArray()) {
      if (value.indexOf(special) >= 0) {
        return quoted(value);
      }
    }
    return value;
  }

  /** Cuts a line into values. A quote that does not enclose a cell is an ordinary character. */
  public static List<String> split(String line, char separator) {
    return Pattern.compile(
            "_(?:\"((?:[^\"]++|\"\")*+)\"(?![^_])|([^_]*+))".replace("_", "\\" + separator))
        .matcher(separator + line)
        .results()
        .map(cell -> cell.group(1) != null ? cell.group(1).replace("\"\"", "\"") : cell.group(2))
        .toList();
  }

  private static String quoted(String value) {
    return '"' + value.replace("\"", "\"\"") + '"';
  }

  /** Returns a quoted cell, with an apostrophe wherever it would not stay text. */
  public static String text(String text) {
    return quoted(guarded(text));
  }

  /** Returns a number's cell, which is empty for NaN. */
  public static String number(double value) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.6f", value);
  }
}
