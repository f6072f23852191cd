package dev.lexicon.eval;

import java.util.Locale;

/**
 * How much better one lexicon did than another on the same items.
 *
 * @param gain the one's metric less the other's, with a paired bootstrap interval
 * @param pValue the two-sided p-value of a paired permutation test; at least 1 / (resamples + 1)
 */
public record Difference(Interval gain, double pValue) {
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s, p = %.4f", gain, pValue);
  }
}
