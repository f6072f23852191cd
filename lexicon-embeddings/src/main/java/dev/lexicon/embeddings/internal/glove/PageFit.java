package dev.lexicon.embeddings.internal.glove;

import dev.lexicon.embeddings.internal.kernel.Matrix;

/** Takes AdaGrad steps on pages of cells, to fit word · context + biases to log(count). */
final class PageFit {
  /**
   * Cells whose dot products are taken together, to keep the processor busy. A multiple of the four
   * that the Vector API kernel takes at once.
   */
  private static final int BATCH = 8;

  private final ModelSide words;
  private final ModelSide contexts;
  private final float[] targets;
  private final float rate;
  private final float perDimension;

  private final int[] rows = new int[BATCH + Matrix.SLACK];
  private final int[] columns = new int[BATCH + Matrix.SLACK];
  private final int[] codes = new int[BATCH];
  private final float[] dots = new float[BATCH + Matrix.SLACK];
  private final float[] rowSteps = new float[BATCH];
  private final float[] columnSteps = new float[BATCH];

  PageFit(ModelSide words, ModelSide contexts, float[] targets, float rate, int dimensions) {
    this.words = words;
    this.contexts = contexts;
    this.targets = targets;
    this.rate = rate;
    this.perDimension = 1f / dimensions;
  }

  /** Returns, for each code of a count, its logarithm and then its weight. */
  static float[] targets(double maxCount, double exponent) {
    float[] targets = new float[2 * PackedCells.CODES];
    for (int code = 0; code < PackedCells.CODES; code++) {
      double count = PackedCells.count(code);
      targets[2 * code] = (float) StrictMath.log(count);
      targets[2 * code + 1] =
          count < maxCount ? (float) StrictMath.pow(count / maxCount, exponent) : 1;
    }
    return targets;
  }

  /**
   * Trains on a page's cells, or on their mirror images, and returns the weighted squared error.
   */
  double train(long[] page, boolean mirrored) {
    double loss = 0;
    for (int from = 0; from < page.length; from += BATCH) {
      loss += step(unpack(page, from, mirrored));
    }
    return loss;
  }

  private int unpack(long[] page, int from, boolean mirrored) {
    int count = 0;
    for (int i = from; i < Math.min(page.length, from + BATCH); i++) {
      int row = PackedCells.row(page[i]);
      int column = PackedCells.column(page[i]);
      if (!mirrored || row != column) {
        rows[count] = words.row(mirrored ? column : row);
        columns[count] = contexts.row(mirrored ? row : column);
        codes[count++] = PackedCells.code(page[i]);
      }
    }
    return count;
  }

  private float step(int count) {
    words.vectors.pairDots(rows, contexts.vectors, columns, count, dots);
    float loss = 0;
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      int column = columns[i];
      float error = dots[i] + words.biases[row] + contexts.biases[column] - targets[2 * codes[i]];
      float gradient = targets[2 * codes[i] + 1] * error;
      loss += gradient * error;
      float rowSquare = words.squares[row];
      float columnSquare = contexts.squares[column];
      rowSteps[i] = move(words, row, gradient, dots[i], columnSquare);
      columnSteps[i] = move(contexts, column, gradient, dots[i], rowSquare);
    }
    for (int i = 0; i < count; i++) {
      words.vectors.pairPull(rows[i], rowSteps[i], contexts.vectors, columns[i], columnSteps[i]);
    }
    return loss;
  }

  /** Moves a row's bias, and returns how much of its partner to add to its vector. */
  private float move(ModelSide side, int row, float gradient, float dot, float partnerSquare) {
    float history = side.history[row] + gradient * gradient * (partnerSquare + 1) * perDimension;
    side.history[row] = history;
    float step = -rate * gradient / (float) Math.sqrt(history);
    side.biases[row] += step;
    side.squares[row] = Math.abs(side.squares[row] + step * (2 * dot + step * partnerSquare));
    return step;
  }
}
