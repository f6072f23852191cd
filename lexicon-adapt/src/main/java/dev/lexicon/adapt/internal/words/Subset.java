package dev.lexicon.adapt.internal.words;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * As many examples as fit a fixed budget, held in memory, of which some form the development split.
 * A review's fingerprint decides both, so copies of a review never fall on different sides.
 */
public final class Subset {
  /** In ints: 24 MB. It is no share of the heap, so that the heap changes no result. */
  private static final long BUDGET = 6_000_000;

  /** The ints that an example takes beside its words: two object headers, and its fields. */
  private static final int OVERHEAD = 16;

  /**
   * The default for the share of the subset that forms the development split. The paper has no such
   * split: it chooses by the test set.
   */
  public static final double DEVELOPMENT_SHARE = 0.1;

  /** Of 1 to 6, this gave the lowest mean log loss on development data in six domains. */
  private static final double TYPICAL_LOG_ODDS = 4;

  /** With fewer of a class, a development split would say nothing, and cost much. */
  private static final int MIN_DEVELOPMENT_EXAMPLES = 10;

  /** One review's distinct words, as rows. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Example(int[] rows, boolean positive, boolean development) {
    /** Returns each word's share in the review's mean. */
    double share() {
      return 1.0 / Math.max(1, rows.length);
    }

    double sum(double[] values) {
      double sum = 0;
      for (int row : rows) {
        sum += values[row];
      }
      return sum;
    }
  }

  /** Of reviews' mean values, both classes weighted equally; a label is -1 or 1. */
  private record Moments(double mean, double meanSquare, double meanTimesLabel) {}

  final List<Example> examples = new ArrayList<>();
  private final DomainWords words;
  private final long seed;
  private final double positiveShare;
  private final double negativeShare;
  private final double developmentShare;

  /** Draws the subset. The rarer class may take up to half of the budget. */
  public Subset(DomainWords words, double developmentShare, long seed, Workers workers) {
    this.words = words;
    this.seed = seed;
    double room = BUDGET / (OVERHEAD + (double) words.totalSupport() / words.examples());
    long positives = words.examples(true);
    long negatives = words.examples(false);
    positiveShare = Math.min(1, Math.max(room / 2, room - negatives) / positives);
    negativeShare = Math.min(1, Math.max(room / 2, room - positives) / negatives);
    boolean enough = Math.min(positives, negatives) * developmentShare >= MIN_DEVELOPMENT_EXAMPLES;
    this.developmentShare = enough ? developmentShare : 0;

    WordBag[] bags = words.newBags(workers);
    List<List<Example>> drawn = new ArrayList<>();
    for (int worker = 0; worker < bags.length; worker++) {
      drawn.add(List.of());
    }
    workers.forEachInOrder(
        words.encoded().blockCount(),
        (worker, index) -> drawn.set(worker, draw(words.encoded().block(index), bags[worker])),
        (worker, index) -> examples.addAll(drawn.get(worker)));
  }

  private List<Example> draw(Block block, WordBag bag) {
    List<Example> drawn = new ArrayList<>();
    for (int review = 0; review < block.size(); review++) {
      if (WordBag.isExample(block, review) && place(block, review) < 1) {
        bag.fill(block, review);
        drawn.add(
            new Example(bag.toArray(), block.label(review) > 0, isDevelopment(block, review)));
      }
    }
    return drawn;
  }

  /** A uniform draw, scaled so that the subset is what falls below 1. */
  private double place(Block block, int review) {
    double draw = new SplittableRandom(block.fingerprint(review) ^ seed).nextDouble();
    return draw / (block.label(review) > 0 ? positiveShare : negativeShare);
  }

  /** Whether there are enough reviews for a development split. */
  public boolean hasDevelopment() {
    return developmentShare > 0;
  }

  /** Whether an example is in the development split. */
  public boolean isDevelopment(Block block, int review) {
    return place(block, review) < developmentShare;
  }

  /**
   * Returns Pearson's correlation between a review's mean value and its label, both classes
   * weighted equally; 0 if undefined. It is measured on the development split, or on all if there
   * is none.
   */
  public double correlation(double[] values) {
    Moments moments = moments(values);
    double variance = moments.meanSquare() - moments.mean() * moments.mean();
    return variance > 0 ? moments.meanTimesLabel() / Math.sqrt(variance) : 0;
  }

  /** Returns the factor that brings those mean values closest to the labels. */
  double slope(double[] values) {
    Moments moments = moments(values);
    return moments.meanSquare() > 0 ? moments.meanTimesLabel() / moments.meanSquare() : 0;
  }

  /** Returns a lexicon of {@code values}, mapped linearly onto [-limit, limit]. */
  public Lexicon.Builder lexicon(double[] values, double limit) {
    double divisor = DomainWords.largest(values) / limit;
    return words.lexicon(values, divisor).formula(formula(values, divisor));
  }

  /**
   * The default formula would call most reviews neutral, since a few rare words set the divisor.
   */
  private Formula formula(double[] values, double divisor) {
    double meanSquare = 0;
    for (Example example : examples) {
      double evidence = example.sum(values) * Formula.lengthFactor(example.rows().length);
      meanSquare += evidence * evidence / examples.size();
    }
    Formula listed = Formula.listed();
    if (meanSquare == 0) {
      return listed;
    }
    // A formula takes no scale above 1,000.
    double scale = Math.min(1_000, TYPICAL_LOG_ODDS * divisor / Math.sqrt(meanSquare));
    return new Formula(listed.kind(), scale, listed.negation(), listed.neutralBand());
  }

  private Moments moments(double[] values) {
    double[] counts = new double[2];
    double[] sums = new double[2];
    double[] squares = new double[2];
    for (Example example : examples) {
      if (example.development() || !hasDevelopment()) {
        double mean = example.sum(values) * example.share();
        int side = example.positive() ? 1 : 0;
        counts[side]++;
        sums[side] += mean;
        squares[side] += mean * mean;
      }
    }
    double positive = sums[1] / counts[1];
    double negative = sums[0] / counts[0];
    return new Moments(
        (positive + negative) / 2,
        (squares[1] / counts[1] + squares[0] / counts[0]) / 2,
        (positive - negative) / 2);
  }
}
