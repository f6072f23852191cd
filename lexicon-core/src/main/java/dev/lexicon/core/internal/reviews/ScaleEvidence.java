package dev.lexicon.core.internal.reviews;

import static dev.lexicon.core.internal.reviews.RatingScale.format;

import org.jspecify.annotations.Nullable;

/** Tells the rating scale from the ratings seen, where only one usual scale fits them. */
public final class ScaleEvidence {
  private long count;
  private long aboveFive;
  private long aboveTen;
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;
  private double outOf;
  private double otherOutOf;

  /** Notes a review's rating. */
  public void add(Rating rating) {
    if (!rating.isNumber()) {
      return;
    }
    count++;
    aboveFive += rating.value() > 5 ? 1 : 0;
    aboveTen += rating.value() > 10 ? 1 : 0;
    lowest = Math.min(lowest, rating.value());
    highest = Math.max(highest, rating.value());
    if (outOf == 0) {
      outOf = rating.outOf();
    } else if (rating.outOf() != 0 && rating.outOf() != outOf) {
      otherOutOf = rating.outOf();
    }
  }

  /** Returns whether any rating was a number. */
  public boolean any() {
    return count > 0;
  }

  /** Returns the scale; {@code usual} is the file format's own, if it has one. */
  public RatingScale scale(@Nullable RatingScale usual) {
    if (count == 0) {
      return RatingScale.STARS;
    }
    if (usual != null
        && usual.holds(Rating.number(lowest))
        && usual.holds(Rating.number(highest))) {
      return usual;
    }
    if (otherOutOf != 0) {
      return RatingScale.unclear(
          "some ratings are out of " + format(outOf) + " and some out of " + format(otherOutOf));
    }
    RatingScale told = outOf > 0 ? written() : fromRange();
    return told != null
        ? told
        : RatingScale.unclear("the ratings run from " + format(lowest) + " to " + format(highest));
  }

  private @Nullable RatingScale written() {
    return lowest < 0 || highest > outOf
        ? null
        : RatingScale.of(lowest < 1 || outOf <= 1 || outOf > 10 ? 0 : 1, outOf);
  }

  private @Nullable RatingScale fromRange() {
    if ((lowest < 0 && highest == -lowest) || (lowest == 0 && highest == 1)) {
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
