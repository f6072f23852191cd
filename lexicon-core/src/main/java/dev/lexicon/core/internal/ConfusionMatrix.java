package dev.lexicon.core.internal;

import java.util.function.IntToDoubleFunction;

/**
 * How often each gold class was given each class, and the metrics that follow from that, as
 * scikit-learn defines them. A class is a sign: -1, 0 or 1. A metric that would be 0/0 is NaN.
 */
public final class ConfusionMatrix {
  /** The negative class. */
  public static final int NEGATIVE = -1;

  /** The neutral class. */
  public static final int NEUTRAL = 0;

  /** The positive class. */
  public static final int POSITIVE = 1;

  private final long[][] counts = new long[3][3];

  /** Counts an item so many times; a negative number takes items out again. */
  public void add(int gold, int predicted, long times) {
    counts[gold + 1][predicted + 1] += times;
  }

  /** Returns how many items of one class were given another. */
  public long count(int gold, int predicted) {
    return counts[gold + 1][predicted + 1];
  }

  /** Returns the number of items. */
  public long size() {
    return size(NEGATIVE) + size(NEUTRAL) + size(POSITIVE);
  }

  /** Returns the number of items of a gold class. */
  public long size(int gold) {
    return count(gold, NEGATIVE) + count(gold, NEUTRAL) + count(gold, POSITIVE);
  }

  /** Returns the share of the items that are right. */
  public double accuracy() {
    return (right(NEGATIVE) + right(NEUTRAL) + right(POSITIVE)) / size();
  }

  /** Returns the mean recall of the classes that occur. */
  public double balancedAccuracy() {
    return meanWhereDefined(this::recall);
  }

  /** Returns the mean F1 of the classes that occur or are predicted. */
  public double macroF1() {
    return meanWhereDefined(this::f1);
  }

  /** Returns the share of the items given this class that have it. */
  public double precision(int sign) {
    return right(sign) / given(sign);
  }

  /** Returns the share of this class's items that are right. */
  public double recall(int sign) {
    return right(sign) / size(sign);
  }

  /** Returns the harmonic mean of precision and recall. */
  public double f1(int sign) {
    return 2 * right(sign) / (size(sign) + given(sign));
  }

  private double right(int sign) {
    return (double) count(sign, sign);
  }

  private long given(int sign) {
    return count(NEGATIVE, sign) + count(NEUTRAL, sign) + count(POSITIVE, sign);
  }

  private static double meanWhereDefined(IntToDoubleFunction ofClass) {
    double sum = 0;
    int classes = 0;
    for (int sign = NEGATIVE; sign <= POSITIVE; sign++) {
      double value = ofClass.applyAsDouble(sign);
      if (!Double.isNaN(value)) {
        sum += value;
        classes++;
      }
    }
    return sum / classes;
  }
}
