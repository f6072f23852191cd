package dev.lexicon.adapt.internal.words;

import dev.lexicon.core.internal.corpus.Block;
import java.util.Arrays;

/** The distinct words of one review at a time. Reusable, by one thread. */
public final class WordBag {
  private final int[] rowOfId;
  private final int[] occurrences;
  private int[] rows = new int[64];
  private int[] firstPlaces = new int[64];
  private int size;

  /** Token ids map to rows below {@code rowCount}; row 0 stands for the words to leave out. */
  WordBag(int[] rowOfId, int rowCount) {
    this.rowOfId = rowOfId;
    occurrences = new int[rowCount];
  }

  /** Whether a review is to be learned from: it has a class, and is no copy of an earlier one. */
  public static boolean isExample(Block block, int review) {
    return !block.passedOver(review) && block.label(review) != 0;
  }

  /** Replaces the content with a review's words, in the order of their first occurrence. */
  public void fill(Block block, int review) {
    for (int i = 0; i < size; i++) {
      occurrences[rows[i]] = 0;
    }
    size = 0;
    int[] tokens = block.tokens();
    int end = block.end(review);
    for (int place = block.start(review); place < end; place++) {
      int row = rowOfId[tokens[place]];
      if (size == rows.length) {
        rows = Arrays.copyOf(rows, 2 * size);
        firstPlaces = Arrays.copyOf(firstPlaces, 2 * size);
      }
      rows[size] = row;
      firstPlaces[size] = place;
      // Written regardless and kept if new: a branch here would be mispredicted half the time.
      size += (occurrences[row]++ - 1 & -row) >>> 31;
    }
    occurrences[0] = 0;
  }

  /** Returns the number of distinct words. */
  public int size() {
    return size;
  }

  /** Returns the row of the {@code i}th word. */
  public int row(int i) {
    return rows[i];
  }

  /** Returns how often the {@code i}th word occurs. */
  public int occurrences(int i) {
    return occurrences[rows[i]];
  }

  /** Returns the index, among the block's tokens, at which the {@code i}th word first occurs. */
  public int firstPlace(int i) {
    return firstPlaces[i];
  }

  int[] toArray() {
    return Arrays.copyOf(rows, size);
  }
}
