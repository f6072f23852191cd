package dev.lexicon.eval.internal.tally;

import java.util.Arrays;

/** The counts of one group in one period. Most slices are small, so only what occurs is stored. */
public final class Slice {
  /** What is counted for each aspect. All but the first count reviews. */
  public enum Measure {
    MENTIONS,
    MENTIONING,
    COMPLAINING,
    PRAISING
  }

  static final Slice EMPTY = new Slice();

  private static final int MEASURES = Measure.values().length;
  private static final int COUNT_BITS = 36;

  /** Sorted; each holds a key above its count. */
  private long[] entries = new long[0];

  private int size;

  long reviews;

  // Summed over the aspects.
  long mentioning;
  long complaining;

  @SuppressWarnings("EnumOrdinal") // Keys are never stored.
  static int key(int aspect, Measure measure) {
    return aspect * MEASURES + measure.ordinal();
  }

  public long reviews() {
    return reviews;
  }

  public long count(int aspect, Measure measure) {
    return count(key(aspect, measure));
  }

  /** Returns the number of reviews that make a complaint. */
  public long count(Topic topic) {
    return count(topic.key());
  }

  private long count(int key) {
    int at = place(key);
    return holds(at, key) ? entries[at] & ((1L << COUNT_BITS) - 1) : 0;
  }

  void add(int key, int amount) {
    int at = place(key);
    if (!holds(at, key)) {
      if (size == entries.length) {
        entries = Arrays.copyOf(entries, size + 4 + size / 4);
      }
      System.arraycopy(entries, at, entries, at + 1, size++ - at);
      entries[at] = (long) key << COUNT_BITS;
    }
    entries[at] += amount;
  }

  /** No count is 0, so the search never hits. */
  private int place(int key) {
    return -1 - Arrays.binarySearch(entries, 0, size, (long) key << COUNT_BITS);
  }

  private boolean holds(int at, int key) {
    return at < size && entries[at] >>> COUNT_BITS == key;
  }
}
