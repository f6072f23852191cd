package dev.lexicon.adapt.internal.induction;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;

/**
 * How a judge's scores part the reviews with positive seeds from those with negative ones.
 *
 * @param zero the score at which a review is as likely among the one as among the other. Wrong
 *     votes mix the two classes, which blurs that point but does not move it; nor does skew.
 * @param spread the standard deviation of the scores on one side
 * @param distance how many spreads lie between the sides' means; 0 if they are the wrong way round
 */
record Separation(double zero, double spread, double distance) {
  /** The best cut is noisy, so the zero is the middle of all that come this near to it. */
  private static final double NEAR_BEST = 0.95;

  /** Measures two lists of scores, which it sorts. Neither may be empty. */
  static Separation of(double[] positive, double[] negative) {
    Arrays.sort(positive);
    Arrays.sort(negative);
    double spread = Math.sqrt((variance(positive) + variance(negative)) / 2);
    double gap = Math.max(0, mean(positive) - mean(negative));
    // Sides that differ without varying would otherwise be infinitely far apart.
    spread = Math.max(spread, Math.max(gap / 10, 1e-9));
    return new Separation(zero(positive, negative), spread, gap / spread);
  }

  /** Finds the cut with the best balanced accuracy. */
  private static double zero(double[] positive, double[] negative) {
    DoubleArrayList cuts = new DoubleArrayList();
    DoubleArrayList gains = new DoubleArrayList();
    double best = 0;
    double passed = Math.min(positive[0], negative[0]);
    for (int p = 0, n = 0; p < positive.length || n < negative.length; ) {
      boolean takesPositive =
          n == negative.length || (p < positive.length && positive[p] < negative[n]);
      double next = takesPositive ? positive[p] : negative[n];
      if (next > passed) {
        double gain = (double) n / negative.length - (double) p / positive.length;
        cuts.add((passed + next) / 2);
        gains.add(gain);
        best = Math.max(best, gain);
      }
      passed = next;
      p += takesPositive ? 1 : 0;
      n += takesPositive ? 0 : 1;
    }
    DoubleArrayList good = new DoubleArrayList();
    for (int i = 0; i < cuts.size(); i++) {
      if (gains.getDouble(i) >= NEAR_BEST * best) {
        good.add(cuts.getDouble(i));
      }
    }
    return good.isEmpty() ? (mean(positive) + mean(negative)) / 2 : good.getDouble(good.size() / 2);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  private static double variance(double[] values) {
    double mean = mean(values);
    return Arrays.stream(values).map(v -> (v - mean) * (v - mean)).average().orElseThrow();
  }
}
