package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.CorpusFormat;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the input, null or empty where it is to be recognised; and its notes.
 */
public record ReadOptions(
    @Nullable CorpusFormat format,
    @Nullable Charset charset,
    @Nullable String sheet,
    List<String> textFields,
    @Nullable String ratingField,
    List<String> fieldNames,
    KeptFields kept,
    boolean ignoreRatings,
    RatingMap ratings,
    @Nullable RatingScale scale,
    RatingScale.@Nullable Cuts cuts,
    boolean skipBrokenRecords,
    boolean backslashEscapes,
    int maxRecordLength,
    ReadNotes notes,
    boolean copying) {

  /** Returns these options with other names for the fields. */
  ReadOptions withFields(List<String> text, @Nullable String rating) {
    return new ReadOptions(
        format,
        charset,
        sheet,
        text,
        rating,
        fieldNames,
        kept,
        ignoreRatings,
        ratings,
        scale,
        cuts,
        skipBrokenRecords,
        backslashEscapes,
        maxRecordLength,
        notes,
        copying);
  }

  /**
   * Returns these options for a read that copies its input. It gives headers and blank rows too,
   * each with its {@link Original}, and reads nothing but the text.
   */
  public ReadOptions forCopying() {
    return new ReadOptions(
        format,
        charset,
        sheet,
        textFields,
        null,
        fieldNames,
        new KeptFields(List.of(), null, DateParser.ANY_ORDER),
        true,
        ratings,
        null,
        null,
        skipBrokenRecords,
        backslashEscapes,
        maxRecordLength,
        notes,
        true);
  }

  /** Returns why a rating does not fit the stated scale, or null if it does. */
  public @Nullable String offScale(Rating rating) {
    return scale == null || scale.holds(rating)
        ? null
        : "the rating "
            + RatingScale.format(rating.value())
            + (rating.outOf() > 0 ? "/" + RatingScale.format(rating.outOf()) : "")
            + " is not on the ratingScale of "
            + scale
            + (rating.value() == 0
                ? "; if 0 stands for \"not rated\", set " + RatingMap.ZERO_IS_UNRATED
                : "; widen the scale, or leave such records out with skipBrokenRecords()");
  }

  /** Returns the review made of a record's text and rating fields, or a broken record. */
  UnparsedReview review(String text, String ratingField, String file, long line) {
    if (ignoreRatings || text.isBlank()) {
      return new RawReview(text, Rating.NONE);
    }
    Rating rating = ratings.parse(ratingField);
    if (rating == null) {
      return UnparsedReview.broken(
          file,
          line,
          "expected a rating such as 4, 4/5 or positive, but found "
              + quotable(ratingField)
              + "; say what it means with ratingLabels(...) or ratingNumbers(...), or, if that"
              + " field is no rating, set ratingField(...) or ignoreRatings()");
    }
    String problem = offScale(rating);
    return problem == null
        ? new RawReview(text, rating)
        : UnparsedReview.broken(file, line, problem);
  }

  /**
   * In a shifted row the field may hold anything, so only a short plain value under a header is
   * shown.
   */
  private String quotable(String value) {
    return fieldNames.isEmpty()
            && value.matches("[\\p{L}\\d#!?*+/.,-]{1,12}")
            && !value.matches("(.*\\d){5}.*")
        ? '"' + value + '"'
        : "a value of " + value.length() + " characters";
  }
}
