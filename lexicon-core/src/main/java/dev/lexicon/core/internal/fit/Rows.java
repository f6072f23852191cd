package dev.lexicon.core.internal.fit;

import java.io.Serializable;
import java.util.Arrays;

/**
 * A block of labelled examples. Each lists the features that it has, all at the row's scale or half
 * of it, and belongs to one of {@link #GROUPS} groups, by which rows are held out.
 */
public final class Rows implements Serializable {
  /** The number of groups. A set of groups is an int with one bit for each. */
  public static final int GROUPS = 8;

  /** The set of all groups. */
  public static final int ALL = (1 << GROUPS) - 1;

  // One array, so that it can go to disk as it is. Each row is these four ints, then its features.
  static final int TAG = 0; // the group's bit, and the sign bit if the label is negative
  static final int SCALE = 1;
  static final int FULL = 2;
  static final int COUNT = 3;
  static final int HEADER = 4;

  private static final long serialVersionUID = 1L;

  final int[] data;

  Rows(int[] data) {
    this.data = data;
  }

  /** Collects rows. */
  public static final class Builder {
    private int[] data;
    private int size;

    /** Expects about so many features in all. */
    public Builder(int expectedFeatures) {
      data = new int[expectedFeatures];
    }

    /**
     * Adds a row of {@code count} distinct features; all after the first {@code full} count half.
     */
    public void add(
        boolean positive, int group, double scale, int[] features, int full, int count) {
      if (size + HEADER + count > data.length) {
        data = Arrays.copyOf(data, (size + HEADER + count) * 3 / 2);
      }
      data[size + TAG] = 1 << group | (positive ? 0 : Integer.MIN_VALUE);
      data[size + SCALE] = Float.floatToRawIntBits((float) scale);
      data[size + FULL] = full;
      data[size + COUNT] = count;
      System.arraycopy(features, 0, data, size + HEADER, count);
      size += HEADER + count;
    }

    /** Returns the rows. */
    public Rows build() {
      return new Rows(Arrays.copyOf(data, size));
    }
  }
}
