package dev.lexicon.benchmarks.support;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table, whose rows and columns stand in the order of their first cells. */
public final class Table {
  private final String corner;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

  /** Takes the heading of the rows' names. */
  public Table(String corner) {
    this.corner = corner;
  }

  /** Sets a cell. */
  public Table put(String row, String column, String text) {
    columns.add(column);
    rows.computeIfAbsent(row, name -> new HashMap<>()).put(column, text);
    return this;
  }

  /** Sets a cell to a {@link #figure}. */
  public Table put(String row, String column, double value) {
    return put(row, column, figure(value));
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder(line(corner, columns.stream()));
    out.append("|---".repeat(columns.size() + 1)).append("|\n");
    rows.forEach(
        (row, cells) ->
            out.append(line(row, columns.stream().map(c -> cells.getOrDefault(c, "")))));
    return out.toString();
  }

  private static String line(String first, Stream<String> cells) {
    return cells.collect(Collectors.joining(" | ", "| " + first + " | ", " |\n"));
  }

  /** Three decimals without the leading zero, as papers print them. */
  public static String figure(double value) {
    return Double.isNaN(value) ? "n/a" : format("%.3f", value).replaceFirst("^(-?)0", "$1");
  }

  /** Seconds, in the unit that suits them. */
  public static String time(double seconds) {
    return seconds < 1
        ? format("%.0f ms", seconds * 1e3)
        : format(seconds < 10 ? "%.2f s" : "%.1f s", seconds);
  }

  /** Seconds, and how many times as fast as the peer that is. */
  public static String time(double seconds, double peer) {
    return format("%s (%.1f×)", time(seconds), peer / seconds);
  }

  /** Formats alike in every locale. */
  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  public static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
