package dev.lexicon.eval.internal.stats;

import static dev.lexicon.core.internal.ConfusionMatrix.NEGATIVE;
import static dev.lexicon.core.internal.ConfusionMatrix.NEUTRAL;
import static dev.lexicon.core.internal.ConfusionMatrix.POSITIVE;
import static dev.lexicon.eval.internal.stats.Outcomes.UNCOVERED;

import dev.lexicon.core.internal.ConfusionMatrix;
import java.util.Arrays;

/** The metrics of outcomes whose groups each count some number of times. 0/0 gives NaN. */
public final class OutcomeMetrics {
  private final Outcomes outcomes;
  private final int[] times;
  private final ConfusionMatrix covered = new ConfusionMatrix();

  /** By gold class, from the negative one. */
  private final long[] uncovered = new long[3];

  OutcomeMetrics(Outcomes outcomes, int[] times) {
    this.outcomes = outcomes;
    this.times = times;
    for (int i = 0; i < outcomes.size(); i++) {
      if (outcomes.predicted[i] == UNCOVERED) {
        uncovered[outcomes.gold[i] - NEGATIVE] += times[outcomes.group[i]];
      } else {
        covered.add(outcomes.gold[i], outcomes.predicted[i], times[outcomes.group[i]]);
      }
    }
  }

  /** Returns the confusion matrix of the covered items. */
  public ConfusionMatrix covered() {
    return covered;
  }

  /** Returns how many items of one class were given another, or {@code UNCOVERED}. */
  public long count(int gold, int predicted) {
    return predicted == UNCOVERED ? uncovered[gold - NEGATIVE] : covered.count(gold, predicted);
  }

  /** Returns the share of all items that are covered. */
  public double coverage() {
    return (double) covered.size() / (covered.size() + Arrays.stream(uncovered).sum());
  }

  /** Returns the share of this class's items that are covered. */
  public double coverage(int gold) {
    return (double) covered.size(gold) / (covered.size(gold) + count(gold, UNCOVERED));
  }

  /** Returns the chance that a positive item outscores a negative one; a tie counts half. */
  public double auc() {
    int[] order = outcomes.order;
    double wins = 0;
    long negativesBelow = 0;
    for (int at = 0; at < order.length; ) {
      double score = outcomes.scores[order[at]];
      long positives = 0;
      long negatives = 0;
      for (; at < order.length && Double.compare(outcomes.scores[order[at]], score) == 0; at++) {
        int item = order[at];
        positives += outcomes.gold[item] == POSITIVE ? weight(item) : 0;
        negatives += outcomes.gold[item] == NEGATIVE ? weight(item) : 0;
      }
      wins += positives * (negativesBelow + negatives / 2.0);
      negativesBelow += negatives;
    }
    return wins / ((double) covered.size(POSITIVE) * covered.size(NEGATIVE));
  }

  /** Returns Pearson's correlation between the score and the gold class as -1, 0 or 1. */
  public double correlation() {
    double total = (double) covered.size();
    double meanLabel = (covered.size(POSITIVE) - covered.size(NEGATIVE)) / total;
    double labelSquares = total - covered.size(NEUTRAL) - total * meanLabel * meanLabel;
    // Measured from one of the scores, so that equal scores have no spread at all.
    double origin = Double.NaN;
    double scoreSum = 0;
    double scoreSquares = 0;
    double products = 0;
    for (int i = 0; i < outcomes.size(); i++) {
      int weight = weight(i);
      if (weight > 0) {
        origin = Double.isNaN(origin) ? outcomes.scores[i] : origin;
        double score = outcomes.scores[i] - origin;
        scoreSum += weight * score;
        scoreSquares += weight * score * score;
        products += weight * score * (outcomes.gold[i] - meanLabel);
      }
    }
    return products / Math.sqrt(labelSquares * (scoreSquares - scoreSum * scoreSum / total));
  }

  private int weight(int item) {
    return outcomes.predicted[item] == UNCOVERED ? 0 : times[outcomes.group[item]];
  }
}
