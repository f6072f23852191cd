package dev.lexicon.eval.internal.stats;

import dev.lexicon.core.internal.Checks;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** A statistic's values over resamples of a test set's groups, drawn with replacement. */
public final class Bootstrap {
  private final double[] sorted;

  private Bootstrap(int groups, int resamples, long seed, ToDoubleFunction<int[]> statistic) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] values = new double[resamples];
    int[] times = new int[groups];
    for (int resample = 0; resample < resamples; resample++) {
      Checks.notInterrupted();
      Arrays.fill(times, 0);
      for (int draw = 0; draw < groups; draw++) {
        times[(int) (((random.nextLong() >>> 32) * groups) >>> 32)]++;
      }
      values[resample] = statistic.applyAsDouble(times);
    }
    sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
  }

  /** Resamples one metric. */
  public static Bootstrap of(
      Outcomes outcomes, ToDoubleFunction<OutcomeMetrics> metric, int resamples, long seed) {
    return new Bootstrap(
        outcomes.groups,
        resamples,
        seed,
        times -> metric.applyAsDouble(new OutcomeMetrics(outcomes, times)));
  }

  /** Resamples the first's metric less the second's, drawing the same groups for both. */
  public static Bootstrap ofDifference(
      Outcomes first,
      Outcomes second,
      ToDoubleFunction<OutcomeMetrics> metric,
      int resamples,
      long seed) {
    return new Bootstrap(
        first.groups,
        resamples,
        seed,
        times ->
            metric.applyAsDouble(new OutcomeMetrics(first, times))
                - metric.applyAsDouble(new OutcomeMetrics(second, times)));
  }

  /** Returns a quantile, interpolated, of the resamples on which the statistic is defined. */
  public double quantile(double share) {
    if (sorted.length == 0) {
      return Double.NaN;
    }
    double place = share * (sorted.length - 1);
    double below = sorted[(int) place];
    return below + (place - (int) place) * (sorted[(int) Math.ceil(place)] - below);
  }
}
