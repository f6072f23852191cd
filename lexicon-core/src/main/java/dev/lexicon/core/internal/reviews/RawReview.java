package dev.lexicon.core.internal.reviews;

import org.jspecify.annotations.Nullable;

/**
 * A review as it was read. Its text may be blank.
 *
 * @param row the number of its record, from 1; 0 if that is not known yet
 * @param file its file within a folder, or ""
 */
public record RawReview(
    String text, Rating rating, FieldValues fields, @Nullable RawDate date, long row, String file)
    implements UnparsedReview {
  /** Makes a review with no fields, date or place. */
  public RawReview(String text, Rating rating) {
    this(text, rating, FieldValues.NONE, null, 0, "");
  }

  /** Returns this review with another rating. */
  public RawReview rated(Rating other) {
    return new RawReview(text, other, fields, date, row, file);
  }

  /** Returns this review with other fields and another date. */
  public RawReview with(FieldValues otherFields, @Nullable RawDate otherDate) {
    return new RawReview(text, rating, otherFields, otherDate, row, file);
  }

  /** Returns this review at a place, unless it has one from an earlier read. */
  public RawReview at(long newRow, String newFile) {
    return row > 0 ? this : new RawReview(text, rating, fields, date, newRow, newFile);
  }

  @Override
  public RawReview parse() {
    return this;
  }

  @Override
  public int length() {
    return text.length() + fields.length();
  }
}
