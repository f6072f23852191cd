package dev.lexicon.embeddings.internal.glove;

import static dev.lexicon.embeddings.internal.train.TrainingWords.END;

/**
 * A stretch of text with each word's positions in it. That lets a row of the matrix be summed all
 * at once in the cache, where counting in text order would miss it for every pair.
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

  /** Adds 1/distance for each neighbour of {@code word} that is no rarer than it. */
  void addNeighbours(int word, RowSums sums) {
    int[] offsets = new int[2 * weights.length];
    for (int i = starts[word + 1]; i < starts[word + 2]; i++) {
      int position = positions[i];
      int count = findOnSide(position, 1, offsets, findOnSide(position, -1, offsets, 0));
      for (int k = 0; k < count; k++) {
        sums.add(text[position + offsets[k]], weights[Math.abs(offsets[k])]);
      }
    }
  }

  /** Appends to the {@code found} offsets so far, and returns their new number. */
  private int findOnSide(int position, int direction, int[] offsets, int found) {
    int firstRarer = text[position] + 1;
    int count = found;
    for (int distance = 1; distance < weights.length; distance++) {
      int neighbour = text[position + direction * distance];
      if (neighbour == END) {
        break;
      }
      offsets[count] = direction * distance;
      count += (neighbour - firstRarer) >>> 31; // A branch would often be mispredicted.
    }
    return count;
  }
}
