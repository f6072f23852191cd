package dev.lexicon.adapt.internal.aspects;

import java.util.List;

/** Arithmetic on short vectors. */
final class Vectors {
  private Vectors() {}

  static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      sum += first[i] * second[i];
    }
    return sum;
  }

  static void add(double[] sum, double[] more, double times) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * more[i];
    }
  }

  /** Returns the index of the candidate whose product with a vector is the greatest. */
  static int nearest(double[] vector, List<double[]> candidates) {
    int best = 0;
    double greatest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < candidates.size(); i++) {
      double product = dot(vector, candidates.get(i));
      if (product > greatest) {
        greatest = product;
        best = i;
      }
    }
    return best;
  }

  /** Scales a vector to length 1 unless it is all zeros, and returns it. */
  static double[] toUnit(double[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    for (int i = 0; length > 0 && i < vector.length; i++) {
      vector[i] /= length;
    }
    return vector;
  }
}
