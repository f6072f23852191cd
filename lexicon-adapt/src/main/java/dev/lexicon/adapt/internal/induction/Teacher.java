package dev.lexicon.adapt.internal.induction;

import dev.lexicon.core.internal.corpus.Block;

/** Labels the reviews that several judges together are sure of. */
final class Teacher {
  /** A review this near to zero, in spreads, gets no label. */
  private static final double DOUBT = 0.15;

  /** The spread of a good lexicon's log odds, for when the seeds are too few to measure it. */
  private static final double USUAL_SPREAD = 2;

  /** With many seeded reviews, the corpus has this much say beside a fitted prior's 1. */
  private static final double CORPUS_SAY = 0.8;

  /** With so many on the rarer side, it has half of that. */
  private static final double REVIEWS_FOR_HALF_SAY = 1500;

  private final Judge judge;

  private Teacher(Judge judge) {
    this.judge = judge;
  }

  /** Takes a prior at its word. */
  static Teacher ofPrior(Judge prior) {
    return new Teacher(prior.rescaled(0, 1 / USUAL_SPREAD));
  }

  /** Takes a judge whose zero and scale mean nothing, and finds both from the seeds. */
  static Teacher calibrated(Judge judge, SeededReviews seeded) {
    Separation separation = seeded.measure(judge);
    return new Teacher(judge.rescaled(separation.zero(), 1 / separation.spread()));
  }

  /**
   * Adds a prior that was fitted to ratings. Its zero is kept, since it knows better than seeds.
   */
  Teacher beside(Judge prior, SeededReviews seeded) {
    double say = CORPUS_SAY * seeded.rarer() / (seeded.rarer() + REVIEWS_FOR_HALF_SAY);
    Judge inSpreads = prior.rescaled(0, 1 / seeded.measure(prior).spread());
    return new Teacher(judge.rescaled(0, say).plus(inSpreads).rescaled(0, 1 / (1 + say)));
  }

  /** Returns +1 or -1 for each sure review, and 0 for the doubtful and the duplicated. */
  byte[] labels(Block block) {
    double[] scores = judge.scores(block, block.tokens(), review -> !block.duplicate(review));
    byte[] labels = new byte[scores.length];
    for (int review = 0; review < labels.length; review++) {
      labels[review] = (byte) (Math.abs(scores[review]) > DOUBT ? Math.signum(scores[review]) : 0);
    }
    return labels;
  }
}
