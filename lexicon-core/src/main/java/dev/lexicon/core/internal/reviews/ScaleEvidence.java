package dev.lexicon.core.internal.reviews;

import static dev.lexicon.core.internal.reviews.RatingScale.format;

import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells the rating scale from the ratings seen, where only one usual scale fits them. */
public final class ScaleEvidence implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final String STATE_IT = "set it with Corpus.from(...).ratingScale(worst, best)";

  /** The remedy for two scales in one corpus. */
  static final String SEPARATE_THEM =
      "Read the parts one by one, or convert them to one scale; if they do share one, " + STATE_IT;

  /** The upper ends of the bands in which ratings are counted; one more holds the rest. */
  private static final double[] BANDS = {0, 3.5, 4.5, 5, 7.5, 8.5, 10, 60};

  private static final int FALLS_AT_AN_END = 4;

  private final long[] inBand = new long[BANDS.length + 1];
  private long count;
  private long belowZero;
  private long zeros;
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;
  private double highestBare = Double.NEGATIVE_INFINITY;
  private double outOf;
  private double otherOutOf;
  private boolean afterFive;
  private long fallsFromFive;
  private long mostFalls;
  private long fallsAtStart;

  /** Notes a review's rating. */
  public void add(Rating rating) {
    if (!rating.isNumber()) {
      return;
    }
    count++;
    belowZero += rating.value() < 0 ? 1 : 0;
    zeros += rating.value() == 0 ? 1 : 0;
    int band = 0;
    while (band < BANDS.length && rating.value() > BANDS[band]) {
      band++;
    }
    inBand[band]++;
    highestBare = rating.outOf() == 0 ? Math.max(highestBare, rating.value()) : highestBare;
    lowest = Math.min(lowest, rating.value());
    highest = Math.max(highest, rating.value());
    addOutOf(rating.outOf());
    fallsFromFive =
        rating.value() > 5 ? 0 : fallsFromFive + (afterFive && rating.value() < 5 ? 1 : 0);
    fallsAtStart = highest > 5 ? fallsAtStart : fallsFromFive;
    afterFive = rating.value() == 5;
    mostFalls = Math.max(mostFalls, fallsFromFive);
  }

  /** Notes all that was seen in another part of the corpus. */
  public void add(ScaleEvidence other) {
    count += other.count;
    mostFalls = Math.max(mostFalls, other.mostFalls);
    belowZero += other.belowZero;
    zeros += other.zeros;
    Arrays.setAll(inBand, band -> inBand[band] + other.inBand[band]);
    highestBare = Math.max(highestBare, other.highestBare);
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
    String mixture = mixture();
    if (mixture != null) {
      return RatingScale.unclear(mixture, SEPARATE_THEM);
    }
    if (cuts != null) {
      return RatingScale.spanning(lowest, highest, cuts);
    }
    RatingScale told = outOf > 0 ? written() : fromRange();
    if (told != null) {
      return told;
    }
    return RatingScale.unclear(
        "the ratings run from " + format(lowest) + " to " + format(highest),
        lowest == 0 && highest > 2
            ? "If 0 stands for \"not rated\", set "
                + RatingMap.ZERO_IS_UNRATED
                + "; if the scale starts there, "
                + STATE_IT
            : "If you know the scale, "
                + STATE_IT
                + ", or say what each value means with ratingLabels(...)");
  }

  /** Returns a scale by which to compare two fields, from a sample that may lack its ends. */
  RatingScale likeliestScale() {
    if (count == 0 || (lowest >= -1 && lowest < 0 && highest <= 1)) {
      return RatingScale.of(-1, 1);
    }
    if (lowest >= 0.5 && highest > 1 && highest <= 5) {
      return RatingScale.STARS;
    }
    return RatingScale.of(Math.min(0, lowest), Math.max(highest > 5 ? 10 : 1, highest));
  }

  /** Returns what shows that the ratings are on two scales, or null. */
  private @Nullable String mixture() {
    if (otherOutOf != 0) {
      return "some ratings are out of " + format(outOf) + " and some out of " + format(otherOutOf);
    }
    if (outOf > 5 && highestBare >= 0 && 2 * highestBare <= outOf) {
      return "some ratings are out of "
          + format(outOf)
          + " and the others stop at "
          + format(highestBare);
    }
    if (highest <= 5 || highestBare < 0) {
      return null;
    }
    // On a longer scale, a higher rating soon comes between falls from 5. A long file has more
    // stretches in which it may not, but only two ends.
    if (mostFalls > 2 + Math.log((double) count) / Math.log(2)
        || Math.max(fallsAtStart, fallsFromFive) >= FALLS_AT_AN_END) {
      return "a long stretch of the ratings stops at 5 and others go up to "
          + format(highest)
          + ", as when two exports are joined";
    }
    long fives = between(4.5, 5);
    long justAbove = between(5, 7.5);
    // A handful of rows cannot outnumber anything, but may show a gap above the stars.
    if ((outnumber(fives, justAbove) && fives > between(7.5, 8.5))
        || (fives > 0 && between(3.5, 5) >= 2 + 3 * justAbove && highest <= 10)) {
      return "the ratings go up to "
          + format(highest)
          + ", but 4 and 5 are commoner than 6 and 7, as when stars are mixed in";
    }
    return highest > 60 && outnumber(between(0, 10), between(10, 60))
        ? "the ratings go up to "
            + format(highest)
            + ", but crowd below 10, as when two scales are mixed"
        : null;
  }

  /** Returns whether one count exceeds another by more than chance. */
  private static boolean outnumber(long many, long few) {
    return many - few > 2 * Math.sqrt((double) (many + few));
  }

  /** Counts the ratings above the end of one band, up to the end of another or of all. */
  private long between(double above, double upTo) {
    long sum = 0;
    for (int band = 1; band < inBand.length; band++) {
      sum += BANDS[band - 1] >= above && BANDS[band - 1] < upTo ? inBand[band] : 0;
    }
    return sum;
  }

  private @Nullable RatingScale written() {
    // 0/5 may stand for "not rated", and would move 2/5 to the middle.
    if (lowest < 0 || highest > outOf || (lowest == 0 && outOf > 1 && outOf <= 5)) {
      return null;
    }
    return outOf == 10
        ? tens()
        : RatingScale.of(outOf <= 1 || outOf > 10 ? 0 : Math.min(1, lowest), outOf);
  }

  /** A stray 0 among marks from 1 to 10 must not move every 4 to the middle. */
  private RatingScale tens() {
    RatingScale scale = RatingScale.of(lowest < 1 ? 0 : 1, 10);
    return lowest < 1 && zeros * 20 < count ? scale.cutAt(new RatingScale.Cuts(4.5, 6.5)) : scale;
  }

  private @Nullable RatingScale fromRange() {
    // A rare -1 beside 0 and 1 may stand for "no label", and 0 for negative.
    if ((lowest < 0 && highest == -lowest && belowZero * 10 >= zeros)
        || (lowest == 0 && highest == 1)) {
      return RatingScale.of(lowest, highest);
    }
    // With a 0 it could be 0 to 5, or stars where 0 stands for no rating.
    if (highest == 5 && (lowest >= 1 || lowest == 0.5)) {
      return RatingScale.of(Math.min(1, lowest), 5);
    }
    // A few mistyped tens among stars must not make four stars negative.
    if (highest == 10 && lowest >= 0 && lowest <= 5 && between(5, highest) * 20 >= count) {
      return tens();
    }
    if (highest == 100 && lowest >= 0 && lowest <= 10 && between(10, highest) * 20 >= count) {
      return RatingScale.of(0, 100);
    }
    return null;
  }
}
