package dev.lexicon.cli;

import dev.lexicon.core.Label;
import dev.lexicon.core.Sentiment;
import dev.lexicon.eval.Interval;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Numbers, names and tables as people read them, in any locale. */
final class Words {
  private Words() {}

  static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  static String counted(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  static String signed(double value) {
    long hundredths = Math.round(value * 100);
    return (hundredths > 0 ? "+" : "") + BigDecimal.valueOf(hundredths, 2).toPlainString();
  }

  static String percent(double share) {
    return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String range(Interval interval) {
    return percent(interval.low()) + " to " + percent(interval.high());
  }

  static String label(Label label) {
    return label.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  static String quoted(List<String> names) {
    return '"' + String.join("\" and \"", names) + '"';
  }

  static String sentence(Sentiment sentiment) {
    return label(sentiment.label())
        + (sentiment.label() == Label.NO_EVIDENCE ? "" : " " + signed(sentiment.value()));
  }

  /** Returns a text on one line, cut to about a line's length. */
  static String excerpt(String text) {
    String line = text.strip().replaceAll("\\s+", " ");
    return line.codePointCount(0, line.length()) <= 90
        ? line
        : line.substring(0, line.offsetByCodePoints(0, 87)) + "...";
  }

  /** A review must not steer the terminal that shows it. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder(text);
    for (int i = 0; i < shown.length(); i++) {
      if (Character.isISOControl(shown.charAt(i)) && shown.charAt(i) != '\n') {
        shown.setCharAt(i, ' ');
      }
    }
    return shown.toString();
  }

  /**
   * Returns indented columns.
   *
   * @param sides for each column, {@code <} to align it left or {@code >} to align it right
   */
  static String table(String sides, List<List<String>> rows) {
    int[] widths = new int[sides.length()];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], width(row.get(column)));
      }
    }
    StringJoiner lines = new StringJoiner("\n");
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        String cell = row.get(column).replace('\n', ' ');
        String gap = " ".repeat(widths[column] - width(cell));
        line.append(widths[column] == 0 ? "" : "  ")
            .append(sides.charAt(column) == '<' ? cell + gap : gap + cell);
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }

  /** Chinese and emoji take two places. */
  private static int width(String cell) {
    int width = cell.length();
    for (int i = 0; i < cell.length(); i++) {
      width += cell.charAt(i) >= 0x2E80 && cell.charAt(i) < 0xD800 ? 1 : 0;
    }
    return width;
  }

  static String runOn(long cells, List<String> places) {
    return "After a stray quote, "
        + counted(cells, "cell")
        + " may have swallowed the rows below. Check "
        + places.get(0)
        + ".";
  }
}
