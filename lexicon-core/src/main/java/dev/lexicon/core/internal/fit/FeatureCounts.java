package dev.lexicon.core.internal.fit;

/** In how many rows of each class each feature occurs. */
public final class FeatureCounts {
  private final long[] counts;
  private final int features;

  private FeatureCounts(long[] counts, int features) {
    this.counts = counts;
    this.features = features;
  }

  /** Counts the rows in a set of groups. */
  public static FeatureCounts of(Blocks<Rows> rows, int features, int groups) {
    return new FeatureCounts(rows.fold(new Count(features, groups)), features);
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

  /** Returns the number of rows of a class. */
  public long rows(boolean positive) {
    return rowsWith(features, positive);
  }

  /** Returns the number of rows of the class that has fewer. */
  public long rowsOfRarerClass() {
    return Math.min(rows(true), rows(false));
  }

  private record Count(int features, int groups) implements Blocks.Fold<Rows, long[]> {
    @Override
    public long[] empty() {
      return new long[2 * (features + 1)];
    }

    @Override
    public void add(long[] sum, Rows block) {
      int[] data = block.data;
      for (int group = 0; group <= Rows.RESERVE; group++) {
        for (int row = block.start(group); row < block.end(group, groups); row = block.next(row)) {
          int base = data[row + Rows.LABEL] < 0 ? features + 1 : 0;
          int end = block.next(row);
          for (int i = row + Rows.HEADER; i < end; i++) {
            sum[base + data[i]]++;
          }
          sum[base + features]++;
        }
      }
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
