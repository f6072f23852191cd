package dev.lexicon.core.internal.reviews;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What ratings mean, or why that is not known. */
public final class RatingScale implements Serializable {
  private static final long serialVersionUID = 1L;

  /** One to five stars. */
  public static final RatingScale STARS = of(1, 5);

  private final double lowest;
  private final double highest;
  private final @Nullable String doubt;

  private RatingScale(double lowest, double highest, @Nullable String doubt) {
    this.lowest = lowest;
    this.highest = highest;
    this.doubt = doubt;
  }

  /** Returns the scale from {@code lowest} to {@code highest}. */
  public static RatingScale of(double lowest, double highest) {
    if (!(lowest < highest && Double.isFinite(highest - lowest))) {
      throw new IllegalArgumentException(
          "ratingScale must run from a lower to a higher number, not from "
              + format(lowest)
              + " to "
              + format(highest));
    }
    return new RatingScale(lowest, highest, null);
  }

  /** Returns a scale that refuses to interpret numbers, for the given reason. */
  static RatingScale unclear(String reason) {
    return new RatingScale(0, 0, reason);
  }

  public boolean isClear() {
    return doubt == null;
  }

  /** Returns why it is not clear what a number means, or null if it is. */
  public @Nullable String doubt() {
    return doubt;
  }

  /** Throws if it is not clear what a number means. */
  public void requireClear() {
    if (doubt != null) {
      throw new IllegalStateException(
          "The rating scale is unclear: "
              + doubt
              + ". Set it with Corpus.from(...).ratingScale(lowest, highest).read()");
    }
  }

  /** Returns +1, -1, or 0 for the middle and for no rating. */
  public int sign(Rating rating) {
    return rating.isNumber() ? sign(rating.value()) : (int) rating.value();
  }

  /** Returns +1 above three fifths of the scale, -1 below two fifths, and 0 between. */
  public int sign(double rating) {
    requireClear();
    double fifths = 5 * (rating - lowest) / (highest - lowest);
    return fifths > 3 + 1e-9 ? 1 : fifths < 2 - 1e-9 ? -1 : 0;
  }

  /** Returns whether a rating is no number, or one on this scale. */
  public boolean holds(Rating rating) {
    return !rating.isNumber()
        || (rating.value() >= lowest
            && rating.value() <= highest
            && (rating.outOf() == 0 || rating.outOf() == highest));
  }

  static String format(double number) {
    return number == (int) number ? Integer.toString((int) number) : Double.toString(number);
  }

  @Override
  public String toString() {
    return isClear() ? format(lowest) + " to " + format(highest) : "unclear";
  }
}
