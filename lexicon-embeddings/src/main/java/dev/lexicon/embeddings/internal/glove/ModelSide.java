package dev.lexicon.embeddings.internal.glove;

import static dev.lexicon.embeddings.internal.glove.PackedCells.PARTS;

import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.kernel.Matrix;
import dev.lexicon.embeddings.internal.table.VectorTable;
import dev.lexicon.embeddings.internal.train.RandomDraws;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One side of the model, words or contexts. A part's rows lie together, to stay in the cache. */
final class ModelSide {
  final Matrix vectors;
  final float[] biases;

  /** Each vector's squared length, kept up to date as it moves. */
  final float[] squares;

  /** AdaGrad's sum of squared gradients: one for a vector and its bias, per dimension. */
  final float[] history;

  private final int partLength;
  private final int dimensions;

  ModelSide(Kernel kernel, int words, int dimensions, SplittableRandom random) {
    this.dimensions = dimensions;
    partLength = (words + PARTS - 1) / PARTS;
    int rows = partLength * PARTS;
    vectors = kernel.newMatrix(rows, dimensions);
    biases = new float[rows];
    squares = new float[rows];
    history = new float[rows];

    // Both start as in Stanford's GloVe.
    Arrays.fill(history, 1);
    RandomDraws.fill(vectors, rows, dimensions, 0.5f / dimensions, random);
  }

  int row(int word) {
    return (word & (PARTS - 1)) * partLength + word / PARTS;
  }

  /** Measures a part's lengths afresh, so that rounding errors do not pile up. */
  void measure(int part) {
    float[] vector = new float[dimensions];
    for (int row = part * partLength; row < (part + 1) * partLength; row++) {
      vectors.get(row, vector);
      squares[row] = (float) VectorTable.dot(vector, vector);
    }
  }
}
