package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.kernel.Matrix;

/**
 * Copies of the output layer, which threads train apart and which are merged row by row.
 *
 * <p>Changes to a row that has hardly moved add up. A row that has moved far has reached about the
 * same place in every copy, and adding those changes would overshoot, so they are averaged. The
 * merge passes smoothly from one rule to the other, and leaves a row alone until it has moved
 * enough to matter.
 */
final class OutputCopies {
  /**
   * The sum of step sizes, over all copies, at which a row is merged. Merging every row that moved
   * took a fifth longer for the same quality, and 8 gave worse neighbours.
   */
  private static final float DUE = 1;

  /**
   * The sum of step sizes that takes a row half of the way to where it would settle. Always
   * averaging gave far worse vectors, and always adding diverged with 32 copies. 2 was worse than
   * this, and 32 slightly better but nearer to adding.
   */
  private static final float HALF_WAY = 8;

  /** Most rows are not due, so a task takes many. The vectors do not depend on it. */
  private static final int ROWS_PER_TASK = 512;

  /** One copy's weights, and each row's sum of step sizes since it was last merged. */
  static final class Copy {
    final Matrix weights;
    final float[] moved;

    private Copy(Matrix weights, int rows) {
      this.weights = weights;
      this.moved = new float[rows];
    }
  }

  private final Copy[] copies;
  private final Matrix merged;
  private final int rows;
  private final int dimensions;

  OutputCopies(Kernel kernel, int count, int rows, int dimensions) {
    this.rows = rows;
    this.dimensions = dimensions;
    copies = new Copy[count];
    for (int i = 0; i < count; i++) {
      copies[i] = new Copy(kernel.newMatrix(rows, dimensions), rows);
    }
    merged = count == 1 ? copies[0].weights : kernel.newMatrix(rows, dimensions);
  }

  /** Returns how many matrices so many copies take. */
  static int matrices(int count) {
    return count == 1 ? 1 : count + 1;
  }

  Copy get(int index) {
    return copies[index];
  }

  void merge(Workers workers) {
    if (copies.length > 1) {
      workers.forEach(
          (rows + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
          (worker, task) ->
              merge(task * ROWS_PER_TASK, Math.min(rows, (task + 1) * ROWS_PER_TASK)));
    }
  }

  private void merge(int from, int to) {
    float[] moved = new float[to - from];
    for (Copy copy : copies) {
      for (int i = 0; i < moved.length; i++) {
        moved[i] += copy.moved[from + i];
      }
    }
    float[][] scratch = new float[3][dimensions];
    for (int row = from; row < to; row++) {
      if (moved[row - from] >= DUE) {
        mergeRow(row, moved[row - from], scratch[0], scratch[1], scratch[2]);
      }
    }
  }

  private void mergeRow(int row, float moved, float[] before, float[] after, float[] own) {
    float apart = 0;
    for (Copy copy : copies) {
      apart += progress(copy.moved[row]);
    }
    float share = progress(moved) / apart;
    merged.get(row, before);
    merged.get(row, after);
    for (Copy copy : copies) {
      if (copy.moved[row] > 0) {
        copy.moved[row] = 0;
        copy.weights.get(row, own);
        for (int k = 0; k < own.length; k++) {
          after[k] += share * (own[k] - before[k]);
        }
      }
    }
    merged.set(row, after);
    for (Copy copy : copies) {
      copy.weights.set(row, after);
    }
  }

  private static float progress(float moved) {
    return moved / (moved + HALF_WAY);
  }
}
