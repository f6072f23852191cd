package dev.lexicon.core.internal.text;

/** Cuts a very long text into pieces that can be read one at a time. */
public final class Pieces {
  /** A longer text is read in pieces. */
  public static final int LONGEST_WHOLE = 1 << 22;

  private static final int LENGTH = 1 << 20;

  /** The best place first: no rule but "but" and "now" reaches over the first two. */
  private static final String[] GAPS = {"\n\n", ". ", "。", "\n", " "};

  private Pieces() {}

  /** Returns the piece that begins at {@code start}. */
  public static String at(String text, int start) {
    if (text.length() - start <= LENGTH) {
      return text.substring(start);
    }
    String window = text.substring(start, start + LENGTH);
    for (String gap : GAPS) {
      int at = window.lastIndexOf(gap);
      if (at > LENGTH / 2) {
        return window.substring(0, at + gap.length());
      }
    }
    return window;
  }
}
