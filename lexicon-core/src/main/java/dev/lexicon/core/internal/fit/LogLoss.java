package dev.lexicon.core.internal.fit;

/**
 * The class-weighted logistic loss of some rows, without an intercept. It is summed in fixed point,
 * so it is the same to the last bit however the rows are shared among threads or machines.
 *
 * @param rows the examples
 * @param groups the set of groups whose rows count
 * @param positiveWeight what a positive row's loss is multiplied by
 * @param negativeWeight what a negative row's loss is multiplied by
 * @param smoothing the chance, from 0 to 1/2, with which a label is taken to be the opposite one
 */
public record LogLoss(
    Blocks<FeatureRows> rows,
    int groups,
    double positiveWeight,
    double negativeWeight,
    double smoothing) {
  private static final double WEIGHT_UNIT = 0x1p-20;
  private static final double SUM_UNIT = 0x1p-26;

  /** Typical of p(1 - p) near the optimum, where a cold start's 1/4 would mislead. */
  private static final double MAX_VARIANCE = 0.06;

  private enum Wanted {
    LOSS,
    GRADIENT,
    CURVATURE
  }

  /** The loss with every label taken as it is. */
  public LogLoss(
      Blocks<FeatureRows> rows, int groups, double positiveWeight, double negativeWeight) {
    this(rows, groups, positiveWeight, negativeWeight, 0);
  }

  /** Returns this loss with smoothed labels. */
  public LogLoss smoothed(double chance) {
    return new LogLoss(rows, groups, positiveWeight, negativeWeight, chance);
  }

  /** Gives both classes the same total weight, and the rows a mean weight of 1. */
  public static LogLoss balanced(
      Blocks<FeatureRows> rows, int groups, long positives, long negatives) {
    double half = (positives + negatives) / 2.0;
    return new LogLoss(rows, groups, half / Math.max(1, positives), half / Math.max(1, negatives));
  }

  /** Returns the loss at some weights, all multiplied by {@code factor}. */
  public double at(double[] weights, double factor) {
    return sum(weights, factor, Wanted.LOSS, new double[0]);
  }

  /** Returns the loss at some weights, and fills in its gradient. */
  public double at(double[] weights, double[] gradient) {
    return sum(weights, 1, Wanted.GRADIENT, gradient);
  }

  /** Returns an estimate of the diagonal of the Hessian. */
  double[] curvature(double[] weights) {
    double[] diagonal = new double[weights.length];
    sum(weights, 1, Wanted.CURVATURE, diagonal);
    return diagonal;
  }

  private double sum(double[] weights, double factor, Wanted wanted, double[] perFeature) {
    int[] units = new int[weights.length];
    for (int i = 0; i < units.length; i++) {
      units[i] = (int) (weights[i] * (factor / WEIGHT_UNIT));
    }
    long[] sums =
        rows.fold(new Pass(units, groups, positiveWeight, negativeWeight, smoothing, wanted));
    for (int i = 0; i < perFeature.length; i++) {
      perFeature[i] = sums[i] * SUM_UNIT;
    }
    return sums[sums.length - 1] * SUM_UNIT;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Pass(
      int[] weights,
      int groups,
      double positiveWeight,
      double negativeWeight,
      double smoothing,
      Wanted wanted)
      implements Blocks.Fold<FeatureRows, long[]> {
    @Override
    public long[] empty() {
      return new long[wanted == Wanted.LOSS ? 1 : weights.length + 1];
    }

    @Override
    public void add(long[] sum, FeatureRows block) {
      int[] data = block.data;
      long loss = 0;
      for (int group = 0; group <= FeatureRows.RESERVE; group++) {
        for (int row = block.start(group); row < block.end(group, groups); row = block.next(row)) {
          loss += addRow(sum, data, row);
        }
      }
      sum[sum.length - 1] += loss;
    }

    private long addRow(long[] sum, int[] data, int row) {
      int start = row + FeatureRows.HEADER;
      int half = start + data[row + FeatureRows.FULL];
      int end = start + data[row + FeatureRows.COUNT];
      boolean positive = data[row + FeatureRows.LABEL] > 0;
      double sign = positive ? 1 : -1;
      double scale = Float.intBitsToFloat(data[row + FeatureRows.SCALE]);
      double weight = (positive ? positiveWeight : negativeWeight) / SUM_UNIT;
      int valuedEnd = end + 2 * data[row + FeatureRows.VALUED];
      double units = (2 * gather(data, start, half) + gather(data, half, end)) * scale / 2;
      for (int i = end; i < valuedEnd; i += 2) {
        units += weights[data[i]] * (double) Float.intBitsToFloat(data[i + 1]);
      }
      double margin = units * WEIGHT_UNIT * sign;
      double small = Math.exp(-Math.abs(margin));
      double miss = (margin > 0 ? small : 1) / (1 + small);
      if (wanted != Wanted.LOSS) {
        boolean squared = wanted == Wanted.CURVATURE;
        double slope =
            weight
                * (squared ? Math.min(MAX_VARIANCE, miss * (1 - miss)) : (smoothing - miss) * sign);
        long each = (long) (slope * (squared ? scale * scale : scale));
        scatter(sum, data, start, half, each);
        scatter(sum, data, half, end, each / 2);
        for (int i = end; i < valuedEnd; i += 2) {
          double value = Float.intBitsToFloat(data[i + 1]);
          sum[data[i]] += (long) (slope * (squared ? value * value : value));
        }
      }
      return (long) (weight * (Math.log(1 + small) + Math.max(0, -margin) + smoothing * margin));
    }

    private long gather(int[] data, int from, int to) {
      long total = 0;
      for (int i = from; i < to; i++) {
        total += weights[data[i]];
      }
      return total;
    }

    private static void scatter(long[] sum, int[] data, int from, int to, long units) {
      for (int i = from; i < to; i++) {
        sum[data[i]] += units;
      }
    }

    @Override
    public long[] merge(long[] sum, long[] other) {
      return Sums.add(sum, other);
    }
  }
}
