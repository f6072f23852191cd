package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/** How often each id occurs, and in how many reviews. Thread-safe once filled. */
final class WordCounts {
  /** Together, so that a token costs one look-up. */
  private static final class Uses {
    long count;
    int reviews;
    int lastReview;
  }

  private static final Uses NONE = new Uses();

  private final Int2ObjectOpenHashMap<Uses> byId = new Int2ObjectOpenHashMap<>();
  private long tokens;

  // Only ever compared, so it may wrap round: a corpus has fewer than 2^32 reviews.
  private int review;

  void add(Block block) {
    tokens += block.tokens().length;
    for (int i = 0; i < block.size(); i++) {
      addReview(block.tokens(), block.start(i), block.end(i), block.duplicate(i) ? 0 : 1);
    }
  }

  private void addReview(int[] ids, int start, int end, int weight) {
    review++;
    for (int i = start; i < end; i++) {
      Uses uses = byId.get(ids[i]);
      if (uses == null) {
        uses = new Uses();
        byId.put(ids[i], uses);
      }
      uses.count++;
      uses.reviews += uses.lastReview == review ? 0 : weight;
      uses.lastReview = review;
    }
  }

  long count(int id) {
    return byId.getOrDefault(id, NONE).count;
  }

  int reviewsWith(int id) {
    long reviews = Integer.toUnsignedLong(byId.getOrDefault(id, NONE).reviews);
    return (int) Math.min(reviews, Integer.MAX_VALUE);
  }

  long words() {
    return tokens
        - count(Vocabulary.BOUNDARY)
        - count(Vocabulary.QUESTION)
        - count(Vocabulary.UNKNOWN);
  }
}
