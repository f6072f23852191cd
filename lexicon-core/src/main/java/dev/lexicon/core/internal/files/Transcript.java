package dev.lexicon.core.internal.files;

/** The characters of a file as they were written, line ends included, until they are taken. */
public final class Transcript {
  /**
   * A record as it stands in its file.
   *
   * @param before what lies between it and the record before, such as a title
   * @param end its line end; "" at the end of a file that lacks one
   */
  public record Passage(String before, String text, String end) {}

  private char[] chars = new char[1 << 14];
  private int from;
  private int to;
  private long linesTaken;

  /** A carriage return was taken as the last character at hand, so a line feed may belong to it. */
  private boolean splitEnd;

  void add(char[] more, int offset, int count) {
    if (to + count > chars.length) {
      int held = to - from;
      char[] roomy = 2 * (held + count) > chars.length ? new char[2 * (held + count)] : chars;
      System.arraycopy(chars, from, roomy, 0, held);
      chars = roomy;
      from = 0;
      to = held;
    }
    System.arraycopy(more, offset, chars, to, count);
    to += count;
  }

  /** Takes a record's lines, which have been read, and all before them. */
  public Passage take(long firstLine, long lastLine) {
    int gap = from;
    from += splitEnd && from < to && chars[from] == '\n' ? 1 : 0;
    splitEnd = false;
    passLinesThrough(firstLine - 1);
    int start = from;
    int end = passLinesThrough(lastLine);
    return new Passage(between(gap, start), between(start, end), between(end, from));
  }

  /** Takes what follows the last record. */
  public String rest() {
    int start = from;
    from = to;
    return between(start, to);
  }

  /** Returns where the last line's end begins. */
  private int passLinesThrough(long line) {
    int end = from;
    for (; linesTaken < line; linesTaken++) {
      end = from;
      while (end < to && chars[end] != '\n' && chars[end] != '\r') {
        end++;
      }
      boolean carriageReturn = end < to && chars[end] == '\r';
      splitEnd = carriageReturn && end + 1 == to;
      from = Math.min(to, end + (carriageReturn && !splitEnd && chars[end + 1] == '\n' ? 2 : 1));
    }
    return end;
  }

  private String between(int start, int end) {
    return start == end ? "" : new String(chars, start, end - start);
  }
}
