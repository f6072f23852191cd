package dev.lexicon.adapt.internal.induction;

import java.util.Arrays;

/**
 * How a judge's scores part the reviews with positive seeds from those with negative ones.
 *
 * @param zero the score midway between the sides' means, so that the commoner side does not pull it
 * @param spread the standard deviation of the scores on one side
 * @param distance how many spreads lie between the sides' means; 0 if they are the wrong way round
 */
record Separation(double zero, double spread, double distance) {
  /** Measures two lists of scores. Neither may be empty. */
  static Separation of(double[] positive, double[] negative) {
    double spread = Math.sqrt((variance(positive) + variance(negative)) / 2);
    double gap = Math.max(0, mean(positive) - mean(negative));
    // Sides that differ without varying would otherwise be infinitely far apart.
    spread = Math.max(spread, Math.max(gap / 10, 1e-9));
    return new Separation((mean(positive) + mean(negative)) / 2, spread, gap / spread);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
  }
}
