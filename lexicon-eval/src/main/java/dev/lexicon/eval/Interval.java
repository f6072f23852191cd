package dev.lexicon.eval;

import java.util.Locale;

/**
 * A measured value with its confidence interval.
 *
 * @param value the value on the whole test set
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Interval(double value, double low, double high) {
  /** Returns, for example, {@code 0.912 [0.903, 0.921]}. */
  @Override
  public String toString() {
    return Double.isNaN(value)
        ? "n/a"
        : String.format(Locale.ROOT, "%.3f [%.3f, %.3f]", value, low, high);
  }
}
