package dev.lexicon.core;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RawDate;
import dev.lexicon.core.internal.reviews.RawReview;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A text, with a rating, a label or neither, and perhaps a date and fields such as its product.
 * Immutable. Two reviews are equal if all these are; their {@link #row} and {@link #file} may
 * differ.
 */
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

  /**
   * Returns the number of its record in what was read, from 1, or nothing if it has been in no
   * corpus. Empty, broken and skipped records have their numbers too, so that results can be joined
   * back to an export. A table's first record is the row under its header; in a file of plain or
   * labelled lines it is the line number. In a folder, each {@link #file} counts from 1. A review
   * that goes from one corpus into another keeps its number.
   */
  public OptionalLong row() {
    return raw.row() > 0 ? OptionalLong.of(raw.row()) : OptionalLong.empty();
  }

  /** Returns its file's path within the folder that was read, if a folder was: "2024/may.csv". */
  public Optional<String> file() {
    return filled(raw.file());
  }

  /** Returns the date, if it has one. */
  public Optional<LocalDate> date() {
    return Optional.ofNullable(raw.date()).map(RawDate::dayFirst);
  }

  /**
   * Returns a field's value without the spaces around it, or nothing if it is missing or blank. The
   * name's letter case and punctuation do not matter.
   */
  public Optional<String> field(String name) {
    return filled(raw.fields().get(Objects.requireNonNull(name, "name")));
  }

  /** Returns the fields that have a value, named and ordered as the caller gave them. */
  public Map<String, String> fields() {
    return raw.fields().asMap();
  }

  /** Returns this review with a date. */
  public Review withDate(LocalDate date) {
    return new Review(raw.with(raw.fields(), RawDate.of(Objects.requireNonNull(date, "date"))));
  }

  /** Returns this review with a field added or replaced. A null or blank value is none. */
  public Review withField(String name, @Nullable String value) {
    Checks.notBlank("a field's name", name);
    return new Review(
        raw.with(raw.fields().with(name, Objects.requireNonNullElse(value, "")), raw.date()));
  }

  private static Optional<String> filled(String value) {
    return value.isEmpty() ? Optional.empty() : Optional.of(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Review that
        && text().equals(that.text())
        && raw.rating().equals(that.raw.rating())
        && date().equals(that.date())
        && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return Objects.hash(text(), raw.rating(), date(), fields());
  }

  /** Leaves the text and the fields out, since this may end up in a log. */
  @Override
  public String toString() {
    return "Review["
        + text().length()
        + " characters"
        + (rating().isPresent() ? ", rated " + rating().getAsDouble() : "")
        + (label().isPresent() ? ", " + label().get() : "")
        + date().map(date -> ", " + date).orElse("")
        + "]";
  }
}
