package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;

/** How a lexicon scores the reviews that were held out from it. */
final class HeldOut {
  /** Scores are counted in hundredths, rounded away from 0, which is how a band cuts them. */
  private static final int STEPS = 100;

  private static final int BINS = 2 * STEPS + 1;

  private final long[] counts;

  HeldOut(Blocks<ReviewBlock> reviews, Sample sample, Weights weights) {
    counts = reviews.fold(new ScoreHistogram(sample, weights));
  }

  /** Returns the positive and negative reviews by the sign of their score, 0 being positive. */
  ConfusionMatrix bySign() {
    ConfusionMatrix matrix = new ConfusionMatrix();
    for (int step = -STEPS; step <= STEPS; step++) {
      for (int gold = -1; gold <= 1; gold += 2) {
        matrix.add(gold, step < 0 ? -1 : 1, counts[bin(gold, step)]);
      }
    }
    return matrix;
  }

  /** Returns the band with the best macro F1, its neighbours counting too, against luck. */
  double bestBand() {
    int best = 0;
    double bestF1 = 0;
    for (int band = 4; band <= STEPS / 2; band++) {
      double f1 = 0;
      for (int near = band - 4; near <= band + 4; near++) {
        f1 += byLabel(near).macroF1();
      }
      best = f1 > bestF1 ? band : best;
      bestF1 = Math.max(f1, bestF1);
    }
    return (double) best / STEPS;
  }

  private ConfusionMatrix byLabel(int band) {
    ConfusionMatrix matrix = new ConfusionMatrix();
    for (int step = -STEPS; step <= STEPS; step++) {
      for (int gold = -1; gold <= 1; gold++) {
        matrix.add(
            gold, Math.abs(step) <= band ? 0 : Integer.signum(step), counts[bin(gold, step)]);
      }
    }
    return matrix;
  }

  private static int bin(int gold, int step) {
    return (gold + 1) * BINS + STEPS + step;
  }

  private record ScoreHistogram(Sample sample, Weights weights)
      implements Blocks.Fold<ReviewBlock, long[]> {
    @Override
    public long[] empty() {
      return new long[3 * BINS];
    }

    @Override
    public void add(long[] sum, ReviewBlock block) {
      TermFinder finder = weights.newFinder();
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review) && sample.group(block, review) == Sample.HELD_OUT) {
          finder.find(block.tokens, block.start(review), block.ends[review]);
          double value = weights.value(finder);
          int gold = block.labels[review] == ReviewBlock.NEUTRAL ? 0 : block.labels[review];
          sum[bin(gold, (int) Math.copySign(Math.ceil(Math.abs(value) * STEPS), value))]++;
        }
      }
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
