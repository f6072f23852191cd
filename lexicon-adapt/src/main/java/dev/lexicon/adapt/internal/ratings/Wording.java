package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;

/**
 * Hashes a review's runs of four words, so that reviews of nearly the same words share a key.
 *
 * @param stock the runs that are not the writer's own, such as a form's questions or a footer
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Wording(int[] wordHashes, LongSet stock) implements Serializable {
  private static final int RUN = 4;

  /** So many reviews show what is stock. */
  private static final double SAMPLED = 1_000;

  /** A run is stock if this share of the reviews have it, or if reviews of two labels do. */
  private static final double STOCK_SHARE = 0.1;

  /** Takes every run for the writer's own. */
  static Wording of(Vocabulary vocabulary) {
    int[] wordHashes = new int[vocabulary.size()];
    Arrays.setAll(wordHashes, id -> vocabulary.word(id).hashCode());
    return new Wording(wordHashes, new LongOpenHashSet());
  }

  /** Returns this without the stock runs of some reviews. */
  Wording withoutStock(Blocks<ReviewBlock> reviews) {
    long labelled = Sample.Sizes.of(reviews).reviews();
    double share = Math.min(1, SAMPLED / labelled);
    LongSet found = new LongOpenHashSet();
    reviews
        .fold(new RunCounter(this, new Sample(0, share, share, share)))
        .long2LongEntrySet()
        .fastForEach(
            run -> {
              long positive = run.getLongValue() >>> Integer.SIZE;
              long other = (int) run.getLongValue();
              if (positive * other > 0 || positive + other >= STOCK_SHARE * share * labelled) {
                found.add(run.getLongKey());
              }
            });
    return new Wording(wordHashes, found);
  }

  /**
   * Returns a hash of a review's label and its lowest own runs; the more of them, the closer two
   * reviews must be to share it. One with too few own runs gets its fingerprint.
   */
  long key(ReviewBlock block, int review, long seed, int hashes, int minRuns) {
    long[] lowest = new long[hashes + 1]; // The last place takes what falls out.
    Arrays.fill(lowest, Long.MAX_VALUE);
    long salt = HashCommon.mix(seed);
    long[] runs = ownRuns(block, review);
    for (long run : runs) {
      long hash = HashCommon.murmurHash3(run ^ salt);
      int place = hashes;
      for (; place > 0 && hash < lowest[place - 1]; place--) {
        lowest[place] = lowest[place - 1];
      }
      lowest[place] = hash;
    }
    long key = block.labels[review];
    for (int i = 0; i < hashes; i++) {
      key = HashCommon.murmurHash3(key ^ lowest[i]);
    }
    return runs.length < minRuns ? block.fingerprints[review] : key;
  }

  private long[] ownRuns(ReviewBlock block, int review) {
    int start = block.start(review);
    long[] runs = new long[Math.max(0, block.ends[review] - start - (RUN - 1))];
    boolean allOwn = stock.isEmpty();
    int count = 0;
    long run = 0;
    for (int i = start; i < block.ends[review]; i++) {
      // The shifts push a word out of the hash once the run has passed it.
      run = (run << (Long.SIZE / RUN)) + wordHashes[block.tokens[i]];
      if (i >= start + RUN - 1 && (allOwn || !stock.contains(run))) {
        runs[count++] = run;
      }
    }
    return count == runs.length ? runs : Arrays.copyOf(runs, count);
  }

  /** Counts each run in the positive reviews, in the high half of a long, and in the others. */
  private record RunCounter(Wording wording, Sample sample)
      implements Blocks.Fold<ReviewBlock, Long2LongOpenHashMap> {
    @Override
    public Long2LongOpenHashMap empty() {
      return new Long2LongOpenHashMap();
    }

    @Override
    public void add(Long2LongOpenHashMap sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review)) {
          long one = block.labels[review] == 1 ? 1L << Integer.SIZE : 1;
          for (long run : wording.ownRuns(block, review)) {
            sum.addTo(run, one);
          }
        }
      }
    }

    @Override
    public Long2LongOpenHashMap merge(Long2LongOpenHashMap sum, Long2LongOpenHashMap other) {
      return merged(sum, other, Long::sum);
    }
  }

  /** Adds one map to another. */
  static Long2LongOpenHashMap merged(
      Long2LongOpenHashMap sum, Long2LongOpenHashMap other, LongBinaryOperator join) {
    // Growing part-way through a copy in hash order would pile the keys into long runs.
    sum.ensureCapacity(sum.size() + other.size());
    other
        .long2LongEntrySet()
        .fastForEach(each -> sum.mergeLong(each.getLongKey(), each.getLongValue(), join));
    return sum;
  }
}
