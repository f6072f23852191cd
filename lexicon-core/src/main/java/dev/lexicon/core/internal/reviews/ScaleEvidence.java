package dev.lexicon.core.internal.reviews;

import static dev.lexicon.core.internal.reviews.RatingScale.format;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Tells the rating scale from the ratings seen, where only one usual scale fits them. */
public final class ScaleEvidence implements Serializable {
  private static final long serialVersionUID = 1L;

  /** So many falls from a 5, with nothing higher between them, do not happen on a longer scale. */
  private static final int FALLS_OF_STARS = 30;

  private static final String STATE_IT =
      "Set it with Corpus.from(...).ratingScale(worst, best).read()";

  private long count;
  private long belowZero;
  private long zeros;
  private long aboveFive;
  private long aboveTen;
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;
  private double outOf;
  private double otherOutOf;
  private boolean afterFive;
  private long fallsFromFive;
  private boolean stretchOfStars;

  /** Notes a review's rating. */
  public void add(Rating rating) {
    if (!rating.isNumber()) {
      return;
    }
    count++;
    belowZero += rating.value() < 0 ? 1 : 0;
    zeros += rating.value() == 0 ? 1 : 0;
    aboveFive += rating.value() > 5 ? 1 : 0;
    aboveTen += rating.value() > 10 ? 1 : 0;
    lowest = Math.min(lowest, rating.value());
    highest = Math.max(highest, rating.value());
    addOutOf(rating.outOf());
    fallsFromFive =
        rating.value() > 5 ? 0 : fallsFromFive + (afterFive && rating.value() < 5 ? 1 : 0);
    afterFive = rating.value() == 5;
    stretchOfStars |= fallsFromFive >= FALLS_OF_STARS;
  }

  /** Notes all that was seen in another part of the corpus. */
  public void add(ScaleEvidence other) {
    count += other.count;
    stretchOfStars |= other.stretchOfStars;
    belowZero += other.belowZero;
    zeros += other.zeros;
    aboveFive += other.aboveFive;
    aboveTen += other.aboveTen;
    lowest = Math.min(lowest, other.lowest);
    highest = Math.max(highest, other.highest);
    addOutOf(other.outOf);
    addOutOf(other.otherOutOf);
  }

  private void addOutOf(double written) {
    if (outOf == 0) {
      outOf = written;
    } else if (written != 0 && written != outOf) {
      otherOutOf = written;
    }
  }

  /** Returns whether any rating was a number. */
  public boolean any() {
    return count > 0;
  }

  /** Returns the scale; {@code usual} is the file format's own, if it has one. */
  public RatingScale scale(@Nullable RatingScale usual, RatingScale.@Nullable Cuts cuts) {
    if (count == 0) {
      return RatingScale.STARS;
    }
    if (usual != null
        && cuts == null
        && usual.holds(Rating.number(lowest))
        && usual.holds(Rating.number(highest))) {
      return usual;
    }
    if (otherOutOf != 0) {
      return RatingScale.unclear(
          "some ratings are out of " + format(outOf) + " and some out of " + format(otherOutOf),
          STATE_IT);
    }
    if (stretchOfStars && highest > 5) {
      return RatingScale.unclear(
          "a long stretch of the ratings stops at 5 and others go up to "
              + format(highest)
              + ", as when two exports are joined",
          STATE_IT);
    }
    if (cuts != null) {
      return RatingScale.spanning(lowest, highest, cuts);
    }
    RatingScale told = outOf > 0 ? written() : fromRange();
    return told != null
        ? told
        : RatingScale.unclear(
            "the ratings run from " + format(lowest) + " to " + format(highest), STATE_IT);
  }

  private @Nullable RatingScale written() {
    return lowest < 0 || highest > outOf
        ? null
        : RatingScale.of(lowest < 1 || outOf <= 1 || outOf > 10 ? 0 : 1, outOf);
  }

  private @Nullable RatingScale fromRange() {
    // A rare -1 beside 0 and 1 may stand for "no label", and 0 for negative.
    if ((lowest < 0 && highest == -lowest && belowZero * 10 >= zeros)
        || (lowest == 0 && highest == 1)) {
      return RatingScale.of(lowest, highest);
    }
    // With a 0 it could be 0 to 5, or stars where 0 stands for no rating.
    if (highest == 5 && lowest >= 1) {
      return RatingScale.STARS;
    }
    // A few mistyped tens among stars must not make four stars negative.
    if (highest == 10 && lowest >= 0 && lowest <= 5 && aboveFive * 20 >= count) {
      return RatingScale.of(lowest < 1 ? 0 : 1, 10);
    }
    if (highest == 100 && lowest >= 0 && lowest <= 10 && aboveTen * 20 >= count) {
      return RatingScale.of(0, 100);
    }
    return null;
  }
}
