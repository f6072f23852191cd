package dev.lexicon.core.internal.fit;

import java.util.Arrays;

/**
 * L2 logistic regression. It minimises the loss plus, for each feature, {@code penalty / 2 *
 * (weight - centre)^2}. A feature starts out held at 0.
 */
public final class LogisticFit {
  /** How much stiffer than the loss the wall at a bound is. More would slow the search. */
  private static final double WALL = 8;

  private final double[] centres;
  private final double[] floors;
  private final double[] ceilings;
  private final double[] penalties;
  private final int[] parents;
  private final double[] shares;

  /** Prepares a fit over features 0 to {@code features - 1}. */
  public LogisticFit(int features) {
    centres = new double[features];
    penalties = new double[features];
    floors = new double[features];
    ceilings = new double[features];
    parents = new int[features];
    shares = new double[features];
    Arrays.fill(floors, Double.NEGATIVE_INFINITY);
    Arrays.fill(ceilings, Double.POSITIVE_INFINITY);
    Arrays.fill(penalties, Double.POSITIVE_INFINITY);
  }

  /** Lets a feature's weight move away from {@code centre}, against a penalty above 0. */
  public void free(int feature, double centre, double penalty) {
    centres[feature] = centre;
    penalties[feature] = penalty;
  }

  /** Holds a feature's weight at a value. */
  public void hold(int feature, double weight) {
    free(feature, weight, Double.POSITIVE_INFINITY);
  }

  /** Adds {@code share} times the weight of an earlier feature to this one's centre. */
  public void tie(int feature, int parent, double share) {
    parents[feature] = parent;
    shares[feature] = share;
  }

  /** Keeps a free, untied weight between two bounds, which may come in either order. */
  public void keepBetween(int feature, double bound, double other) {
    floors[feature] = Math.min(bound, other);
    ceilings[feature] = Math.max(bound, other);
  }

  /** Returns the weights that the centres alone give. */
  public double[] centred() {
    double[] weights = centres.clone();
    for (int i = 0; i < weights.length; i++) {
      weights[i] += shares[i] * weights[parents[i]];
    }
    return weights;
  }

  /**
   * Returns the best weights.
   *
   * @param start the weights to begin at, such as {@link #centred} or an earlier result
   * @param tolerance the search ends when steps gain less than this share of the objective
   */
  public double[] solve(LogLoss loss, double[] start, double tolerance) {
    Problem problem = new Problem(loss, start);
    Lbfgs.minimise(problem, problem.position, tolerance);
    for (int k = 0; k < problem.position.length; k++) {
      problem.position[k] -= problem.trespass(k, problem.position[k]);
    }
    return problem.weightsAt(problem.position);
  }

  /** The free features' offsets from their centres, each scaled to a curvature of about 1. */
  private final class Problem implements Lbfgs.Function {
    private final LogLoss loss;
    private final int[] free;
    private final int[] tied;
    private final double[] steps;
    private final double[] stiffness;
    private final float[] lowest;
    private final float[] highest;
    private final float[] position;
    private final double[] weights = new double[centres.length];
    private final double[] slopes = new double[centres.length];

    Problem(LogLoss loss, double[] start) {
      this.loss = loss;
      int[] freeSoFar = new int[centres.length];
      int[] tiedSoFar = new int[centres.length];
      int freeCount = 0;
      int tiedCount = 0;
      for (int i = 0; i < centres.length; i++) {
        freeSoFar[freeCount] = i;
        freeCount += Double.isFinite(penalties[i]) ? 1 : 0;
        tiedSoFar[tiedCount] = i;
        tiedCount += shares[i] != 0 ? 1 : 0;
      }
      free = Arrays.copyOf(freeSoFar, freeCount);
      tied = Arrays.copyOf(tiedSoFar, tiedCount);
      steps = new double[freeCount];
      stiffness = new double[freeCount];
      lowest = new float[freeCount];
      highest = new float[freeCount];
      position = new float[freeCount];
      double[] curvature = loss.curvature(start);
      for (int k = 0; k < freeCount; k++) {
        int i = free[k];
        steps[k] = 1 / Math.sqrt(penalties[i] + curvature[i]);
        stiffness[k] = penalties[i] * steps[k] * steps[k];
        position[k] = (float) ((start[i] - centres[i] - shares[i] * start[parents[i]]) / steps[k]);
        lowest[k] = (float) ((floors[i] - centres[i]) / steps[k]);
        highest[k] = (float) ((ceilings[i] - centres[i]) / steps[k]);
        position[k] -= trespass(k, position[k]);
      }
    }

    float trespass(int k, float value) {
      return value < lowest[k] ? value - lowest[k] : value > highest[k] ? value - highest[k] : 0;
    }

    double[] weightsAt(float[] point) {
      System.arraycopy(centres, 0, weights, 0, weights.length);
      for (int k = 0; k < free.length; k++) {
        weights[free[k]] += point[k] * steps[k];
      }
      for (int i : tied) {
        weights[i] += shares[i] * weights[parents[i]];
      }
      return weights;
    }

    @Override
    public double at(float[] point, float[] gradient) {
      double value = loss.at(weightsAt(point), slopes);
      for (int k = tied.length - 1; k >= 0; k--) {
        slopes[parents[tied[k]]] += shares[tied[k]] * slopes[tied[k]];
      }
      for (int k = 0; k < free.length; k++) {
        double pull = stiffness[k] * point[k];
        double past = trespass(k, point[k]);
        value += (pull * point[k] + WALL * past * past) / 2;
        gradient[k] = (float) (slopes[free[k]] * steps[k] + pull + WALL * past);
      }
      return value;
    }
  }
}
