package dev.lexicon.adapt.internal.induction;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleList;
import it.unimi.dsi.fastutil.doubles.DoubleLists;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.IntPredicate;

/** The reviews that the seeds have labelled, in two halves, each of which can judge the other. */
final class SeededReviews {
  /** Bounds the time and memory to measure a judge; a mean's error is then under 1% of a spread. */
  private static final double SAMPLE = 20_000;

  private final EncodedCorpus corpus;
  private final SeedVotes votes;
  private final long seed;
  private final Workers workers;

  // Two counts a half: positive, then negative.
  private final AtomicLongArray counts = new AtomicLongArray(4);

  SeededReviews(EncodedCorpus corpus, SeedVotes votes, long seed, Workers workers) {
    this.corpus = corpus;
    this.votes = votes;
    this.seed = seed;
    this.workers = workers;
    workers.forEach(corpus.blockCount(), (worker, index) -> count(corpus.block(index)));
  }

  private void count(Block block) {
    byte[] sides = votes.of(block);
    for (int review = 0; review < sides.length; review++) {
      if (sides[review] != 0) {
        counts.incrementAndGet(slot(half(block, review), sides[review] > 0));
      }
    }
  }

  /** Returns the number of reviews on a side. */
  long size(boolean positive) {
    return counts.get(slot(0, positive)) + counts.get(slot(1, positive));
  }

  /** Returns the number of reviews on the rarer side. */
  long rarer() {
    return Math.min(size(true), size(false));
  }

  /** Returns 0 or 1, for any review. */
  int half(Block block, int review) {
    return (int) hash(block, review) & 1;
  }

  /** Returns the labels of one half's reviews, and 0 for all others. */
  byte[] labels(Block block, int half) {
    byte[] labels = votes.of(block);
    for (int review = 0; review < labels.length; review++) {
      labels[review] = half(block, review) == half ? labels[review] : 0;
    }
    return labels;
  }

  /** Returns whether both halves have both sides. */
  boolean canBeHalved() {
    return counts.get(0) > 0 && counts.get(1) > 0 && counts.get(2) > 0 && counts.get(3) > 0;
  }

  /** Returns a judge on a scale by which it counts as much as it can tell. */
  Judge weighed(Judge judge) {
    Separation separation = measure(judge);
    return judge.rescaled(0, separation.distance() / separation.spread());
  }

  /** Returns how well a judge tells the sides apart without seeing the seeds. */
  Separation measure(Judge judge) {
    DoubleList positive = DoubleLists.synchronize(new DoubleArrayList());
    DoubleList negative = DoubleLists.synchronize(new DoubleArrayList());
    workers.forEach(
        corpus.blockCount(),
        (worker, index) -> {
          Block block = corpus.block(index);
          byte[] sides = votes.of(block);
          IntPredicate sampled =
              review ->
                  sides[review] != 0
                      && (hash(block, review) >>> 11) * 0x1p-53 * size(sides[review] > 0) < SAMPLE;
          double[] scores = judge.scores(block, votes.hideSeeds(block), sampled);
          for (int review = 0; review < scores.length; review++) {
            if (sampled.test(review)) {
              (sides[review] > 0 ? positive : negative).add(scores[review]);
            }
          }
        });
    // Sorted, so that the order in which threads came changes no bit of a sum.
    positive.sort(null);
    negative.sort(null);
    return Separation.of(positive.toDoubleArray(), negative.toDoubleArray());
  }

  /** Differs from the trainer's hash, whose held-out groups must not line up with the halves. */
  private long hash(Block block, int review) {
    return HashCommon.murmurHash3(~block.fingerprint(review) + HashCommon.mix(seed));
  }

  private static int slot(int half, boolean positive) {
    return 2 * half + (positive ? 0 : 1);
  }
}
