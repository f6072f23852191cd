package dev.lexicon.core;

import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RawReview;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A text, with a rating, a label or neither. Immutable. */
public final class Review {
  private final RawReview raw;

  Review(RawReview raw) {
    this.raw = raw;
  }

  private Review(String text, Rating rating) {
    this(new RawReview(Objects.requireNonNull(text, "text"), rating));
  }

  /** Returns a review without a rating. */
  public static Review of(String text) {
    return new Review(text, Rating.NONE);
  }

  /** Returns a review with a rating, on the scale of the corpus that it goes into. */
  public static Review rated(String text, double rating) {
    if (!Double.isFinite(rating)) {
      throw new IllegalArgumentException(
          "rating must be finite, not " + rating + "; Review.of(text) has no rating");
    }
    return new Review(text, Rating.number(rating));
  }

  /** Returns a review that is known to be positive, negative or neutral. */
  public static Review labelled(String text, Label label) {
    if (Objects.requireNonNull(label, "label") == Label.NO_EVIDENCE) {
      throw new IllegalArgumentException(
          "label must be POSITIVE, NEGATIVE or NEUTRAL; Review.of(text) has no label");
    }
    return new Review(text, ratingOf(label));
  }

  static Rating ratingOf(Label label) {
    return switch (label) {
      case POSITIVE -> Rating.label(1);
      case NEGATIVE -> Rating.label(-1);
      case NEUTRAL -> Rating.label(0);
      case NO_EVIDENCE -> Rating.NONE;
    };
  }

  static Label labelOf(int sign) {
    return sign > 0 ? Label.POSITIVE : sign < 0 ? Label.NEGATIVE : Label.NEUTRAL;
  }

  RawReview raw() {
    return raw;
  }

  /** Returns the text as it was given. */
  public String text() {
    return raw.text();
  }

  /** Returns the rating, if it has one. */
  public OptionalDouble rating() {
    Rating rating = raw.rating();
    return rating.isNumber() ? OptionalDouble.of(rating.value()) : OptionalDouble.empty();
  }

  /** Returns the label, if it was given one. {@link Corpus#label} also interprets a rating. */
  public Optional<Label> label() {
    Rating rating = raw.rating();
    return rating.isLabel() ? Optional.of(labelOf((int) rating.value())) : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Review that && raw.equals(that.raw);
  }

  @Override
  public int hashCode() {
    return raw.hashCode();
  }

  /** Leaves the text out, since this may end up in a log. */
  @Override
  public String toString() {
    return "Review["
        + text().length()
        + " characters"
        + (rating().isPresent() ? ", rated " + rating().getAsDouble() : "")
        + (label().isPresent() ? ", " + label().get() : "")
        + "]";
  }
}
