package dev.lexicon.core.internal.files;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Backslash escapes in a table, as Spark and PostgreSQL write them. */
public final class Backslashes {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(x22|x09|x7c|.)");
  private static final Map<String, String> MASKS =
      Map.of("\"", "\\x22", "\t", "\\x09", "|", "\\x7c");
  private static final Map<String, String> MEANINGS =
      Map.of("\\", "\\", "n", "\n", "r", "\r", "t", "\t", "x22", "\"", "x09", "\t", "x7c", "|");

  private Backslashes() {}

  /** Writes a line's escaped quotes and separators as codes, which the CSV parser passes by. */
  public static String masked(String line) {
    return replaced(line, MASKS);
  }

  /** Returns a row of masked lines with its escapes resolved. Unknown ones stay as they are. */
  public static Row unescaped(Row row) {
    return new Row(
        row.line(),
        row.cells().stream().map(cell -> replaced(cell, MEANINGS)).toList(),
        row.problem());
  }

  private static String replaced(String text, Map<String, String> by) {
    return text.indexOf('\\') < 0
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(m -> Matcher.quoteReplacement(by.getOrDefault(m.group(1), m.group())));
  }
}
