package dev.lexicon.embeddings.internal.glove;

import static dev.lexicon.embeddings.internal.train.TrainingWords.END;

/**
 * A stretch of text with each word's positions in it. That lets a row of the matrix be summed all
 * at once in a small array, where counting in text order would miss the cache for every pair.
 */
final class IndexedText {
  private final int[] text;
  private final int[] starts;
  private final int[] positions;
  private final long[] weights;

  /** Indexes the first {@code length} rows of {@code text}, which begin and end with an END. */
  IndexedText(int[] text, int length, int words, int window) {
    this.text = text;
    starts = new int[words + 3];
    for (int i = 0; i < length; i++) {
      starts[text[i] + 3]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    positions = new int[length];
    for (int i = 0; i < length; i++) {
      positions[starts[text[i] + 2]++] = i;
    }
    weights = new long[window + 1];
    for (int distance = 1; distance <= window; distance++) {
      weights[distance] = Math.round((double) PackedCells.UNIT / distance);
    }
  }

  /** Adds 1/distance for each word within the window of each use of {@code word}. */
  void addNeighbours(int word, RowSums sums) {
    for (int i = starts[word + 1]; i < starts[word + 2]; i++) {
      addSide(positions[i], -1, sums);
      addSide(positions[i], 1, sums);
    }
  }

  private void addSide(int position, int direction, RowSums sums) {
    for (int distance = 1; distance < weights.length; distance++) {
      int neighbour = text[position + direction * distance];
      if (neighbour == END) {
        return;
      }
      sums.add(neighbour, weights[distance]);
    }
  }
}
