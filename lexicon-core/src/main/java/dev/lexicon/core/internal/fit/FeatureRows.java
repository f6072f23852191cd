package dev.lexicon.core.internal.fit;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.Serializable;
import java.util.Arrays;

/**
 * A block of labelled examples. Each lists the features that it has at the row's scale or half of
 * it, then those that have a value of their own. It belongs to one of {@link #GROUPS} groups, by
 * which rows are held out.
 */
public final class FeatureRows implements Serializable {
  /** The number of groups. A set of groups is an int with one bit for each. */
  public static final int GROUPS = 8;

  /** The set of all those groups. */
  public static final int ALL = (1 << GROUPS) - 1;

  /** The number of one more group, for rows that only a last, full fit is to see. */
  public static final int RESERVE = GROUPS;

  // One array, so that it can go to disk as it is. It begins with where each group's rows start,
  // and where the last ends. Each row is these five ints, then its features, then a pair of
  // feature and float for each that has a value.
  static final int LABEL = 0;
  static final int SCALE = 1;
  static final int FULL = 2;
  static final int COUNT = 3;
  static final int VALUED = 4;
  static final int HEADER = 5;

  private static final int DIRECTORY = RESERVE + 2;
  private static final long serialVersionUID = 1L;

  final int[] data;

  FeatureRows(int[] data) {
    this.data = data;
  }

  /** Returns the index of a group's first row. */
  int start(int group) {
    return data[group];
  }

  /** Returns the index after a group's last row, or its start if it is not among {@code groups}. */
  int end(int group, int groups) {
    return data[group + (groups >> group & 1)];
  }

  int next(int row) {
    return row + length(data, row);
  }

  private static int length(int[] data, int row) {
    return HEADER + data[row + COUNT] + 2 * data[row + VALUED];
  }

  /** Collects rows. */
  public static final class Builder {
    private final IntArrayList groups = new IntArrayList();
    private final int[] groupSizes = new int[RESERVE + 1];
    private int[] data;
    private int size;
    private int lastRow;

    /** Expects about so many features in all. */
    public Builder(int expectedFeatures) {
      data = new int[expectedFeatures];
    }

    /**
     * Adds a row of {@code count} distinct features; all after the first {@code full} count half.
     */
    public void add(
        boolean positive, int group, double scale, int[] features, int full, int count) {
      data = IntArrays.grow(data, size + HEADER + count);
      lastRow = size;
      data[size + VALUED] = 0;
      data[size + LABEL] = positive ? 1 : -1;
      data[size + SCALE] = Float.floatToRawIntBits((float) scale);
      data[size + FULL] = full;
      data[size + COUNT] = count;
      System.arraycopy(features, 0, data, size + HEADER, count);
      size += HEADER + count;
      groups.add(group);
      groupSizes[group] += HEADER + count;
    }

    /** Gives the last row one more feature, with a value of its own. */
    public void addValue(int feature, double value) {
      data = IntArrays.grow(data, size + 2);
      data[size++] = feature;
      data[size++] = Float.floatToRawIntBits((float) value);
      data[lastRow + VALUED]++;
      groupSizes[groups.topInt()] += 2;
    }

    /** Returns the rows. */
    public FeatureRows build() {
      int[] sorted = new int[DIRECTORY + size];
      sorted[0] = DIRECTORY;
      for (int group = 0; group <= RESERVE; group++) {
        sorted[group + 1] = sorted[group] + groupSizes[group];
      }
      int[] filled = Arrays.copyOf(sorted, DIRECTORY);
      int from = 0;
      for (int row = 0; row < groups.size(); row++) {
        int length = length(data, from);
        System.arraycopy(data, from, sorted, filled[groups.getInt(row)], length);
        filled[groups.getInt(row)] += length;
        from += length;
      }
      return new FeatureRows(sorted);
    }
  }
}
