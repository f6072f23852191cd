package dev.lexicon.embeddings.internal.glove;

/**
 * How the co-occurrence matrix is cut up and packed. Words are dealt into parts, and two parts make
 * a tile; tiles that share no part of either axis can be trained at once. A cell is one long: two
 * words, and their count as a float cut to 16 bits, which keeps it within 0.1%.
 */
final class PackedCells {
  /** The most threads that can train at once. Fixed, so that threads do not change the vectors. */
  static final int PARTS = 32;

  /** Two words and a count's 16 bits fill a long. */
  static final int WORD_BITS = 24;

  static final int WORD_MASK = (1 << WORD_BITS) - 1;
  static final int CODES = 1 << 16;

  /** What two adjacent words add to a sum: divisible by every distance up to 16. */
  static final long UNIT = 720_720;

  /** Leaves 10 of a float's 23 bits of fraction, and 6 bits for the exponent. */
  private static final int DROPPED_BITS = 13;

  /** Starts below the least count, which is one over the widest window. */
  private static final int FIRST_CODE = Float.floatToRawIntBits(0x1p-16f) >> DROPPED_BITS;

  private PackedCells() {}

  static long pack(int row, int column, long sum) {
    int bits = Float.floatToRawIntBits((float) (sum * (1.0 / UNIT)));
    int code = ((bits + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS) - FIRST_CODE;
    return ((long) code << (2 * WORD_BITS)) | ((long) column << WORD_BITS) | row;
  }

  static int row(long cell) {
    return (int) cell & WORD_MASK;
  }

  static int column(long cell) {
    return (int) (cell >>> WORD_BITS) & WORD_MASK;
  }

  static int code(long cell) {
    return (int) (cell >>> (2 * WORD_BITS));
  }

  static float count(int code) {
    return Float.intBitsToFloat((code + FIRST_CODE) << DROPPED_BITS);
  }
}
