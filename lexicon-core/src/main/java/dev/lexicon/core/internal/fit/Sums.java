package dev.lexicon.core.internal.fit;

/** The merge that most folds need. */
public final class Sums {
  private Sums() {}

  /** Adds {@code other} to {@code sum}, element by element, and returns {@code sum}. */
  public static long[] add(long[] sum, long[] other) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += other[i];
    }
    return sum;
  }
}
