package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogisticFit;

/** Fits the damping, and the cues' second weights, to texts that are labelled neutral or not. */
final class Subjectivity {
  /** Between 0.05 and 0.2 it made little difference on development splits. */
  private static final double PENALTY = 0.1;

  /** With less relief, a plain "terrible" could stay neutral in a domain of dry facts. */
  private static final double MIN_RELIEF = 1;

  // The label follows from a band, not from the likeliest class. A steeper curve than the fitted
  // one, set lower, makes up for that: it gained .01 to .03 of macro F1 on development splits.
  private static final double STEEPER = 1.5;
  private static final double LOWER = 1;

  /** Much of this loss is noise in the labels, so a small share of it is a large gain. */
  private static final double TOLERANCE = 3e-4;

  private Subjectivity() {}

  /**
   * Sets the terms' subjectivities, and returns the formula with its damping fitted.
   *
   * @param rows from {@link Featuriser#forSubjectivity}
   */
  static Formula fit(
      Blocks<FeatureRows> rows, int groups, TermSet terms, Formula formula, int minReviews) {
    int constant = terms.features();
    int relief = constant + 1;
    FeatureCounts counts = FeatureCounts.of(rows, relief + 1, groups);
    LogRatios ratios = new LogRatios(counts);
    LogisticFit fit = new LogisticFit(relief + 1);
    for (int feature = 0; feature < constant; feature++) {
      Candidate cue = terms.get(feature);
      double believed =
          cue.belief == null ? 0 : formula.scale() * cue.belief.subjectivity() / STEEPER;
      if (!cue.listed && terms.followsPlainForm(feature)) {
        fit.tie(feature, feature - 1, 1);
      } else if (counts.rowsWith(feature) >= minReviews) {
        double ratio = ratios.of(feature);
        fit.free(feature, ratio + believed / 2, Regulariser.penalty(PENALTY, ratio));
      } else {
        fit.hold(feature, believed);
      }
    }
    fit.free(constant, 0, PENALTY);
    fit.free(relief, MIN_RELIEF, PENALTY);
    fit.keepBetween(constant, -5, 5); // What the formula can hold.;
    fit.keepBetween(relief, MIN_RELIEF, 10);
    double[] weights = fit.solve(Regulariser.loss(rows, groups, counts), fit.centred(), TOLERANCE);
    for (int feature = 0; feature < constant; feature++) {
      terms.get(feature).subjectivity = STEEPER * weights[feature];
    }
    return formula.withDamping(
        Math.exp(LOWER - STEEPER * weights[constant]), STEEPER * weights[relief]);
  }
}
