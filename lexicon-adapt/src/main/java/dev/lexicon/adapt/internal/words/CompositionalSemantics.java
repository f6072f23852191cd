package dev.lexicon.adapt.internal.words;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * The word-by-document matrix times the document-by-label matrix, normalised per label and then per
 * word. A word's value is its positive share less its negative share.
 */
public final class CompositionalSemantics {
  /**
   * Sums are in fixed point, so that the threads' shares of the blocks change no bit. This leaves a
   * long 35 bits for a count.
   */
  private static final double UNITS = 0x1p28;

  private final DomainWords words;
  private final Workers workers;
  private final ProgressListener progress;

  /** Learns values for {@code words}. */
  public CompositionalSemantics(DomainWords words, Workers workers, ProgressListener progress) {
    this.words = words;
    this.workers = workers;
    this.progress = progress;
  }

  /** Returns the values from raw counts. */
  public double[] raw() {
    return values(ones(), bag -> 1);
  }

  /** Returns the values from counts divided by their document's length. */
  public double[] normalised() {
    double[] ones = ones();
    return values(ones, bag -> sum(bag, ones, /* squared= */ false));
  }

  /** Returns the values from TF-IDF with a smoothed IDF, each document scaled to unit length. */
  public double[] tfIdf() {
    double[] idf = new double[words.size()];
    Arrays.setAll(idf, row -> 1 + Math.log((1.0 + words.examples()) / (1 + words.support(row))));
    return values(idf, bag -> Math.sqrt(sum(bag, idf, /* squared= */ true)));
  }

  private double[] values(double[] wordWeights, ToDoubleFunction<WordBag> length) {
    WordBag[] bags = words.newBags(workers);
    long[][][] sums = new long[bags.length][2][words.size()];
    int blocks = words.encoded().blockCount();
    workers.forEachInOrder(
        blocks,
        (worker, index) -> {
          Block block = words.encoded().block(index);
          WordBag bag = bags[worker];
          for (int review = 0; review < block.size(); review++) {
            if (WordBag.isExample(block, review)) {
              bag.fill(block, review);
              long[] side = sums[worker][block.label(review) > 0 ? 0 : 1];
              double unit = UNITS / length.applyAsDouble(bag);
              for (int i = 0; i < bag.size(); i++) {
                side[bag.row(i)] += Math.round(unit * bag.occurrences(i) * wordWeights[bag.row(i)]);
              }
            }
          }
        },
        (worker, index) -> progress.onProgress(new Progress("counting", index + 1, blocks)));
    double[] positive = shares(sums, 0);
    double[] negative = shares(sums, 1);
    double[] values = new double[words.size()];
    for (int row = 1; row < values.length; row++) {
      values[row] = (positive[row] - negative[row]) / (positive[row] + negative[row]);
    }
    return values;
  }

  private static double[] shares(long[][][] sums, int side) {
    long[] total = Arrays.stream(sums).map(worker -> worker[side]).reduce(Sums::add).orElseThrow();
    double all = Math.max(1, Arrays.stream(total).asDoubleStream().sum());
    return Arrays.stream(total).mapToDouble(sum -> sum / all).toArray();
  }

  private static double sum(WordBag bag, double[] wordWeights, boolean squared) {
    double sum = 0;
    for (int i = 0; i < bag.size(); i++) {
      double cell = bag.occurrences(i) * wordWeights[bag.row(i)];
      sum += squared ? cell * cell : cell;
    }
    return sum;
  }

  private double[] ones() {
    double[] ones = new double[words.size()];
    Arrays.fill(ones, 1);
    return ones;
  }
}
