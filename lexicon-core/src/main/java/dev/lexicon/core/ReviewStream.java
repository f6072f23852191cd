package dev.lexicon.core;

import dev.lexicon.core.internal.reviews.FieldValues;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReadOptions;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.reviews.UnparsedReview;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The caller's own reviews as a source. */
final class ReviewStream implements ReviewSource {
  private final Stream<Review> stream;
  private final Iterator<Review> reviews;
  private final ReadOptions options;
  private long position;
  private List<String> names = List.of();
  private int[] kept = {};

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
    Rating rating =
        options.ignoreRatings() ? Rating.NONE : options.ratings().apply(review.rating());
    String problem = options.offScale(rating);
    if (problem != null) {
      return UnparsedReview.broken("review " + position, 0, problem);
    }
    if (options.kept().isEmpty()) {
      return review.rated(rating);
    }
    FieldValues fields = review.fields();
    if (kept.length == 0 || !fields.names().equals(names)) {
      names = fields.names();
      kept = options.kept().find(names);
    }
    return options
        .kept()
        .addTo(review.rated(rating), kept, fields.values()::get, "review " + position, 0);
  }

  @Override
  public long row() {
    return position;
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
