package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.Resampling;
import dev.lexicon.eval.ReviewEvaluator;
import java.util.List;

/**
 * What {@link ReviewEvaluator} makes of the lexicon and of its prior on held-out reviews.
 *
 * @param evaluation the lexicon's
 * @param sampled whether the reviews that were judged are a sample
 * @param leftOut how many held-out reviews were not judged, because they were also learned from
 */
public record Accuracy(
    Evaluation evaluation, List<MetricChange> metrics, boolean sampled, long leftOut) {
  private static final List<Metric> METRICS =
      List.of(Metric.ACCURACY, Metric.BALANCED_ACCURACY, Metric.AUC);

  /** An evaluation takes memory for each review, and this many give intervals of ±0.003 or less. */
  private static final int MAX_REVIEWS = 100_000;

  /** Bounds reviews times resamples. A larger test has narrower intervals, so fewer will do. */
  private static final int MAX_DRAWS = 20_000_000;

  private static final Interval NONE = new Interval(Double.NaN, Double.NaN, Double.NaN);

  /** One metric of the prior and of the lexicon, and the gain; NaN for a prior that is empty. */
  public record MetricChange(Metric metric, Interval before, Interval after, Interval gain) {}

  static Accuracy of(
      Lexicon lexicon,
      Lexicon prior,
      Corpus judged,
      Corpus learnedFrom,
      Workers workers,
      long seed) {
    ReviewEvaluator all = ReviewEvaluator.of(judged);
    ReviewEvaluator sample = all.sample(MAX_REVIEWS);
    ReviewEvaluator test = sample.without(learnedFrom);
    boolean withPrior = prior.size() > 0;
    Evaluation[] both = new Evaluation[2];
    workers.forEach(
        withPrior ? 2 : 1, (worker, i) -> both[i] = test.evaluate(i == 0 ? lexicon : prior));
    Evaluation after = both[0];
    Evaluation before = both[1];

    int resamples =
        Math.min(
            Resampling.DEFAULT.resamples(), Math.max(100, MAX_DRAWS / Math.max(1, after.size())));
    Resampling resampling = new Resampling(resamples, Resampling.DEFAULT.confidence(), seed);
    MetricChange[] metrics = new MetricChange[after.size() > 0 ? METRICS.size() : 0];
    workers.forEach(
        metrics.length,
        (worker, task) -> {
          int index = metrics.length - 1 - task; // AUC takes longest, so it starts first.
          Metric metric = METRICS.get(index);
          metrics[index] =
              new MetricChange(
                  metric,
                  withPrior ? before.interval(metric, resampling) : NONE,
                  after.interval(metric, resampling),
                  withPrior ? after.gain(before, metric, resampling) : NONE);
        });
    long drawn = sample.size();
    return new Accuracy(after, List.of(metrics), drawn < all.size(), drawn - after.size());
  }
}
