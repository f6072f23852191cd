package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.embeddings.internal.train.TrainingWords;
import it.unimi.dsi.fastutil.HashCommon;

/**
 * Divides a round's words among the copies. Only one copy trains a word's input vector in a round,
 * so the input layer needs neither copies nor locks. Each round divides them anew: words that
 * always shared a copy would come to look alike.
 */
final class WordAssignment {
  private WordAssignment() {}

  /** Returns the positions from {@code from} up to {@code to} of each copy's words, in order. */
  static int[][] positions(int[] text, int from, int to, int copies, int seed) {
    int[] owners = new int[to - from];
    int[] sizes = new int[copies + 1];
    for (int i = from; i < to; i++) {
      int owner = text[i] == TrainingWords.END ? copies : owner(text[i], copies, seed);
      owners[i - from] = owner;
      sizes[owner]++;
    }
    int[][] positions = new int[copies + 1][];
    for (int copy = 0; copy <= copies; copy++) {
      positions[copy] = new int[sizes[copy]];
    }
    for (int i = to - 1; i >= from; i--) {
      int owner = owners[i - from];
      positions[owner][--sizes[owner]] = i;
    }
    return positions;
  }

  /** Each copy gets one of every few words of like frequency, which evens out the work. */
  private static int owner(int word, int copies, int seed) {
    return (word + (HashCommon.murmurHash3(word / copies + seed) >>> 8)) % copies;
  }
}
