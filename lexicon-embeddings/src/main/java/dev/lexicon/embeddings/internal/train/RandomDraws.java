package dev.lexicon.embeddings.internal.train;

import dev.lexicon.embeddings.internal.kernel.Matrix;
import java.util.SplittableRandom;

/** Random draws made from {@code nextLong} alone, so that they are the same on every JDK. */
public final class RandomDraws {
  private RandomDraws() {}

  /** Returns a number from 0 up to, and not including, {@code bound}. */
  public static int below(int bound, SplittableRandom random) {
    return (int) (((random.nextLong() >>> 32) * bound) >>> 32);
  }

  /** Returns the numbers below {@code size} in a random order. */
  public static int[] order(int size, SplittableRandom random) {
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      int j = below(i + 1, random);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }

  /** Fills a matrix with values spread evenly between {@code -limit} and {@code limit}. */
  public static void fill(
      Matrix matrix, int rows, int dimensions, float limit, SplittableRandom random) {
    float[] values = new float[dimensions];
    for (int row = 0; row < rows; row++) {
      for (int k = 0; k < dimensions; k++) {
        values[k] = (int) random.nextLong() * 0x1p-31f * limit;
      }
      matrix.set(row, values);
    }
  }
}
