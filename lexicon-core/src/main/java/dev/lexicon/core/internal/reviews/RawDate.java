package dev.lexicon.core.internal.reviews;

import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a written date means in each order that its column may have; null where it would be no date.
 * One of the first two is never null. A date that shows its own order is the same in all three.
 */
public record RawDate(
    @Nullable LocalDate dayFirst,
    @Nullable LocalDate monthFirst,
    @Nullable LocalDate yearFirst,
    String file,
    long line) {
  /** Returns a date that is in no doubt. */
  public static RawDate of(LocalDate date) {
    return new RawDate(date, date, date, "", 0);
  }

  /** Returns the date in a column that has the month first, or else the day. */
  public LocalDate in(boolean monthsFirst) {
    return Objects.requireNonNull(
        dayFirst == null || (monthsFirst && monthFirst != null) ? monthFirst : dayFirst);
  }
}
