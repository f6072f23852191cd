package dev.lexicon.eval.stats;

import static dev.lexicon.eval.stats.Outcomes.NEGATIVE;
import static dev.lexicon.eval.stats.Outcomes.NEUTRAL;
import static dev.lexicon.eval.stats.Outcomes.POSITIVE;
import static dev.lexicon.eval.stats.Outcomes.UNCOVERED;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The metrics of outcomes whose groups each count some number of times. 0/0 gives NaN. */
public final class Tally {
  private static final int CLASSES = 3;

  private final Outcomes outcomes;
  private final int[] times;

  /** By gold class, then by predicted class or {@code UNCOVERED}. */
  private final long[][] confusion = new long[CLASSES][CLASSES + 1];

  Tally(Outcomes outcomes, int[] times) {
    this.outcomes = outcomes;
    this.times = times;
    for (int i = 0; i < outcomes.size(); i++) {
      confusion[outcomes.gold[i]][outcomes.predicted[i]] += times[outcomes.group[i]];
    }
  }

  /** Returns how many items of one class were given another. */
  public long count(int gold, int predicted) {
    return confusion[gold][predicted];
  }

  /** Returns the share of covered items that are right. */
  public double accuracy() {
    return sum(type -> count(type, type)) / sum(this::covered);
  }

  /** Returns the mean recall of the classes that occur. */
  public double balancedAccuracy() {
    return meanWhereDefined(this::recall);
  }

  /** Returns the mean F1 of the classes that occur or are predicted. */
  public double macroF1() {
    return meanWhereDefined(this::f1);
  }

  /** Returns the share of the items given this class that have it. */
  public double precision(int type) {
    return count(type, type) / given(type);
  }

  /** Returns the share of this class's covered items that are right. */
  public double recall(int type) {
    return count(type, type) / covered(type);
  }

  /** Returns the harmonic mean of precision and recall. */
  public double f1(int type) {
    return 2 * count(type, type) / (covered(type) + given(type));
  }

  /** Returns the share of all items that are covered. */
  public double coverage() {
    return sum(this::covered) / sum(this::all);
  }

  /** Returns the share of this class's items that are covered. */
  public double coverage(int type) {
    return covered(type) / all(type);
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
    return wins / (covered(POSITIVE) * covered(NEGATIVE));
  }

  /** Returns Pearson's correlation between the score and the gold class as -1, 0 or 1. */
  public double correlation() {
    double total = sum(this::covered);
    double meanLabel = (covered(POSITIVE) - covered(NEGATIVE)) / total;
    double labelSquares = sum(type -> covered(type) * Math.pow(type - NEUTRAL - meanLabel, 2));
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
        products += weight * score * (outcomes.gold[i] - NEUTRAL - meanLabel);
      }
    }
    return products / Math.sqrt(labelSquares * (scoreSquares - scoreSum * scoreSum / total));
  }

  private int weight(int item) {
    return outcomes.predicted[item] == UNCOVERED ? 0 : times[outcomes.group[item]];
  }

  private double all(int type) {
    return (double) Arrays.stream(confusion[type]).sum();
  }

  private double covered(int type) {
    return all(type) - count(type, UNCOVERED);
  }

  private double given(int type) {
    return sum(gold -> count(gold, type));
  }

  private static double sum(IntToDoubleFunction ofClass) {
    return IntStream.range(0, CLASSES).mapToDouble(ofClass).sum();
  }

  private static double meanWhereDefined(IntToDoubleFunction ofClass) {
    return IntStream.range(0, CLASSES)
        .mapToDouble(ofClass)
        .filter(value -> !Double.isNaN(value))
        .average()
        .orElse(Double.NaN);
  }
}
