package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;

/**
 * What is expected of each weight before the fit: the prior's value, blended with the term's own
 * naive-Bayes log ratio. The more lopsided that ratio, the freer the weight is to move.
 */
final class Regulariser {
  /**
   * The two settings that are tuned.
   *
   * @param penalty how firmly weights are drawn to what is expected
   * @param trust what the prior's weights are multiplied by
   */
  record Strength(double penalty, double trust) {}

  // What a unit of log ratio is expected to weigh. Words get more, so that phrases refine them.
  private static final double WORD_WEIGHT = 2;
  private static final double PHRASE_WEIGHT = 1.5;

  /** Reviews of the rarer class added to each side of a ratio. */
  private static final double SMOOTHING = 1.5;

  /** The freedom of a term whose ratio is even. */
  private static final double BASE_FREEDOM = 0.4;

  /** At this many reviews of the rarer class, a term's ratio counts half against its prior. */
  private static final double REVIEWS_TO_RIVAL_PRIOR = 20;

  /** At this many reviews of the rarer class, ratios count half beside a prior. */
  private static final double REVIEWS_TO_RELY_ON_RATIOS = 300;

  /** A word keeps this much of its expected weight, so that phrases cannot turn its sign. */
  private static final double WORD_KEEPS = 0.2;

  // A ratio this large, and this many standard errors from even, overturns a prior of the other
  // sign.
  private static final double CLEAR_RATIO = 1;
  private static final double CLEAR_ERRORS = 1.8;

  /** Short of that, a word's prior counts this much against its ratio in settling its sign. */
  private static final double PRIOR_SAY = 2;

  /** In settling a word's sign, a use before "but" moves this many reviews to the other class. */
  private static final double CONCESSION = 4;

  private final TermSet terms;
  private final FeatureCounts counts;
  private final double rarerShare;
  private final double doubt;
  private final double positive;
  private final double negative;
  private final double smoothing;

  /** NaN for a feature that the data may not move. */
  private final double[] ratios;

  Regulariser(TermSet terms, FeatureCounts counts, int minReviews, boolean hasPrior) {
    this.terms = terms;
    this.counts = counts;
    double rarer = (double) counts.rowsOfRarerClass();
    rarerShare = rarer / Math.max(1, counts.rows(true) + counts.rows(false));
    doubt = hasPrior ? REVIEWS_TO_RELY_ON_RATIOS / (rarer + REVIEWS_TO_RELY_ON_RATIOS) : 0;
    ratios = new double[terms.features()];
    positive = 1.0 + counts.total(true);
    negative = 1.0 + counts.total(false);
    smoothing = SMOOTHING / Math.min(positive, negative);
    for (int feature = 0; feature < ratios.length; feature++) {
      boolean free = counts.rowsWith(feature) >= minReviews && terms.form(feature).learnable;
      ratios[feature] =
          free
              ? Math.log(
                  (counts.rowsWith(feature, true) / positive + smoothing)
                      / (counts.rowsWith(feature, false) / negative + smoothing))
              : Double.NaN;
    }
  }

  /** Weighs both classes equally, and all rows together as so many balanced ones would tell. */
  static LogLoss loss(Blocks<FeatureRows> rows, int groups, FeatureCounts counts) {
    double positives = (double) counts.rows(true);
    double negatives = (double) counts.rows(false);
    double total = Math.max(1, positives + negatives);
    return new LogLoss(rows, groups, 2 * negatives / total, 2 * positives / total);
  }

  boolean isFree(int feature) {
    return !Double.isNaN(ratios[feature]);
  }

  LogisticFit fit(Strength strength) {
    LogisticFit fit = new LogisticFit(terms.features());
    double negation = Formula.fitted().negation();
    for (int feature = 0; feature < ratios.length; feature++) {
      double believed = terms.believed(feature, strength.trust());
      boolean known = !Double.isNaN(believed);
      if (!known && terms.isNegated(feature)) {
        fit.tie(feature, terms.plainFeature(feature), negation);
      }
      if (isFree(feature)) {
        free(fit, feature, believed, strength);
      } else if (known) {
        fit.hold(feature, believed);
      }
    }
    return fit;
  }

  private void free(LogisticFit fit, int feature, double believed, Strength strength) {
    double reliance = 1 - strength.trust() * doubt;
    boolean word = terms.isPlainWord(feature);
    double observed = reliance * (word ? WORD_WEIGHT : PHRASE_WEIGHT) * ratios[feature];
    double expected = observed;
    double meant = word ? reliance * WORD_WEIGHT * meantRatio(feature) : 0;
    double kept = meant;
    if (!Double.isNaN(believed) && !(overturns(feature, believed) && meant * believed <= 0)) {
      double evidence = rarerShare * counts.rowsWith(feature);
      double share = evidence / (evidence + REVIEWS_TO_RIVAL_PRIOR);
      expected = believed + share * (observed - reliance * believed);
      kept = believed + share * meant / PRIOR_SAY;
    }
    fit.free(
        feature, expected, strength.penalty() / (BASE_FREEDOM + ratios[feature] * ratios[feature]));
    if (word) {
      fit.keepBeyond(feature, WORD_KEEPS * kept);
    }
  }

  /**
   * A word before "but" tends to go against its review's rating, as in "pricey but worth it". This
   * is its ratio with that allowed for.
   */
  private double meantRatio(int feature) {
    double concededInPositive = CONCESSION * counts.rowsWithHalf(feature, true) / positive;
    double concededInNegative = CONCESSION * counts.rowsWithHalf(feature, false) / negative;
    double shift = concededInNegative - concededInPositive;
    return Math.log(
        Math.max(smoothing, counts.rowsWith(feature, true) / positive + shift + smoothing)
            / Math.max(smoothing, counts.rowsWith(feature, false) / negative - shift + smoothing));
  }

  private boolean overturns(int feature, double believed) {
    double ratio = ratios[feature];
    // The error is that of an even ratio, which stays finite where one class has no review.
    double evenError = 1 / Math.sqrt(counts.rowsWith(feature) * rarerShare * (1 - rarerShare));
    return ratio * believed < 0
        && Math.abs(ratio) > Math.max(CLEAR_RATIO, CLEAR_ERRORS * evenError);
  }
}
