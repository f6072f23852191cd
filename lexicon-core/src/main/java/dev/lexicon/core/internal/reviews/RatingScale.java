package dev.lexicon.core.internal.reviews;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What ratings mean, or why that is not known.
 *
 * @param cuts null for the scale's fifths
 * @param doubt why it is not clear what a number means, or null if it is
 */
public record RatingScale(
    double worst, double best, @Nullable Cuts cuts, @Nullable String doubt, String remedy)
    implements Serializable {
  /** One to five stars. */
  public static final RatingScale STARS = of(1, 5);

  /** The last rating that is negative and the first that is positive, from worst to best. */
  public record Cuts(double negative, double positive) implements Serializable {
    /** Checks that they differ. */
    public Cuts {
      requireDistinct("ratingCuts", negative, positive);
    }

    boolean backwards() {
      return negative > positive;
    }

    int sign(double rating) {
      double way = backwards() ? -1 : 1;
      return way * rating >= way * positive ? 1 : way * rating <= way * negative ? -1 : 0;
    }

    @Override
    public String toString() {
      return "negative up to " + format(negative) + ", positive from " + format(positive);
    }
  }

  /** Returns the scale from {@code worst} to {@code best}, which may be the smaller number. */
  public static RatingScale of(double worst, double best) {
    requireDistinct("ratingScale", worst, best);
    return new RatingScale(worst, best, null, null, "");
  }

  private static void requireDistinct(String setting, double first, double second) {
    if (first == second || !Double.isFinite(second - first)) {
      throw new IllegalArgumentException(
          setting
              + " needs two different, finite numbers, not "
              + format(first)
              + " and "
              + format(second));
    }
  }

  /** Returns the scale that some cuts and the lowest and highest rating seen span. */
  static RatingScale spanning(double lowest, double highest, Cuts cuts) {
    double low = Math.min(lowest, Math.min(cuts.negative(), cuts.positive()));
    double high = Math.max(highest, Math.max(cuts.negative(), cuts.positive()));
    return (cuts.backwards() ? of(high, low) : of(low, high)).cutAt(cuts);
  }

  /** Returns a scale that refuses to interpret numbers, for the given reason. */
  static RatingScale unclear(String reason, String remedy) {
    return new RatingScale(0, 0, null, reason, remedy);
  }

  /** Returns this scale with cuts in place of its fifths. */
  public RatingScale cutAt(Cuts stated) {
    if (stated.backwards() != worst > best
        || !holds(Rating.number(stated.negative()))
        || !holds(Rating.number(stated.positive()))) {
      throw new IllegalStateException(
          "ratingCuts (" + stated + ") must lie on the ratingScale, which runs from " + this);
    }
    return new RatingScale(worst, best, stated, null, "");
  }

  public boolean isClear() {
    return doubt == null;
  }

  /** Throws if it is not clear what a number means. */
  public void requireClear() {
    if (doubt != null) {
      throw new IllegalStateException("The rating scale is unclear: " + doubt + ". " + remedy);
    }
  }

  /** Returns +1, -1, or 0 for the middle and for no rating. */
  public int sign(Rating rating) {
    return rating.isNumber() ? sign(rating.value()) : (int) rating.value();
  }

  /** Returns +1, -1 or 0: by the cuts, or else for the best two fifths, the worst two, the rest. */
  public int sign(double rating) {
    requireClear();
    if (cuts != null) {
      return cuts.sign(rating);
    }
    double fifths = 5 * (rating - worst) / (best - worst);
    return fifths > 3 + 1e-9 ? 1 : fifths < 2 - 1e-9 ? -1 : 0;
  }

  /** Returns whether a rating is no number, or one on this scale. */
  public boolean holds(Rating rating) {
    double highest = Math.max(worst, best);
    return !rating.isNumber()
        || (rating.value() >= Math.min(worst, best)
            && rating.value() <= highest
            && (rating.outOf() == 0 || rating.outOf() == highest));
  }

  static String format(double number) {
    return number == (int) number ? Integer.toString((int) number) : Double.toString(number);
  }

  @Override
  public String toString() {
    if (!isClear()) {
      return "unclear";
    }
    return format(worst)
        + (worst > best ? " (worst) to " + format(best) + " (best)" : " to " + format(best))
        + (cuts == null ? "" : " (" + cuts + ")");
  }
}
