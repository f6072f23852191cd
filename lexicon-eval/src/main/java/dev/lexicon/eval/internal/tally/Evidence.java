package dev.lexicon.eval.internal.tally;

import dev.lexicon.eval.internal.stats.Binomial;

/**
 * Whether some reviews make a complaint more or less often than the others of their strata.
 *
 * <p>Given a stratum's totals, the count inside is hypergeometric, which is a sum of independent
 * trials. So by Hoeffding's theorem a binomial with the same mean bounds the tail of any sum of
 * strata, however small the counts are. That mean is shared out by reviews or by exposure,
 * whichever makes the count less surprising.
 */
final class Evidence {
  /** The fewest reviews on each side of a comparison. */
  static final int MIN_REVIEWS = 20;

  /** The part of the level that goes to finding the worse, which matters more than the better. */
  private static final double FOR_WORSE = 0.8;

  /** A smaller ratio of two shares is not worth a line, however sure it is. */
  private static final double MIN_RATIO = 1.3;

  /**
   * Some reviews.
   *
   * @param exposure how much else they say, which alone would bring more complaints of any kind
   */
  record Sample(long reviews, long complaining, double exposure) {
    static final Sample EMPTY = new Sample(0, 0, 0);

    Sample plus(Sample other) {
      return new Sample(
          reviews + other.reviews, complaining + other.complaining, exposure + other.exposure);
    }

    Sample minus(Sample other) {
      return new Sample(
          reviews - other.reviews, complaining - other.complaining, exposure - other.exposure);
    }
  }

  long reviews;
  long complaining;

  private long otherReviews;
  private long trials;
  private double byReviews;
  private double byExposure;
  private double weight;

  /** Adds a stratum, unless it lies wholly inside or outside and so tells nothing. */
  Evidence add(Sample inside, Sample whole) {
    if (inside.reviews > 0 && inside.reviews < whole.reviews) {
      double part = inside.reviews / (double) whole.reviews;

      reviews += inside.reviews;
      otherReviews += whole.reviews - inside.reviews;
      complaining += inside.complaining;
      trials += Math.min(inside.reviews, whole.complaining);
      byReviews += (double) whole.complaining * part;
      byExposure += (double) whole.complaining * inside.exposure / whole.exposure;
      weight += (double) inside.reviews * (1 - part);
    }
    return this;
  }

  boolean isEnough() {
    return reviews >= MIN_REVIEWS && otherReviews >= MIN_REVIEWS;
  }

  boolean isWorse() {
    return excess() > 0;
  }

  /** Returns the number of complaints beyond those expected; below 0 if they are fewer. */
  double excess() {
    return (double) complaining - byReviews;
  }

  /** Returns the others' share, by Mantel and Haenszel's difference where there are strata. */
  double usual() {
    return Math.max(0, Math.min(1, share() - excess() / weight));
  }

  /** Returns by how much the two shares differ beyond what exposure explains; perhaps below 0. */
  private double gap() {
    return (isWorse() ? 1 : -1) * ((double) complaining - expected()) / weight;
  }

  /** Returns the logarithm of the two-sided p-value, or 0 if the gap is too small to matter. */
  double logP() {
    double lower = isWorse() ? share() - gap() : share();
    if (gap() <= 0 || gap() < (MIN_RATIO - 1) * lower) {
      return 0;
    }
    double rate = Math.min(1 - 1e-12, expected() / (double) trials);
    // Hoeffding's bound holds from one beyond the mean.
    if (Math.abs((double) complaining - rate * (double) trials) < 1) {
      return 0;
    }
    return isWorse()
        ? Binomial.logTail(complaining, trials, rate) - StrictMath.log(FOR_WORSE)
        : Binomial.logTail(trials - complaining, trials, 1 - rate) - StrictMath.log(1 - FOR_WORSE);
  }

  private double share() {
    return complaining / (double) reviews;
  }

  private double expected() {
    return isWorse() ? Math.max(byReviews, byExposure) : Math.min(byReviews, byExposure);
  }
}
