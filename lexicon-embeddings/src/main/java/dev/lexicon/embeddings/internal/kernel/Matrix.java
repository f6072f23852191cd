package dev.lexicon.embeddings.internal.kernel;

/**
 * Rows of weights, laid out as one kernel needs them. Both matrices of a call come from the same
 * kernel and have the same width. Threads may work on different rows at once.
 */
public interface Matrix {
  /**
   * Arrays of indices and products need this much room past their count; spare indices are read. It
   * is the floats in the widest vector, of 512 bits.
   */
  int SLACK = 16;

  /** Copies a row out. */
  void get(int row, float[] into);

  /** Replaces a row. */
  void set(int row, float[] values);

  /**
   * Puts the dot product of {@code row} and each of {@code other}'s {@code targets} in {@code out}.
   */
  void dots(int row, Matrix other, int[] targets, int count, float[] out);

  /**
   * Adds {@code steps[i]} times {@code row} to each target, and {@code pace} times that much of the
   * target to it. Whether one step sees the steps before it is up to the kernel.
   */
  void pull(int row, float pace, Matrix other, int[] targets, int count, float[] steps);

  /**
   * Puts the dot product of each of {@code rows} and its partner in {@code targets} in {@code out}.
   */
  void pairDots(int[] rows, Matrix other, int[] targets, int count, float[] out);

  /** Adds {@code step} times the target to the row, and {@code targetStep} times the row to it. */
  void pairPull(int row, float step, Matrix other, int target, float targetStep);
}
