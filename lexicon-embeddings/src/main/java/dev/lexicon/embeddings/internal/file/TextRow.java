package dev.lexicon.embeddings.internal.file;

/** Takes a line of a text file apart from its end, so that the word may hold spaces. */
final class TextRow {
  private final String line;
  private int end;

  TextRow(String line) {
    this.line = line;
    end = line.length();
    dropSpaces();
  }

  /** Returns how many numbers end a line, not counting its first field. */
  static int width(String line) {
    TextRow row = new TextRow(line);
    int count = 0;
    while (!Float.isNaN(row.takeNumber())) {
      count++;
    }
    return count;
  }

  boolean isBlank() {
    return end == 0;
  }

  /** Removes and returns the last field if it is a number and not the only one; otherwise NaN. */
  float takeNumber() {
    int start = lastFieldStart();
    float value = start == 0 ? Float.NaN : FloatText.parse(line.substring(start, end));
    if (!Float.isNaN(value)) {
      end = start;
      dropSpaces();
    }
    return value;
  }

  /** Returns how many characters follow the point in the last field, or 0 if it has none. */
  int lastPrecision() {
    int point = line.lastIndexOf('.', end - 1);
    return point < lastFieldStart() ? 0 : end - point - 1;
  }

  /** Returns what has not been taken. */
  String rest() {
    int start = 0;
    while (start < end && isSpace(line.charAt(start))) {
      start++;
    }
    return line.substring(start, end);
  }

  private int lastFieldStart() {
    int start = end;
    while (start > 0 && !isSpace(line.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private void dropSpaces() {
    while (end > 0 && isSpace(line.charAt(end - 1))) {
      end--;
    }
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }
}
