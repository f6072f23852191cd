package dev.lexicon.core.internal.language;

/**
 * How badly something fits each profile: minus the logarithm of its probability there. The fields
 * are final, so threads may share one through an unguarded cache.
 *
 * @param values by profile
 * @param listedIn a bit for each profile that has this very word or script
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Costs(int[] values, long listedIn) {
  /** The cost of a factor of e. */
  static final int NAT = 16;

  static int of(double probability) {
    return (int) (-NAT * StrictMath.log(probability));
  }

  void addTo(int[] sums, int halvings) {
    for (int i = 0; i < values.length; i++) {
      sums[i] += values[i] >> halvings;
    }
  }
}
