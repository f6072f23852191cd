package dev.lexicon.core.internal.text;

/**
 * Where the runs of ASCII letters end in a stretch of text. They are found with no branch, since
 * the end of a word cannot be predicted. A buffer that one thread reuses.
 */
final class LetterRuns {
  private static final int STRETCH = 1024;

  /**
   * For each ASCII char, its five bits in a packed word, and above those a 1 if it is no letter.
   */
  private static final byte[] CODES = new byte[128];

  static {
    for (char c = 0; c < CODES.length; c++) {
      int other = c == '\'' ? Vocabulary.APOSTROPHE_CODE : 0;
      CODES[c] = (byte) (Chars.isAsciiLetter(c) ? c & 31 : 32 | other);
    }
  }

  /** The index of each char that is no letter. */
  int[] ends = new int[0];

  /** The twelve chars before each of those, packed as the vocabulary packs a word. */
  long[] keys = new long[0];

  int size;

  /** Reads on from a char, but not past {@code last}. */
  void find(char[] text, int from, int last) {
    int to = Math.min(last + 1, from + STRETCH);
    if (ends.length < to - from) {
      ends = new int[Math.min(STRETCH, 2 * (to - from))];
      keys = new long[ends.length];
    }
    int[] places = ends;
    long[] packed = keys;
    int count = 0;
    long key = 0;
    for (int at = from; at < to; at++) {
      int c = text[at];
      int code = CODES[(c | (127 - c) >> 31) & 127];
      places[count] = at;
      packed[count] = key;
      count += code >> 5;
      key = key << 5 | (code & 31);
    }
    size = count;
  }
}
