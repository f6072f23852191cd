package dev.lexicon.spark.internal.reviews;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingParser;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.ScaleEvidence;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rating column's cells. Faults are counted and thrown on the driver, since Spark would
 * try a task that threw several times over, and then wrap the message in its own.
 */
final class RatingCheck implements Serializable {
  private static final long serialVersionUID = 1L;

  private final ScaleEvidence evidence = new ScaleEvidence();
  private long texts;
  private long rated;
  private long ratedTokens;
  private long unreadable;
  private long offScale;
  private double offScaleExample = Double.POSITIVE_INFINITY;

  /** Notes a row with text, and returns its rating; none if that is missing or faulty. */
  Rating read(@Nullable String cell, @Nullable RatingScale stated) {
    texts++;
    Rating rating = cell == null ? Rating.NONE : RatingParser.parse(cell);
    if (rating == null) {
      unreadable++;
      return Rating.NONE;
    }
    if (stated != null && !stated.holds(rating)) {
      offScale++;
      offScaleExample = Math.min(offScaleExample, rating.value());
      return Rating.NONE;
    }
    if (rating.isPresent()) {
      evidence.add(rating);
      rated++;
    }
    return rating;
  }

  long ratedTokens() {
    return ratedTokens;
  }

  /** Returns what the ratings mean, or throws if they cannot be learned from. */
  RatingScale scale(String column, @Nullable RatingScale stated) {
    String subject = "the rating column \"" + column + "\"";
    String ofRows = " of the " + texts + " rows with text";
    if (unreadable > 0) {
      throw new IllegalStateException(
          subject
              + " holds something other than a rating such as 4, 4/5 or positive in "
              + unreadable
              + ofRows
              + "; make those null, or choose another column with setRatingCol");
    }
    if (offScale > 0) {
      throw new IllegalStateException(
          subject
              + " is not on the ratingScale of "
              + stated
              + " in "
              + offScale
              + ofRows
              + ", for example at "
              + offScaleExample);
    }
    if (rated == 0) {
      throw new IllegalStateException(
          subject + " holds no rating in any" + ofRows + "; adaptation needs rated reviews");
    }
    RatingScale scale = stated != null ? stated : evidence.scale(null, null);
    if (!scale.isClear()) {
      throw new IllegalStateException(
          "the scale of "
              + subject
              + " is unclear: "
              + scale.doubt()
              + ". Set it with setRatingScale(worst, best)");
    }
    return scale;
  }

  /** Adds up the checks of all rows. */
  record Total() implements Blocks.Fold<TokenizedRows, RatingCheck> {
    @Override
    public RatingCheck empty() {
      return new RatingCheck();
    }

    @Override
    public void add(RatingCheck sum, TokenizedRows batch) {
      merge(sum, batch.ratings);
      sum.ratedTokens += batch.rated.tokens().length;
    }

    @Override
    public RatingCheck merge(RatingCheck sum, RatingCheck other) {
      sum.evidence.add(other.evidence);
      sum.texts += other.texts;
      sum.rated += other.rated;
      sum.ratedTokens += other.ratedTokens;
      sum.unreadable += other.unreadable;
      sum.offScale += other.offScale;
      sum.offScaleExample = Math.min(sum.offScaleExample, other.offScaleExample);
      return sum;
    }
  }
}
