package dev.lexicon.eval.internal.html;

import java.util.Locale;

/** Spells the pages' numbers, alike in every locale. */
public final class Figures {
  private Figures() {}

  /** Returns a whole number with its thousands grouped. */
  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Returns a count and its noun, as in "1 review" and "2 reviews". */
  public static String count(long value, String noun) {
    return count(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** Returns a number with so many decimals, or a dash for NaN. */
  public static String decimal(double value, int decimals) {
    return Double.isNaN(value)
        ? "–"
        : String.format(Locale.ROOT, "%." + decimals + "f", value + 0.0).replace('-', '−');
  }

  /** Returns a share in percent, with a decimal below 10%. */
  public static String percent(double share) {
    return decimal(100 * share, share > 0 && share < 0.0995 ? 1 : 0) + "%";
  }

  /** As {@link #decimal}, with a plus before a positive number. */
  public static String signed(double value, int decimals) {
    return (value > 0 ? "+" : "") + decimal(value, decimals);
  }

  /** Returns the style class for a value's sign. */
  public static String side(double value) {
    return value > 0 ? "pos" : value < 0 ? "neg" : "nil";
  }

  /** Returns a position in a plot, to a tenth of a pixel. */
  public static String coordinate(double value) {
    return Double.toString(Math.round(value * 10) / 10.0);
  }
}
