package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;

/** How often each id occurs, and in how many reviews. Thread-safe once filled. */
final class WordCounts {
  // For each id its occurrences, then (the last review that held it) << 32 | its reviews: side by
  // side, so that a token touches one cache line.
  private long[] counts = new long[0];
  private long review;

  /** Counts a block whose ids are all below {@code vocabularySize}. */
  void add(Block block, int vocabularySize) {
    if (counts.length < 2 * vocabularySize) {
      counts = Arrays.copyOf(counts, 3 * vocabularySize);
    }
    for (int i = 0; i < block.size(); i++) {
      addReview(block.tokens(), block.start(i), block.end(i), block.duplicate(i) ? 0 : 1);
    }
  }

  private void addReview(int[] tokens, int start, int end, long weight) {
    long[] table = counts;
    long stamp = ++review << 32;
    for (int i = start; i < end; i++) {
      int slot = 2 * tokens[i];
      table[slot]++;
      long old = table[slot + 1];
      // Whether a word is new to its review is a coin toss, so this has no branch.
      long change = (old ^ stamp) >>> 32;
      table[slot + 1] = stamp | ((old & 0xFFFF_FFFFL) + ((-change >>> 63) & weight));
    }
  }

  long count(int id) {
    return 2 * id + 1 < counts.length ? counts[2 * id] : 0;
  }

  int reviewsWith(int id) {
    long reviews = 2 * id + 1 < counts.length ? counts[2 * id + 1] & 0xFFFF_FFFFL : 0;
    return (int) Math.min(reviews, Integer.MAX_VALUE);
  }

  long words() {
    long total = 0;
    for (int id = Vocabulary.FIRST_WORD; id < counts.length / 2; id++) {
      total += count(id);
    }
    return total;
  }
}
