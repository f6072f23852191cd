package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;

/** How often each id occurs, and in how many reviews. Thread-safe once filled. */
final class WordCounts {
  private long[] counts = new long[0];
  private int[] reviews = new int[0];
  private int[] lastReviews = new int[0];
  private long tokens;

  // Only ever compared, so it may wrap round: a corpus has fewer than 2^32 reviews.
  private int review;

  /** Counts a block whose ids are below {@code ids}. */
  void add(Block block, int ids) {
    counts = LongArrays.grow(counts, ids);
    reviews = IntArrays.grow(reviews, ids);
    lastReviews = IntArrays.grow(lastReviews, ids);
    tokens += block.tokens().length;
    for (int i = 0; i < block.size(); i++) {
      addReview(block.tokens(), block.start(i), block.end(i), block.duplicate(i) ? 0 : 1);
    }
  }

  private void addReview(int[] ids, int start, int end, int weight) {
    review++;
    for (int i = start; i < end; i++) {
      int id = ids[i];
      counts[id]++;
      reviews[id] += weight & Integer.signum(lastReviews[id] ^ review); // No branch to mispredict.
      lastReviews[id] = review;
    }
  }

  long count(int id) {
    return id < counts.length ? counts[id] : 0;
  }

  int reviewsWith(int id) {
    long distinct = id < reviews.length ? Integer.toUnsignedLong(reviews[id]) : 0;
    return (int) Math.min(distinct, Integer.MAX_VALUE);
  }

  long words() {
    return tokens
        - count(Vocabulary.BOUNDARY)
        - count(Vocabulary.QUESTION)
        - count(Vocabulary.UNKNOWN);
  }
}
