package dev.lexicon.core.internal.term;

import java.util.Arrays;

/** The opinions of one text, in its order. A buffer that one thread reuses from text to text. */
public final class Opinions {
  private int[] features = new int[16];
  private int[] firsts = new int[16];
  private byte[] widths = new byte[16];
  private float[] multipliers = new float[16];
  private byte[] signs = new byte[16];
  private int[] distinct = new int[16];
  private int size;
  private int distinctCount;

  /** For each feature, its place in {@link #distinct}, if that points back to it. */
  private final int[] places;

  Opinions(int featureCount) {
    places = new int[featureCount];
  }

  /** Returns the number of matches, repeats included. */
  public int size() {
    return size;
  }

  /** Returns a match's feature, which is odd if it is negated by rule. */
  public int feature(int match) {
    return features[match];
  }

  /** Returns what a match's modifiers and its clause multiply it by. */
  public float multiplier(int match) {
    return multipliers[match];
  }

  /** Returns a match's multiplier, with the sign of what the match says after all rules. */
  float force(int match) {
    return signs[match] * multipliers[match];
  }

  /** Returns the index of a match's first token. */
  public int firstToken(int match) {
    return firsts[match];
  }

  /** Returns the index of a match's last token. */
  public int lastToken(int match) {
    return firsts[match] + widths[match] - 1;
  }

  /** Returns the match that a token lies in, or -1. */
  public int at(int token) {
    int found = Arrays.binarySearch(firsts, 0, size, token);
    int match = found >= 0 ? found : -found - 2;
    return match >= 0 && token <= lastToken(match) ? match : -1;
  }

  /** Returns the number of distinct features. */
  public int distinctCount() {
    return distinctCount;
  }

  /** Returns the match that counts for one of the distinct features: its strongest. */
  public int distinct(int index) {
    return distinct[index];
  }

  /** Returns the match that counts for a feature, or -1 if the text lacks it. */
  public int matchOf(int feature) {
    int place = places[feature];
    return place < distinctCount && features[distinct[place]] == feature ? distinct[place] : -1;
  }

  void clear() {
    size = 0;
    distinctCount = 0;
  }

  /** Drops the matches that do not count. */
  void keepDistinct() {
    int[] counting = Arrays.copyOf(distinct, distinctCount);
    Arrays.sort(counting);
    clear();
    for (int match : counting) {
      add(features[match], firsts[match], lastToken(match), signs[match], multipliers[match]);
    }
    dropRepeats();
  }

  void add(int feature, int first, int last, float polarity, float multiplier) {
    if (size == features.length) {
      int capacity = size + size / 2;
      features = Arrays.copyOf(features, capacity);
      firsts = Arrays.copyOf(firsts, capacity);
      widths = Arrays.copyOf(widths, capacity);
      multipliers = Arrays.copyOf(multipliers, capacity);
      signs = Arrays.copyOf(signs, capacity);
    }
    features[size] = feature;
    firsts[size] = first;
    widths[size] = (byte) (last - first + 1);
    signs[size] = (byte) Math.signum(polarity);
    multipliers[size++] = multiplier;
  }

  void multiplyLast(float factor) {
    multipliers[size - 1] *= factor;
  }

  void dropRepeats() {
    distinctCount = 0;
    if (distinct.length < Math.min(size, places.length)) {
      distinct = new int[Math.min(2 * size, places.length)];
    }
    for (int match = 0; match < size; match++) {
      int earlier = matchOf(features[match]);
      if (earlier < 0) {
        places[features[match]] = distinctCount;
        distinct[distinctCount++] = match;
      } else if (isStronger(multipliers[match], multipliers[earlier])) {
        distinct[places[features[match]]] = match;
      }
    }
  }

  /** A tie goes to the higher, so that the order of the sentences changes nothing. */
  private static boolean isStronger(float multiplier, float other) {
    return Math.abs(multiplier) > Math.abs(other) || (multiplier == -other && multiplier > other);
  }
}
