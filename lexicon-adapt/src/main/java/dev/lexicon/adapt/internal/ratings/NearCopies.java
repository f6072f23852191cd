package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;
import java.util.Arrays;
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
  private static final int SURVEYED = 20_000;

  // A family past both of these is a form, such as a ticket's, that people have filled in.
  private static final int FORM_SIZE = 20;
  private static final double FORM_SHARE = 0.01;

  private static final long SIZE = (1 << 24) - 1;

  /** Returns the reviews without their near copies, if they have many. */
  static Blocks<ReviewBlock> passedOver(Blocks<ReviewBlock> reviews, Vocabulary vocabulary) {
    int[] wordHashes = new int[vocabulary.size()];
    Arrays.setAll(wordHashes, id -> vocabulary.word(id).hashCode());
    // Short or stock texts are alike by nature, so only long and close ones can show copying.
    if (copiedShare(reviews, new Key(wordHashes, 0, 30, 12)) < HARMFUL) {
      return reviews;
    }
    Blocks<ReviewBlock> left = reviews;
    for (int round = 1; round <= ROUNDS; round++) {
      Key key = new Key(wordHashes, round, 6, 3);
      if (copiedShare(left, key) < HARMLESS) {
        break;
      }
      left = new Sifted(left, among(left, key, 1, Sample.Sizes.of(left).reviews()));
    }
    return left;
  }

  private static double copiedShare(Blocks<ReviewBlock> reviews, Key key) {
    long labelled = Math.max(1, Sample.Sizes.of(reviews).reviews());
    double share = Math.min(1, (double) SURVEYED / labelled);
    return among(reviews, key, share, labelled).copies() / (share * labelled);
  }

  private static NearCopies among(
      Blocks<ReviewBlock> reviews, Key key, double share, long labelled) {
    double largest = Math.max(FORM_SIZE, FORM_SHARE * labelled);
    Long2LongOpenHashMap families = reviews.fold(new Census(key, share));
    families.values().removeIf((long family) -> (family & SIZE) < 2 || (family & SIZE) > largest);
    families.trim();
    return new NearCopies(key, families);
  }

  private long copies() {
    return families.values().longStream().map(family -> (family & SIZE) - 1).sum();
  }

  @Override
  public IntPredicate passesOver(ReviewBlock block) {
    return review -> {
      long own = block.fingerprints[review];
      return (families.getOrDefault(key.of(block, review), own) & ~SIZE) != (own & ~SIZE);
    };
  }

  /**
   * What a family most likely shares: its label, and so many of its lowest hashes of runs of words.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Key(int[] wordHashes, long seed, int minTokens, int hashes) implements Serializable {
    private static final int RUN = 4;

    long of(ReviewBlock block, int review) {
      int start = block.start(review);
      if (block.ends[review] - start < minTokens) {
        return block.fingerprints[review];
      }
      long[] lowest = new long[hashes];
      Arrays.fill(lowest, Long.MAX_VALUE);
      long salt = HashCommon.mix(seed);
      long run = 0;
      for (int i = start; i < block.ends[review]; i++) {
        // The shifts push a word out of the hash once the run has passed it.
        run = (run << (Long.SIZE / RUN)) + wordHashes[block.tokens[i]];
        long hash = HashCommon.murmurHash3(run ^ salt);
        if (hash < lowest[hashes - 1] && i >= start + RUN - 1) {
          lowest[hashes - 1] = hash;
          Arrays.sort(lowest);
        }
      }
      long key = block.labels[review];
      for (long hash : lowest) {
        key = HashCommon.murmurHash3(key ^ hash);
      }
      return key;
    }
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
      // Growing part-way through a copy in hash order would pile the keys into long runs.
      sum.ensureCapacity(sum.size() + other.size());
      other
          .long2LongEntrySet()
          .fastForEach(
              each -> sum.mergeLong(each.getLongKey(), each.getLongValue(), Census::joined));
      return sum;
    }

    private static long joined(long one, long other) {
      return (Math.min(one, other) & ~SIZE) | Math.min(SIZE, (one & SIZE) + (other & SIZE));
    }
  }
}
