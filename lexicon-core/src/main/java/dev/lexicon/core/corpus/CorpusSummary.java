package dev.lexicon.core.corpus;

import java.util.List;
import java.util.Optional;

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
    Optional<String> scale) {

  /** Copies the list. */
  public CorpusSummary {
    firstSkipped = List.copyOf(firstSkipped);
  }

  /** Returns the number of reviews in the corpus: all records that have text. */
  public long reviews() {
    return used() + middle + unclear + unrated + duplicates;
  }

  /** Returns the number of reviews that learning from ratings uses. */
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
        + part(unclear, "on an unclear scale")
        + part(unrated, "unrated")
        + part(duplicates, "duplicated")
        + (empty > 0 ? "; " + empty + " empty left out" : "")
        + (skipped > 0 ? "; " + skipped + " broken skipped" : "");
  }

  private static String part(long count, String what) {
    return count == 0 ? "" : ", " + count + " " + what;
  }
}
