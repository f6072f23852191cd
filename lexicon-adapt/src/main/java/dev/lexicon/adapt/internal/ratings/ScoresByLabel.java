package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;

/** How a lexicon scores some labelled reviews. */
final class ScoresByLabel {
  /** Scores are counted in hundredths, rounded away from 0, which is how a band cuts them. */
  private static final int STEPS = 100;

  private static final int BINS = 2 * STEPS + 1;

  private final long[] counts;

  /** Scores the reviews in a set of a sample's groups. */
  ScoresByLabel(Blocks<ReviewBlock> reviews, Sample sample, int groups, Weights weights) {
    counts = reviews.fold(new ScoreHistogram(sample, groups, weights));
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
    for (int band = 1; band <= STEPS / 2; band++) {
      double f1 = 0;
      for (int near = band - 4; near <= band + 4; near++) {
        f1 += byLabel(Math.abs(near)).macroF1();
      }
      best = f1 > bestF1 ? band : best;
      bestF1 = Math.max(f1, bestF1);
    }
    return (double) best / STEPS;
  }

  /**
   * Returns the share with the wrong sign, among about this share of the positive and negative
   * reviews that are scored furthest from 0.
   */
  double wrongAmongSurest(double share) {
    double wanted = share * signed(byLabel(0));
    int band = STEPS - 1;
    while (signed(byLabel(band)) < wanted) {
      band--;
    }
    ConfusionMatrix surest = byLabel(band);
    return (double) (surest.count(1, -1) + surest.count(-1, 1)) / signed(surest);
  }

  private static long signed(ConfusionMatrix matrix) {
    return matrix.size(1) + matrix.size(-1) - matrix.count(1, 0) - matrix.count(-1, 0);
  }

  /** Returns the reviews by the label that a neutral band would give them. */
  ConfusionMatrix byLabel(int band) {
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

  private record ScoreHistogram(Sample sample, int groups, Weights weights)
      implements Blocks.Fold<ReviewBlock, long[]> {
    @Override
    public long[] empty() {
      return new long[3 * BINS];
    }

    @Override
    public void add(long[] sum, ReviewBlock block) {
      TermFinder finder = weights.newFinder();
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review) && (groups >> sample.group(block, review) & 1) != 0) {
          finder.find(block.tokens, block.start(review), block.ends[review]);
          double value = weights.total(finder).value();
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
