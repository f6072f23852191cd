package dev.lexicon.eval.internal.stats;

import dev.lexicon.core.internal.Checks;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * The paired permutation test: if two lexicons were equally good, swapping their outcomes on any
 * group would not matter. For accuracy it converges on McNemar's exact test.
 */
public final class Permutation {
  private static final double ROUNDING = 1e-12;

  /** How two lexicons' scores are put on one scale, without changing either's metric. */
  public enum Scale {
    /** Zero mean and unit variance, which correlation does not notice. */
    STANDARD,
    /** Ranks, which AUC does not notice. */
    RANKS
  }

  private Permutation() {}

  /** Returns the two-sided p-value for "both have the same metric"; NaN if it is undefined. */
  public static double pValue(
      Outcomes first,
      Outcomes second,
      ToDoubleFunction<OutcomeMetrics> metric,
      Scale scale,
      int resamples,
      long seed) {
    double observed =
        Math.abs(metric.applyAsDouble(first.metrics()) - metric.applyAsDouble(second.metrics()));
    if (Double.isNaN(observed)) {
      return observed;
    }
    Outcomes.Builder joined = new Outcomes.Builder();
    append(first, scale, joined);
    append(second, scale, joined);
    Outcomes both = joined.build();

    SplittableRandom random = new SplittableRandom(seed);
    int groups = first.groups;
    int[] one = new int[2 * groups];
    int[] other = new int[2 * groups];
    int asExtreme = 0;
    for (int resample = 0; resample < resamples; resample++) {
      Checks.notInterrupted();
      for (int group = 0; group < groups; group++) {
        int swapped = random.nextInt() & 1;
        one[group] = 1 - swapped;
        one[groups + group] = swapped;
        other[group] = swapped;
        other[groups + group] = 1 - swapped;
      }
      double difference =
          metric.applyAsDouble(new OutcomeMetrics(both, one))
              - metric.applyAsDouble(new OutcomeMetrics(both, other));
      asExtreme += Math.abs(difference) < observed - ROUNDING ? 0 : 1;
    }
    return (asExtreme + 1.0) / (resamples + 1.0);
  }

  private static void append(Outcomes outcomes, Scale scale, Outcomes.Builder joined) {
    double[] scores = scale == Scale.RANKS ? ranks(outcomes) : standardised(outcomes.scores);
    for (int i = 0; i < outcomes.size(); i++) {
      if (i == 0 || outcomes.group[i] != outcomes.group[i - 1]) {
        joined.group(0);
      }
      joined.add(outcomes.gold[i], outcomes.predicted[i], scores[i]);
    }
  }

  private static double[] standardised(double[] scores) {
    double mean = Arrays.stream(scores).average().orElse(0);
    double variance = Arrays.stream(scores).map(x -> (x - mean) * (x - mean)).average().orElse(0);
    double deviation = variance > 0 ? Math.sqrt(variance) : 1;
    return Arrays.stream(scores).map(x -> (x - mean) / deviation).toArray();
  }

  private static double[] ranks(Outcomes outcomes) {
    int[] order = outcomes.order;
    double[] ranks = new double[order.length];
    int to = 0;
    for (int from = 0; from < order.length; from = to) {
      double score = outcomes.scores[order[from]];
      while (to < order.length && Double.compare(outcomes.scores[order[to]], score) == 0) {
        to++;
      }
      for (int at = from; at < to; at++) {
        ranks[order[at]] = from / 2.0 + to / 2.0;
      }
    }
    return ranks;
  }
}
