package dev.lexicon.embeddings.internal.glove;

/**
 * Adds up one row of the co-occurrence matrix. Sums are whole numbers, so order does not matter.
 */
final class RowSums {
  private final long[] sums;
  private final int[] columns;
  private int size;

  RowSums(int words) {
    sums = new long[words];
    columns = new int[words + 1];
  }

  void add(int column, long amount) {
    long before = sums[column];
    sums[column] = before + amount;
    columns[size] = column;
    size += (int) ((before - 1) >>> 63); // One more if it was 0, without a branch to mispredict.
  }

  /** Returns the number of columns with a sum. */
  int size() {
    return size;
  }

  /** Returns the columns in the order in which they first got a sum. */
  int column(int index) {
    return columns[index];
  }

  long sum(int column) {
    return sums[column];
  }

  void clear() {
    for (int i = 0; i < size; i++) {
      sums[columns[i]] = 0;
    }
    size = 0;
  }
}
