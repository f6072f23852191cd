package dev.lexicon.core;

import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReadOptions;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.reviews.UnparsedReview;
import java.util.Iterator;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The caller's own reviews as a source. */
final class ReviewStream implements ReviewSource {
  private final Stream<Review> stream;
  private final Iterator<Review> reviews;
  private final ReadOptions options;
  private long position;

  ReviewStream(Stream<Review> stream, ReadOptions options) {
    this.stream = stream;
    this.reviews = stream.iterator();
    this.options = options;
  }

  @Override
  public @Nullable UnparsedReview next() {
    if (!reviews.hasNext()) {
      return null;
    }
    position++;
    RawReview review = Objects.requireNonNull(reviews.next(), "a review is null").raw();
    if (review.text().length() > options.maxRecordLength()) {
      throw new IllegalArgumentException(
          "review "
              + position
              + " is longer than the limit of "
              + options.maxRecordLength()
              + " characters; maxRecordLength(...) raises the limit");
    }
    if (options.ignoreRatings()) {
      return Review.of(review.text()).raw();
    }
    Rating rating = options.ratings().apply(review.rating());
    String problem = options.offScale(rating);
    return problem == null
        ? new RawReview(review.text(), rating)
        : UnparsedReview.broken("review " + position, 0, problem);
  }

  @Override
  public boolean staysOnCallingThread() {
    return true;
  }

  @Override
  public void close() {
    stream.close();
  }
}
