package dev.lexicon.core.internal.lexiconfile;

/**
 * Tells whether a spreadsheet rounded a column, from how its numbers differ from their originals.
 * One row cannot tell, since a person too may change 0.4512 to 0.45.
 */
final class Rounding {
  /** The decimals of a column that is as it was written. */
  static final int NONE = 4;

  /** The last place that is kept with so many decimals, in ten-thousandths. */
  private static final long[] STEP = {10_000, 1_000, 100, 10, 1};

  /** People like coarse numbers too, so it takes more of those to show a spreadsheet's work. */
  private static final int[] FEWEST_ROWS = {10, 3, 2, 2};

  /** So many show it even where only a part of the column was formatted. */
  private static final int MANY_ROWS = 20;

  private final int[] roundable = new int[NONE];
  private final int[] rounded = new int[NONE];
  private final int[] roundedToZero = new int[NONE];
  private int changed;

  /** Counts a row. */
  void add(double shown, double exact) {
    boolean differs = !gives(shown, exact, NONE);
    changed += differs ? 1 : 0;
    for (int decimals = 0; decimals < NONE; decimals++) {
      roundable[decimals] += units(exact) % STEP[decimals] == 0 ? 0 : 1;
      if (differs && gives(shown, exact, decimals)) {
        rounded[decimals]++;
        roundedToZero[decimals] += shown == 0 ? 1 : 0;
      }
    }
  }

  /** Returns the decimals that the column was rounded to, or {@link #NONE}. */
  int decimals() {
    int best = NONE;
    for (int decimals = NONE - 1; decimals >= 0; decimals--) {
      int rows = rounded[decimals];
      boolean whole = rows >= FEWEST_ROWS[decimals] && 2 * rows > roundable[decimals];
      boolean part =
          decimals > 0 && rows - roundedToZero[decimals] >= MANY_ROWS && 2 * rows > changed;
      if ((whole || part) && (best == NONE || rows > rounded[best])) {
        best = decimals;
      }
    }
    return best;
  }

  /** Returns whether rounding {@code exact}, a half either way, can give {@code shown}. */
  static boolean gives(double shown, double exact, int decimals) {
    long step = STEP[Math.min(decimals, NONE)];
    return Math.abs(shown - exact) <= 1
        && units(shown) % step == 0
        && 2 * Math.abs(units(shown) - units(exact)) <= step;
  }

  private static long units(double value) {
    return Math.round(value * 1e4);
  }
}
