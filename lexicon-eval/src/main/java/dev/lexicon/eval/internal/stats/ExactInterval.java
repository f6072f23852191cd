package dev.lexicon.eval.internal.stats;

/** Clopper and Pearson's bounds on a rate, for the few cases that a bootstrap cannot judge. */
public final class ExactInterval {
  private ExactInterval() {}

  /** Returns the highest rate at which {@code count} or fewer have a chance of {@code tail}. */
  public static double upper(int count, int trials, double tail) {
    return count == trials ? 1 : rateWithChance(count, trials, tail);
  }

  /** Returns the lowest rate at which {@code count} or more have a chance of {@code tail}. */
  public static double lower(int count, int trials, double tail) {
    return count == 0 ? 0 : rateWithChance(count - 1, trials, 1 - tail);
  }

  private static double rateWithChance(int atMost, int trials, double chance) {
    double low = 0;
    double high = 1;
    while (high - low > 1e-12) {
      double rate = (low + high) / 2;
      double exactly = StrictMath.pow(1 - rate, trials);
      double sum = exactly;
      for (int count = 1; count <= atMost; count++) {
        exactly *= rate / (1 - rate) * (trials - count + 1) / count;
        sum += exactly;
      }
      low = sum > chance ? rate : low;
      high = sum > chance ? high : rate;
    }
    return low;
  }
}
