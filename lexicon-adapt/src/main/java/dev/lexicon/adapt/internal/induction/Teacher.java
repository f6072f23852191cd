package dev.lexicon.adapt.internal.induction;

import dev.lexicon.core.internal.corpus.Block;

/** Labels the reviews that several judges together are sure of. */
final class Teacher {
  /**
   * A review this near to zero, in spreads, gets no label. On development data, labelling all loses
   * .002, and 0.3 does as well.
   */
  private static final double DOUBT = 0.15;

  /**
   * The most say that the corpus has beside a prior with cues. On development data an equal say
   * spoils the labels of a prior that knows the domain; no say costs them .03 where it does not.
   */
  private static final double MOST_SAY = 0.5;

  /** With so many seeded reviews on the rarer side, the corpus has half of that. */
  private static final double REVIEWS_FOR_HALF_SAY = 750;

  private final Judge judge;

  private Teacher(Judge judge) {
    this.judge = judge;
  }

  /** Takes a prior at its word, with its log odds for spreads. */
  static Teacher ofPrior(Judge prior) {
    return new Teacher(prior);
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
    double say = MOST_SAY * seeded.rarer() / (seeded.rarer() + REVIEWS_FOR_HALF_SAY);
    Judge inSpreads = prior.rescaled(0, 1 / seeded.measure(prior).spread());
    return new Teacher(judge.rescaled(0, say).plus(inSpreads).rescaled(0, 1 / (1 + say)));
  }

  /** Returns +1 or -1 for each sure review, and 0 for the doubtful and the duplicated. */
  byte[] labels(Block block) {
    double[] scores = judge.scores(block, block.tokens(), review -> !block.passedOver(review));
    byte[] labels = new byte[scores.length];
    for (int review = 0; review < labels.length; review++) {
      labels[review] = (byte) (Math.abs(scores[review]) > DOUBT ? Math.signum(scores[review]) : 0);
    }
    return labels;
  }
}
