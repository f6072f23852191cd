package dev.lexicon.eval.internal.stats;

import dev.lexicon.eval.Interval;

/** Intervals and tails for a count out of any number of trials. */
public final class Binomial {
  /** The standard errors on each side of a 95% interval. */
  public static final double Z = 1.96;

  private Binomial() {}

  /** Returns a share with Wilson's 95% interval. */
  public static Interval interval(double share, long trials) {
    double size = (double) trials;
    double centre = (share * size + Z * Z / 2) / (size + Z * Z);
    double margin = Z * Math.sqrt(size * share * (1 - share) + Z * Z / 4) / (size + Z * Z);
    return new Interval(share, share == 0 ? 0 : centre - margin, share == 1 ? 1 : centre + margin);
  }

  /** Returns the logarithm of the chance of {@code count} or more, which must exceed the mean. */
  public static double logTail(long count, long trials, double rate) {
    double odds = rate / (1 - rate);
    double sum = 1;
    double term = 1;
    for (long k = count; k < trials && term > 1e-12 * sum; k++) {
      term *= odds * (double) (trials - k) / (double) (k + 1);
      sum += term;
    }
    return logFactorial(trials)
        - logFactorial(count)
        - logFactorial(trials - count)
        + (double) count * StrictMath.log(rate)
        + (double) (trials - count) * StrictMath.log1p(-rate)
        + StrictMath.log(sum);
  }

  private static double logFactorial(long n) {
    double x = (double) n;
    if (n < 16) {
      return n < 2 ? 0 : StrictMath.log(x) + logFactorial(n - 1);
    }
    // Stirling's series.
    return x * (StrictMath.log(x) - 1)
        + StrictMath.log(2 * Math.PI * x) / 2
        + (1 - 1 / (30 * x * x)) / (12 * x);
  }
}
