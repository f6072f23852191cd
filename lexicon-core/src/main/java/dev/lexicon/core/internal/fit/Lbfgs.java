package dev.lexicon.core.internal.fit;

/** Limited-memory BFGS with backtracking, for smooth convex functions of well-scaled variables. */
final class Lbfgs {
  /** A function and its gradient. */
  interface Function {
    double at(float[] point, float[] gradient);
  }

  private static final int MEMORY = 6;
  private static final int MAX_STEPS = 500;
  private static final int MAX_BACKTRACKS = 12;
  private static final double SUFFICIENT_GAIN = 1e-4;

  /** One small gain may be luck; the search ends on the mean of this many. */
  private static final int GAINS_JUDGED = 3;

  private final float[][] moves = new float[MEMORY][];
  private final float[][] turns = new float[MEMORY][];
  private final double[] curvatures = new double[MEMORY];
  private int remembered;
  private double stepScale = 1;

  private Lbfgs() {}

  /** Moves {@code point} to the minimum. */
  static void minimise(Function function, float[] point, double tolerance) {
    Lbfgs search = new Lbfgs();
    float[] gradient = new float[point.length];
    float[] trial = new float[point.length];
    float[] trialGradient = new float[point.length];
    double[] values = new double[MAX_STEPS + 1];
    values[0] = function.at(point, gradient);
    for (int step = 1; step <= MAX_STEPS; step++) {
      float[] direction = search.direction(gradient);
      double slope = dot(direction, gradient);
      if (!(slope < 0)) {
        return;
      }
      double length = 1;
      for (int tries = 0; ; tries++) {
        System.arraycopy(point, 0, trial, 0, point.length);
        addScaled(trial, (float) length, direction);
        values[step] = function.at(trial, trialGradient);
        double change = values[step] - values[step - 1];
        if (change <= SUFFICIENT_GAIN * length * slope) {
          break;
        }
        if (tries == MAX_BACKTRACKS) {
          return; // Rounding hides what is left to gain.
        }
        double parabolaMinimum = -slope * length / (2 * (change - slope * length));
        length *= Math.max(0.05, Math.min(0.5, parabolaMinimum));
      }
      search.remember(difference(trial, point), difference(trialGradient, gradient));
      System.arraycopy(trial, 0, point, 0, point.length);
      System.arraycopy(trialGradient, 0, gradient, 0, point.length);
      if (step >= GAINS_JUDGED
          && values[step - GAINS_JUDGED] - values[step]
              <= GAINS_JUDGED * tolerance * values[step]) {
        return;
      }
    }
  }

  private float[] direction(float[] gradient) {
    float[] direction = new float[gradient.length];
    addScaled(direction, -1, gradient);
    int oldest = Math.max(0, remembered - MEMORY);
    double[] shares = new double[MEMORY];
    for (int k = remembered - 1; k >= oldest; k--) {
      int slot = k % MEMORY;
      shares[slot] = dot(moves[slot], direction) / curvatures[slot];
      addScaled(direction, (float) -shares[slot], turns[slot]);
    }
    addScaled(direction, (float) (stepScale - 1), direction);
    for (int k = oldest; k < remembered; k++) {
      int slot = k % MEMORY;
      double back = dot(turns[slot], direction) / curvatures[slot];
      addScaled(direction, (float) (shares[slot] - back), moves[slot]);
    }
    return direction;
  }

  private void remember(float[] move, float[] turn) {
    double curvature = dot(move, turn);
    if (curvature > 0) {
      int slot = remembered++ % MEMORY;
      moves[slot] = move;
      turns[slot] = turn;
      curvatures[slot] = curvature;
      stepScale = curvature / dot(turn, turn);
    }
  }

  private static float[] difference(float[] a, float[] b) {
    float[] difference = a.clone();
    addScaled(difference, -1, b);
    return difference;
  }

  private static void addScaled(float[] target, float factor, float[] source) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * source[i];
    }
  }

  private static double dot(float[] a, float[] b) {
    double sum = 0;
    int i = 0;
    // Four products a step, since each addition to the sum waits for the one before.
    for (; i + 3 < a.length; i += 4) {
      sum += (a[i] * b[i] + a[i + 1] * b[i + 1]) + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
    }
    for (; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }
}
