package dev.lexicon.core.corpus;

import dev.lexicon.core.internal.language.LanguageShares;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * What a read found. Each review counts in exactly one of {@code positive}, {@code negative},
 * {@code middle}, {@code unclear}, {@code unrated} and {@code duplicates}.
 *
 * @param positive reviews with a high rating or a positive label
 * @param negative reviews with a low rating or a negative label
 * @param middle reviews rated in the middle of the scale, or labelled neutral
 * @param unclear reviews whose rating means nothing until the scale is set
 * @param unrated reviews with neither rating nor label
 * @param duplicates reviews with the same words as an earlier one
 * @param empty records without text, which are not in the corpus
 * @param skipped broken records that were skipped, which are not in the corpus
 * @param firstSkipped the file, line and cause of the first ten of those
 * @param scale the rating scale, such as "1 to 5", if there are ratings and it is clear
 * @param scaleDoubt why the scale is unclear, if it is
 * @param textFields the fields that the text came from, if the layout has fields
 * @param ratingFields the field that the ratings came from; several if shards or records differ
 * @param language the language whose rules were applied; {@link Locale#ROOT} if none was recognised
 * @param languages the number of reviews in each language, the commonest first. {@link Locale#ROOT}
 *     stands for all that are not recognised, and a review that shows none counts as in {@code
 *     language}.
 * @param leftOut how much else was passed over, of each kind of which there was any
 * @param runOn records that seem to have swallowed the rows below them, after a stray quote
 * @param firstRunOn the file and line of the first ten of those
 * @param undated reviews without a date; all of them if no dates were read
 * @param firstDate the earliest date, if any review has one
 * @param lastDate the latest date, if any review has one
 */
public record CorpusSummary(
    long positive,
    long negative,
    long middle,
    long unclear,
    long unrated,
    long duplicates,
    long empty,
    long skipped,
    List<String> firstSkipped,
    Optional<String> scale,
    Optional<String> scaleDoubt,
    List<String> textFields,
    List<String> ratingFields,
    Locale language,
    Map<Locale, Long> languages,
    Map<LeftOut, Long> leftOut,
    long runOn,
    List<String> firstRunOn,
    long undated,
    Optional<LocalDate> firstDate,
    Optional<LocalDate> lastDate) {

  /** Copies the collections. */
  public CorpusSummary {
    firstSkipped = List.copyOf(firstSkipped);
    textFields = List.copyOf(textFields);
    ratingFields = List.copyOf(ratingFields);
    languages = Collections.unmodifiableMap(new LinkedHashMap<>(languages));
    leftOut = Collections.unmodifiableMap(new TreeMap<>(leftOut));
    firstRunOn = List.copyOf(firstRunOn);
  }

  /** Returns the number of reviews in the corpus: all records that have text. */
  public long reviews() {
    return used() + middle + unclear + unrated + duplicates;
  }

  /** Returns the number of reviews that learning from ratings uses, if they are in its language. */
  public long used() {
    return positive + negative;
  }

  @Override
  public String toString() {
    return reviews()
        + (reviews() == 1 ? " review" : " reviews")
        + (scale.isPresent() ? ", rated " + scale.get() : "")
        + ": "
        + positive
        + " positive, "
        + negative
        + " negative"
        + part(middle, "middle-rated")
        + part(unclear, "on an unclear scale" + scaleDoubt.map(why -> " (" + why + ")").orElse(""))
        + part(unrated, "unrated")
        + part(duplicates, "duplicated")
        + datesPart()
        + leftOutPart()
        + (skipped > 0 ? "; " + skipped + " broken skipped" : "")
        + (runOn > 0
            ? "; "
                + runOn
                + (runOn == 1 ? " seems" : " seem")
                + " to have swallowed rows after a stray quote"
            : "")
        + "; "
        + fieldsPart("text", textFields)
        + fieldsPart("rating", ratingFields)
        + LanguageShares.describe(language, languages);
  }

  private String datesPart() {
    return firstDate.isPresent() && lastDate.isPresent()
        ? "; dated " + firstDate.get() + " to " + lastDate.get() + part(undated, "undated")
        : "";
  }

  private String leftOutPart() {
    StringJoiner parts = new StringJoiner(", ", "; ", " left out").setEmptyValue("");
    if (empty > 0) {
      parts.add(empty + " empty");
    }
    leftOut.forEach((what, count) -> parts.add(what.counted(count)));
    return parts.toString();
  }

  private static String fieldsPart(String role, List<String> fields) {
    return fields.isEmpty() ? "" : role + " from \"" + String.join("\" and \"", fields) + "\", ";
  }

  private static String part(long count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }
}
