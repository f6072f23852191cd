package dev.lexicon.core.internal.fit;

/**
 * In how many rows of each class each feature occurs. One with a value of its own counts as a half
 * if that value is below 0.
 */
public final class FeatureCounts {
  // Four runs of a count for each feature and one for the rows: positive, negative, and the halves.
  // Among the halves, the rows are those that have a feature with a value.
  private final long[] counts;
  private final int features;

  private FeatureCounts(long[] counts, int features) {
    this.counts = counts;
    this.features = features;
  }

  /** Counts the rows in a set of groups. */
  public static FeatureCounts of(Blocks<FeatureRows> rows, int features, int groups) {
    return new FeatureCounts(rows.fold(new RowCounter(features, groups)), features);
  }

  /** Returns the counts without those of some of the rows. */
  public FeatureCounts minus(FeatureCounts part) {
    long[] rest = counts.clone();
    for (int i = 0; i < rest.length; i++) {
      rest[i] -= part.counts[i];
    }
    return new FeatureCounts(rest, features);
  }

  /** Returns the number of rows of a class that have a feature. */
  public long rowsWith(int feature, boolean positive) {
    return counts[(positive ? 0 : features + 1) + feature];
  }

  /** Returns the number of rows of either class that have a feature. */
  public long rowsWith(int feature) {
    return rowsWith(feature, true) + rowsWith(feature, false);
  }

  /** Returns the number of rows of a class that have a feature at half its scale. */
  public long rowsWithHalf(int feature, boolean positive) {
    return rowsWith(2 * (features + 1) + feature, positive);
  }

  /** Returns the number of features in all rows of a class together. */
  public long total(boolean positive) {
    long total = 0;
    for (int feature = 0; feature < features; feature++) {
      total += rowsWith(feature, positive);
    }
    return total;
  }

  /** Returns the number of rows of a class. */
  public long rows(boolean positive) {
    return rowsWith(features, positive);
  }

  /** Returns the number of rows that have a feature with a value of its own. */
  public long rowsWithValues() {
    return rowsWithHalf(features, true) + rowsWithHalf(features, false);
  }

  /** Returns the number of rows of the class that has fewer. */
  public long rowsOfRarerClass() {
    return Math.min(rows(true), rows(false));
  }

  private record RowCounter(int features, int groups) implements Blocks.Fold<FeatureRows, long[]> {
    @Override
    public long[] empty() {
      return new long[4 * (features + 1)];
    }

    @Override
    public void add(long[] sum, FeatureRows block) {
      int[] data = block.data;
      for (int group = 0; group <= FeatureRows.RESERVE; group++) {
        for (int row = block.start(group); row < block.end(group, groups); row = block.next(row)) {
          int base = data[row + FeatureRows.LABEL] < 0 ? features + 1 : 0;
          int end = row + FeatureRows.HEADER + data[row + FeatureRows.COUNT];
          for (int i = row + FeatureRows.HEADER; i < end; i++) {
            sum[base + data[i]]++;
          }
          for (int i = row + FeatureRows.HEADER + data[row + FeatureRows.FULL]; i < end; i++) {
            sum[2 * (features + 1) + base + data[i]]++;
          }
          for (int i = end; i < block.next(row); i += 2) {
            sum[base + data[i]]++;
            sum[2 * (features + 1) + base + data[i]] += data[i + 1] >>> 31;
          }
          sum[base + features]++;
          sum[2 * (features + 1) + base + features] += end < block.next(row) ? 1 : 0;
        }
      }
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
