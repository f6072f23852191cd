package dev.lexicon.embeddings.internal.glove;

/**
 * The sums of one row of the matrix, with their columns in the order in which they first occur.
 * That order does not depend on where the text was cut. A thread reuses one for all its rows.
 */
final class RowSums {
  /** Is given a column and its sum. */
  @FunctionalInterface
  interface Cell {
    void accept(int column, long sum);
  }

  private final long[] sums;
  private final int[] columns;
  private int size;

  RowSums(int words) {
    sums = new long[words];
    columns = new int[words + 1];
  }

  /** Adds an amount above zero. */
  void add(int column, long amount) {
    long before = sums[column];
    sums[column] = before + amount;
    columns[size] = column;
    size += (int) ((before - 1) >>> 63); // A branch would often be mispredicted.
  }

  /** Returns the number of cells that the row and its mirror image have above zero. */
  long cellsWithMirror(int row) {
    return 2L * size - Long.signum(sums[row]);
  }

  /** Hands over the sums, and is then empty. */
  void drain(Cell cell) {
    for (int i = 0; i < size; i++) {
      int column = columns[i];
      cell.accept(column, sums[column]);
      sums[column] = 0;
    }
    size = 0;
  }
}
