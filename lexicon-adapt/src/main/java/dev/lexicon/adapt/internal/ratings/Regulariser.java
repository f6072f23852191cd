package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureCounts;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;

/**
 * What is expected of each weight before the fit. An opinion stays near its believed polarity, and
 * keeps its sign. A cue is drawn to the prior's weight, blended with its own log ratio; the more
 * lopsided that ratio, the freer it is to move.
 */
final class Regulariser {
  /**
   * The two settings that are tuned.
   *
   * @param penalty how firmly weights are drawn to what is expected
   * @param trust what the weights of the prior's cues are multiplied by
   */
  record Strength(double penalty, double trust) {}

  // What a unit of log ratio is expected to weigh. These and the numbers below were the best on
  // development splits of three domains.
  private static final double CUE_PER_RATIO = 2;
  private static final double OPINION_PER_RATIO = 4;

  /** The freedom of a term whose ratio is even. */
  private static final double BASE_FREEDOM = 0.4;

  /** At this many reviews of the rarer class, a term's ratio counts half against its prior. */
  private static final double REVIEWS_TO_RIVAL_PRIOR = 20;

  /** At this many reviews of the rarer class, ratios count half beside a prior. */
  private static final double REVIEWS_TO_RELY_ON_RATIOS = 300;

  /** Retraining never wears an opinion down past this, where it would stop deciding a label. */
  private static final double WORN = 0.2;

  /**
   * Nor does one fit take more than this off a grade, or "outstanding" would read weaker than
   * "good".
   */
  private static final double FALL = 0.3;

  /** Nor does it multiply a grade by more than this, or "bland" would read as badly as "vile". */
  private static final double RISE = 1.5;

  private final TermSet terms;
  private final Formula formula;
  private final LogRatios ratios;
  private final Purpose purpose;
  private final boolean graded;
  private final double doubt;
  private final double[] logRatios;
  private final boolean[] free;

  Regulariser(TermSet terms, FeatureCounts counts, Prior prior, int minReviews, Purpose purpose) {
    this.purpose = purpose;
    graded = prior.graded;
    this.terms = terms;
    formula = prior.formula;
    ratios = new LogRatios(counts);
    double rarer = (double) counts.rowsOfRarerClass();
    doubt =
        prior.beliefs().isEmpty()
            ? 0
            : REVIEWS_TO_RELY_ON_RATIOS / (rarer + REVIEWS_TO_RELY_ON_RATIOS);
    free = new boolean[terms.features()];
    logRatios = new double[free.length];
    for (int feature = 0; feature < free.length; feature++) {
      free[feature] = counts.rowsWith(feature) >= minReviews && terms.get(feature).listed;
      logRatios[feature] = free[feature] ? ratios.of(feature) : 0;
    }
  }

  /** Weighs both classes equally, and all rows together as so many balanced ones would tell. */
  static LogLoss loss(Blocks<FeatureRows> rows, int groups, FeatureCounts counts) {
    double positives = (double) counts.rows(true);
    double negatives = (double) counts.rows(false);
    double total = Math.max(1, positives + negatives);
    return new LogLoss(rows, groups, 2 * negatives / total, 2 * positives / total);
  }

  /** Returns how firmly a weight with some log ratio is held. */
  static double penalty(double base, double ratio) {
    return base / (BASE_FREEDOM + ratio * ratio);
  }

  LogisticFit fit(Strength strength) {
    LogisticFit fit = new LogisticFit(terms.features());
    for (int feature = 0; feature < free.length; feature++) {
      Candidate form = terms.get(feature);
      boolean judged = form.isOpinion() || purpose.keepsAsListed(form.belief);
      double believed = formula.scale() * form.believed() * (judged ? 1 : strength.trust());
      boolean known = !Double.isNaN(believed);
      if (!known && terms.followsPlainForm(feature)) {
        fit.tie(feature, feature - 1, formula.negation());
      }
      if (!free[feature] || (judged && believed == 0)) {
        fit.hold(feature, known ? believed : 0);
      } else if (judged) {
        freeOpinion(fit, feature, form.believed(), strength);
      } else {
        freeCue(fit, feature, believed, strength);
      }
    }
    return fit;
  }

  private void freeOpinion(LogisticFit fit, int feature, double believed, Strength strength) {
    double leeway = purpose.leeway();
    // A list of ±1 gives only signs, so the strengths start from the middle.
    double size = graded || Math.abs(believed) < 1 ? Math.abs(believed) : 1 / leeway;
    double least = Math.max(Math.max(size / leeway, size - FALL), Math.min(size, WORN));
    double most = Math.min(1, size * Math.min(leeway, RISE));
    double unit = Math.copySign(formula.scale(), believed);
    double ratio = ratios.meant(feature);
    double expected = unit * size + say(feature) * (OPINION_PER_RATIO * ratio - unit * size);
    fit.free(feature, expected, penalty(strength.penalty(), ratio));
    fit.keepBetween(feature, unit * least, unit * most);
  }

  /** Returns how much a term's own ratio counts against its prior, from 0 to 1. */
  private double say(int feature) {
    return ratios.evidence(feature) / (ratios.evidence(feature) + REVIEWS_TO_RIVAL_PRIOR);
  }

  private void freeCue(LogisticFit fit, int feature, double believed, Strength strength) {
    double reliance = 1 - strength.trust() * doubt;
    double ratio = logRatios[feature];
    double expected = reliance * CUE_PER_RATIO * ratio;
    if (!Double.isNaN(believed)) {
      expected = believed + say(feature) * (expected - reliance * believed);
    }
    fit.free(feature, expected, penalty(strength.penalty(), ratio));
  }
}
