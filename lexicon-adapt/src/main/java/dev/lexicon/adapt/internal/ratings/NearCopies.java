package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;
import java.util.function.IntPredicate;

/**
 * Leaves one review of each family that differs in a word or two, as syndicated ones do. Copies
 * would vouch for each other when held out, and count as so many witnesses for a term.
 *
 * @param families by key, each family's lowest fingerprint, with its size in the low bits
 */
record NearCopies(Key key, Long2LongOpenHashMap families) implements Sifted.Sieve {
  /** Each round catches most of the copies that the last one missed. */
  private static final int ROUNDS = 6;

  /** A smaller share of copies does no harm. */
  private static final double HARMFUL = 0.05;

  /** The share of copies that the rounds may leave. */
  private static final double HARMLESS = 0.005;

  /** About so many reviews tell whether it is worth the memory to list every family. */
  private static final double SURVEYED = 20_000;

  private static final long SIZE = (1 << 24) - 1;

  /** One way of sorting reviews into families; see {@link Wording#key}. */
  record Key(Wording wording, long seed, int hashes, int minRuns) implements Serializable {
    /** Short texts are alike by nature, so only long and close ones can show copying. */
    static Key strict(Wording wording) {
      return new Key(wording, 0, 8, 20);
    }

    static Key loose(Wording wording, int round) {
      return new Key(wording, round, 3, 3);
    }

    long of(ReviewBlock block, int review) {
      return wording.key(block, review, seed, hashes, minRuns);
    }
  }

  /** Returns the reviews without their near copies, if they have many. */
  static Blocks<ReviewBlock> passedOver(Blocks<ReviewBlock> reviews, Vocabulary vocabulary) {
    Wording all = Wording.of(vocabulary);
    if (copiedShare(reviews, Key.strict(all)) < HARMFUL) {
      return reviews;
    }
    Wording own = all.withoutStock(reviews);
    if (copiedShare(reviews, Key.strict(own)) < HARMFUL) {
      return reviews;
    }
    Blocks<ReviewBlock> left = reviews;
    for (int round = 1;
        round <= ROUNDS && copiedShare(left, Key.loose(own, round)) >= HARMLESS;
        round++) {
      left = new Sifted(left, among(left, Key.loose(own, round), 1));
    }
    return left;
  }

  private static double copiedShare(Blocks<ReviewBlock> reviews, Key key) {
    long labelled = Math.max(1, Sample.Sizes.of(reviews).reviews());
    double share = Math.min(1, SURVEYED / labelled);
    long copies =
        among(reviews, key, share)
            .families
            .values()
            .longStream()
            .map(family -> (family & SIZE) - 1)
            .sum();
    return copies / (share * labelled);
  }

  private static NearCopies among(Blocks<ReviewBlock> reviews, Key key, double share) {
    Long2LongOpenHashMap families = reviews.fold(new Census(key, share));
    families.values().removeIf((long family) -> (family & SIZE) < 2);
    families.trim();
    return new NearCopies(key, families);
  }

  @Override
  public IntPredicate passesOver(ReviewBlock block) {
    return review -> {
      long own = block.fingerprints[review];
      return (families.getOrDefault(key.of(block, review), own) & ~SIZE) != (own & ~SIZE);
    };
  }

  private record Census(Key key, double share)
      implements Blocks.Fold<ReviewBlock, Long2LongOpenHashMap> {
    @Override
    public Long2LongOpenHashMap empty() {
      return new Long2LongOpenHashMap();
    }

    @Override
    public void add(Long2LongOpenHashMap sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        if (block.labels[review] != 0) {
          long family = key.of(block, review);
          if ((family >>> 11) * 0x1p-53 < share) {
            sum.mergeLong(family, (block.fingerprints[review] & ~SIZE) | 1, Census::joined);
          }
        }
      }
    }

    @Override
    public Long2LongOpenHashMap merge(Long2LongOpenHashMap sum, Long2LongOpenHashMap other) {
      return Wording.merged(sum, other, Census::joined);
    }

    private static long joined(long one, long other) {
      return (Math.min(one, other) & ~SIZE) | Math.min(SIZE, (one & SIZE) + (other & SIZE));
    }
  }
}
