package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.FeatureCounts;

/** How much commoner each feature is in one class of rows than in the other, as a logarithm. */
final class LogRatios {
  /** Rows of the rarer class added to each side, so that a rare term's ratio stays modest. */
  private static final double SMOOTHING = 1.5;

  private final FeatureCounts counts;
  private final double positive;
  private final double negative;
  private final double smoothing;
  private final double rarerShare;

  LogRatios(FeatureCounts counts) {
    this.counts = counts;
    positive = 1.0 + counts.total(true);
    negative = 1.0 + counts.total(false);
    smoothing = SMOOTHING / Math.min(positive, negative);
    rarerShare =
        (double) counts.rowsOfRarerClass() / Math.max(1, counts.rows(true) + counts.rows(false));
  }

  /** Returns the ratio of all of a feature's uses. */
  double of(int feature) {
    return of(feature, 0);
  }

  /**
   * Returns the ratio with a cue's uses before "but", or an opinion's negated ones, counted for the
   * other class: "pricey but worth it" does not praise the price.
   */
  double meant(int feature) {
    return of(
        feature,
        counts.rowsWithHalf(feature, false) / negative
            - counts.rowsWithHalf(feature, true) / positive);
  }

  private double of(int feature, double shift) {
    return Math.log(
        (Math.max(0, counts.rowsWith(feature, true) / positive + shift) + smoothing)
            / (Math.max(0, counts.rowsWith(feature, false) / negative - shift) + smoothing));
  }

  /** Returns as how many rows of the rarer class a feature's rows count. */
  double evidence(int feature) {
    return rarerShare * counts.rowsWith(feature);
  }

  /** Returns by how many standard errors a feature's meant ratio differs from an even one. */
  double errors(int feature) {
    return Math.abs(meant(feature)) * Math.sqrt(evidence(feature) * (1 - rarerShare));
  }
}
