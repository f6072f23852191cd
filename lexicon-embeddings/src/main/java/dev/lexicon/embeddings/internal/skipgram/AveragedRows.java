package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.embeddings.internal.kernel.Matrix;

/** The mean of a matrix over some moments of training, which holds less noise than any of them. */
final class AveragedRows {
  private static final int ROWS_PER_TASK = 512;

  private final float[][] sums;
  private int moments;

  AveragedRows(int rows, int dimensions) {
    sums = new float[rows][dimensions];
  }

  int moments() {
    return moments;
  }

  void add(Matrix now, Workers workers) {
    moments++;
    workers.forEach(
        (sums.length + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
        (worker, task) -> {
          float[] values = new float[sums[0].length];
          int end = Math.min(sums.length, (task + 1) * ROWS_PER_TASK);
          for (int row = task * ROWS_PER_TASK; row < end; row++) {
            now.get(row, values);
            addTo(sums[row], values);
          }
        });
  }

  private static void addTo(float[] sum, float[] values) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] += values[k];
    }
  }

  void get(int row, float[] into) {
    for (int k = 0; k < into.length; k++) {
      into[k] = sums[row][k] / moments;
    }
  }
}
