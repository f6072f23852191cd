package dev.lexicon.eval;

import dev.lexicon.core.Label;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.eval.internal.stats.Bootstrap;
import dev.lexicon.eval.internal.stats.ExactInterval;
import dev.lexicon.eval.internal.stats.OutcomeMetrics;
import dev.lexicon.eval.internal.stats.Outcomes;
import dev.lexicon.eval.internal.stats.Permutation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** How one lexicon did on one test set. Immutable and thread-safe; it holds no text. */
public final class Evaluation {
  private static final int FEWEST_FOR_A_BOOTSTRAP = 10;

  private final Outcomes outcomes;
  private final OutcomeMetrics metrics;
  private final List<Metric> mainMetrics;

  Evaluation(Outcomes outcomes, Metric... mainMetrics) {
    this.outcomes = outcomes;
    this.metrics = outcomes.metrics();
    this.mainMetrics = List.of(mainMetrics);
  }

  /** Returns the number of items judged: words, opinions or reviews. */
  public int size() {
    return outcomes.size();
  }

  /** Returns the metrics that this kind of test is usually reported by. */
  public List<Metric> mainMetrics() {
    return mainMetrics;
  }

  /** Returns the share of covered items that are right. */
  public double accuracy() {
    return value(Metric.ACCURACY);
  }

  /** Returns a metric, or NaN where it is undefined, as AUC is with one class. */
  public double value(Metric metric) {
    return metric.of(metrics);
  }

  /**
   * Returns a cell of the confusion matrix. A predicted {@code NO_EVIDENCE} stands for the gold
   * words that are not covered.
   */
  public long count(Label gold, Label predicted) {
    int given = predicted == Label.NO_EVIDENCE ? Outcomes.UNCOVERED : classOf(predicted);
    return gold == Label.NO_EVIDENCE ? 0 : metrics.count(classOf(gold), given);
  }

  /** Returns a metric with its 95% percentile bootstrap interval. */
  public Interval interval(Metric metric) {
    return interval(metric, Resampling.DEFAULT);
  }

  /**
   * Returns a metric with its percentile bootstrap interval. An accuracy with fewer than 10 right
   * or wrong items, for which that is too narrow, gets the exact binomial interval.
   */
  public Interval interval(Metric metric, Resampling resampling) {
    double value = value(metric);
    if (metric == Metric.ACCURACY && !Double.isNaN(value)) {
      int trials = outcomes.coveredGroups();
      int rarer = (int) Math.round(Math.min(value, 1 - value) * trials);
      if (rarer < FEWEST_FOR_A_BOOTSTRAP) {
        double tail = (1 - resampling.confidence()) / 2;
        double low = ExactInterval.lower(rarer, trials, tail);
        double high = ExactInterval.upper(rarer, trials, tail);
        return value < 0.5
            ? new Interval(value, low, high)
            : new Interval(value, 1 - high, 1 - low);
      }
    }
    return resampling.interval(
        value, Bootstrap.of(outcomes, metric::of, resampling.resamples(), resampling.seed()));
  }

  /** Tests this lexicon against another that was judged on the same items. */
  public Difference against(Evaluation other, Metric metric) {
    return against(other, metric, Resampling.DEFAULT);
  }

  /**
   * Tests this lexicon against another that was judged on the same items.
   *
   * @throws IllegalArgumentException if the two come from different test sets
   */
  public Difference against(Evaluation other, Metric metric, Resampling resampling) {
    Permutation.Scale scale =
        metric == Metric.AUC ? Permutation.Scale.RANKS : Permutation.Scale.STANDARD;
    return new Difference(
        gain(other, metric, resampling),
        Permutation.pValue(
            outcomes,
            other.outcomes,
            metric::of,
            scale,
            resampling.resamples(),
            resampling.seed()));
  }

  /**
   * Returns the gain of {@link #against} alone, which saves the time of the permutation test.
   *
   * @throws IllegalArgumentException if the two come from different test sets
   */
  public Interval gain(Evaluation other, Metric metric, Resampling resampling) {
    if (!outcomes.sameItems(other.outcomes)) {
      throw new IllegalArgumentException("a paired test needs two evaluations of one test set");
    }
    return resampling.interval(
        value(metric) - other.value(metric),
        Bootstrap.ofDifference(
            outcomes, other.outcomes, metric::of, resampling.resamples(), resampling.seed()));
  }

  @Override
  public String toString() {
    return mainMetrics.stream()
        .map(metric -> String.format(Locale.ROOT, "%s %.3f", metric.title(), value(metric)))
        .collect(Collectors.joining(", ", "", " on " + size() + " items"));
  }

  static int classOf(Label label) {
    return switch (label) {
      case NEGATIVE -> ConfusionMatrix.NEGATIVE;
      case NEUTRAL, NO_EVIDENCE -> ConfusionMatrix.NEUTRAL;
      case POSITIVE -> ConfusionMatrix.POSITIVE;
    };
  }
}
