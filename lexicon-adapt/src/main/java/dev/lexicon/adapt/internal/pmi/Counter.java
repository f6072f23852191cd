package dev.lexicon.adapt.internal.pmi;

import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.text.Vocabulary;

/** What it means for a word to meet a side. */
@FunctionalInterface
public interface Counter {
  /** Counts the meetings in one review. */
  void count(Block block, int review, Meetings meetings);

  /** Counts the meetings in a block's reviews, without its duplicates. */
  default void countAll(Block block, Meetings meetings) {
    for (int review = 0; review < block.size(); review++) {
      if (!block.passedOver(review)) {
        meetings.beginReview();
        count(block, review, meetings);
      }
    }
  }

  /** A side is the words of all reviews with that label. */
  static Counter ofRatings() {
    return (block, review, meetings) -> {
      int label = block.label(review);
      int[] tokens = block.tokens();
      for (int i = block.start(review); label != 0 && i < block.end(review); i++) {
        if (tokens[i] >= Vocabulary.FIRST_WORD) {
          meetings.addSide(label > 0);
          meetings.addMeeting(tokens[i], label > 0);
        }
      }
    };
  }

  /** A side is its seeds, each of which meets itself and so many words before and after it. */
  static Counter ofWindows(byte[] signs, int window) {
    return (block, review, meetings) -> {
      int[] tokens = block.tokens();
      for (int i = block.start(review); i < block.end(review); i++) {
        if (signs[tokens[i]] != 0) {
          boolean positive = signs[tokens[i]] > 0;
          meetings.addSide(positive);
          meetings.addMeeting(tokens[i], positive);
          meet(tokens, i, block.start(review) - 1, window, positive, meetings);
          meet(tokens, i, block.end(review), window, positive, meetings);
        }
      }
    };
  }

  private static void meet(
      int[] tokens, int seed, int limit, int window, boolean positive, Meetings meetings) {
    int step = limit > seed ? 1 : -1;
    int left = window;
    for (int i = seed + step; i != limit && left > 0; i += step) {
      if (tokens[i] >= Vocabulary.FIRST_WORD) {
        meetings.addMeeting(tokens[i], positive);
        left--;
      }
    }
  }
}
