package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.internal.stats.Bootstrap;
import dev.lexicon.eval.internal.stats.OutcomeMetrics;
import dev.lexicon.eval.internal.stats.Outcomes;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Judges both lexicons on the positive and negative reviews, or on a sample of very many. */
public final class Accuracy {
  private static final List<Measure> MEASURES =
      List.of(
          new Measure(Metric.ACCURACY, m -> m.covered().accuracy()),
          new Measure(Metric.BALANCED_ACCURACY, m -> m.covered().balancedAccuracy()),
          new Measure(Metric.AUC, OutcomeMetrics::auc));

  private static final Interval NONE = new Interval(Double.NaN, Double.NaN, Double.NaN);

  /** Enough for an interval of under 0.01 either way; more would only slow the bootstrap. */
  private static final int SAMPLE = 20_000;

  private static final int RESAMPLES = 1_000;

  /** One metric of the prior, of the lexicon, and their paired difference. */
  public record Row(Metric metric, Interval before, Interval after, Interval gain) {}

  private record Measure(Metric metric, ToDoubleFunction<OutcomeMetrics> of) {}

  private record Item(int sign, ScorePair scores) {}

  private final ReviewScanner scanner;
  private final double share;
  private final Long2ObjectLinkedOpenHashMap<Item> items = new Long2ObjectLinkedOpenHashMap<>();
  private int leftOut;

  Accuracy(Corpus corpus, ReviewScanner scanner) {
    this.scanner = scanner;
    this.share = (double) SAMPLE / Math.max(1, corpus.summary().used());
  }

  void add(ReviewScanner.Visit visit, ScorePair scores) {
    if (visit.sign() != 0 && scanner.draw(visit.fingerprint(), -1) < share) {
      items.put(visit.fingerprint(), new Item(visit.sign(), scores));
    }
  }

  void leaveOut(Corpus learnedFrom) {
    for (int index = 0; index < Internals.encoded(learnedFrom).blockCount(); index++) {
      Checks.notInterrupted();
      Block block = Internals.encoded(learnedFrom).block(index);
      for (int review = 0; review < block.size(); review++) {
        leftOut += items.remove(block.fingerprint(review)) == null ? 0 : 1;
      }
    }
  }

  /** Returns the number of reviews judged. */
  public int size() {
    return items.size();
  }

  /** Returns whether those are a sample. */
  public boolean sampled() {
    return share < 1;
  }

  /** Returns how many held-out reviews were not judged because they were also learned from. */
  public int leftOut() {
    return leftOut;
  }

  /** Measures each metric; without a prior, {@code before} and {@code gain} are NaN. */
  public List<Row> measure(boolean withPrior) {
    Outcomes after = outcomes(ScorePair::after);
    Outcomes before = outcomes(ScorePair::before);
    Row[] rows = new Row[MEASURES.size()];
    scanner
        .workers()
        .forEach(
            rows.length,
            (worker, task) -> {
              int index = rows.length - 1 - task; // AUC takes longest, so it starts first.
              ToDoubleFunction<OutcomeMetrics> of = MEASURES.get(index).of();
              rows[index] =
                  new Row(
                      MEASURES.get(index).metric(),
                      withPrior ? interval(before, of) : NONE,
                      interval(after, of),
                      withPrior ? gain(after, before, of) : NONE);
            });
    return List.of(rows);
  }

  private Interval interval(Outcomes outcomes, ToDoubleFunction<OutcomeMetrics> metric) {
    return around(
        metric.applyAsDouble(outcomes.metrics()),
        Bootstrap.of(outcomes, metric, RESAMPLES, scanner.seed()));
  }

  private Interval gain(Outcomes after, Outcomes before, ToDoubleFunction<OutcomeMetrics> metric) {
    return around(
        metric.applyAsDouble(after.metrics()) - metric.applyAsDouble(before.metrics()),
        Bootstrap.ofDifference(after, before, metric, RESAMPLES, scanner.seed()));
  }

  private static Interval around(double value, Bootstrap bootstrap) {
    return new Interval(value, bootstrap.quantile(0.025), bootstrap.quantile(0.975));
  }

  private Outcomes outcomes(ToDoubleFunction<ScorePair> side) {
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (var entry : items.long2ObjectEntrySet()) {
      double score = side.applyAsDouble(entry.getValue().scores());
      outcomes.group(entry.getLongKey());
      outcomes.add(entry.getValue().sign(), Outcomes.bySign(score), score);
    }
    return outcomes.build();
  }
}
