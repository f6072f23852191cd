package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.Sums;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.Serializable;

/**
 * A share of each class, and its split into groups. Both follow from a review's words and the seed,
 * so they need no coordination, and copies of a review never fall on both sides of a split.
 */
record Sample(long seed, double positiveShare, double negativeShare, double neutralShare)
    implements Serializable {
  /** The group whose reviews judge the result, and so have no say in the choice of its terms. */
  static final int HELD_OUT = 0;

  /** The set of all the other groups. */
  static final int TRAINING = FeatureRows.ALL & ~(1 << HELD_OUT);

  /** How many labelled reviews, and tokens in them, each class has. */
  record Sizes(
      long positives,
      long positiveTokens,
      long negatives,
      long negativeTokens,
      long neutrals,
      long neutralTokens) {
    /** Fewer than 50 neutral texts cannot tell more than the prior's damping does. */
    boolean hasNeutrals() {
      return neutrals >= 50;
    }

    long reviews() {
      return positives + negatives + neutrals;
    }

    static Sizes of(Blocks<ReviewBlock> reviews) {
      long[] sums = reviews.fold(new ClassSizes());
      return new Sizes(sums[0], sums[1], sums[2], sums[3], sums[4], sums[5]);
    }
  }

  /**
   * Takes about so many tokens at most, and of a far commoner class little more than of the rarer.
   */
  static Sample of(long seed, Sizes sizes, double tokens) {
    double rarer =
        Math.min(tokens / 2, (double) Math.min(sizes.positiveTokens, sizes.negativeTokens));
    double perClass = Math.min(tokens - rarer, Math.max(1.5 * rarer, tokens / 4));
    return new Sample(
        seed,
        Math.min(1, perClass / sizes.positiveTokens),
        Math.min(1, perClass / sizes.negativeTokens),
        Math.min(1, perClass / sizes.neutralTokens));
  }

  /** Returns about how many reviews this takes. */
  double size(Sizes sizes) {
    return positiveShare * sizes.positives
        + negativeShare * sizes.negatives
        + neutralShare * sizes.neutrals;
  }

  /** Returns about how many tokens this takes. */
  double tokens(Sizes sizes) {
    return positiveShare * sizes.positiveTokens
        + negativeShare * sizes.negativeTokens
        + neutralShare * sizes.neutralTokens;
  }

  boolean includes(ReviewBlock block, int review) {
    int label = block.labels[review];
    double draw = (hash(block, review) >>> 11) * 0x1p-53;
    return label != 0 && draw < share(label);
  }

  private double share(int label) {
    return label == ReviewBlock.NEUTRAL ? neutralShare : label > 0 ? positiveShare : negativeShare;
  }

  int group(ReviewBlock block, int review) {
    return (int) hash(block, review) & (FeatureRows.GROUPS - 1);
  }

  private long hash(ReviewBlock block, int review) {
    return HashCommon.murmurHash3(block.fingerprints[review] + HashCommon.mix(seed));
  }

  private record ClassSizes() implements Blocks.Fold<ReviewBlock, long[]> {
    @Override
    public long[] empty() {
      return new long[6];
    }

    @Override
    public void add(long[] sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        int label = block.labels[review];
        if (label != 0) {
          int base = label == ReviewBlock.NEUTRAL ? 4 : label > 0 ? 0 : 2;
          sum[base]++;
          sum[base + 1] += block.ends[review] - block.start(review);
        }
      }
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
