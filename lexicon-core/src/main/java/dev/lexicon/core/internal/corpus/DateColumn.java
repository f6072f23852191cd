package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RawDate;
import dev.lexicon.core.io.FileFormatException;
import java.time.LocalDate;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells from all of a read's dates whether the day or the month comes first. */
final class DateColumn {
  /** Days that are taken for two-digit years put dates further apart than this many days. */
  private static final int MOST_OF_A_YEAR = 300;

  /** The dates as one order reads them. */
  private static final class Reading {
    final LongSummaryStatistics days = new LongSummaryStatistics();
    @Nullable RawDate firstMisfit;

    void add(@Nullable LocalDate date, RawDate written) {
      if (date != null) {
        days.accept(date.toEpochDay());
      } else if (firstMisfit == null) {
        firstMisfit = written;
      }
    }

    long span() {
      return days.getMax() - days.getMin();
    }
  }

  private final Reading dayFirst = new Reading();
  private final Reading monthFirst = new Reading();
  private final Reading yearFirst = new Reading();
  private @Nullable RawDate firstAmbiguous;
  private @Nullable RawDate firstShortYear;

  /** Adds the next date, and throws if it contradicts an earlier one. */
  void add(RawDate date) throws FileFormatException {
    dayFirst.add(date.dayFirst(), date);
    monthFirst.add(date.monthFirst(), date);
    yearFirst.add(date.yearFirst(), date);
    if (dayFirst.firstMisfit != null && monthFirst.firstMisfit != null) {
      boolean day = date.monthFirst() == null;
      RawDate other = day ? dayFirst.firstMisfit : monthFirst.firstMisfit;
      throw error(
          date,
          "the dates contradict each other: this one has the "
              + (day ? "day" : "month")
              + " first, and that in "
              + (other.file().equals(date.file())
                  ? ""
                  : other.file() + (other.line() > 0 ? ", " : ""))
              + (other.line() > 0 ? "line " + other.line() : "")
              + " the "
              + (day ? "month" : "day"));
    }
    if (firstAmbiguous == null && !date.in(false).equals(date.in(true))) {
      firstAmbiguous = date;
    }
    if (firstShortYear == null && !date.in(false).equals(date.yearFirst())) {
      firstShortYear = date;
    }
  }

  /** Throws unless the dates show their order. */
  void requireClear() throws FileFormatException {
    if (firstShortYear != null
        && yearFirst.firstMisfit == null
        && chosen().span() > MOST_OF_A_YEAR + 2 * yearFirst.span()) {
      throw new FileFormatException(
          firstShortYear.file(),
          firstShortYear.line(),
          "the two-digit year could come first or last in these dates; set"
              + " dateFormat(\"yy/MM/dd\"), dateFormat(\"dd/MM/yy\") or dateFormat(\"MM/dd/yy\")");
    }
    if (firstAmbiguous != null && dayFirst.firstMisfit == null && monthFirst.firstMisfit == null) {
      throw error(
          firstAmbiguous,
          "the date is ambiguous: it could be "
              + firstAmbiguous.dayFirst()
              + " or "
              + firstAmbiguous.monthFirst()
              + ", and no other date shows whether the day or the month comes first");
    }
  }

  private static FileFormatException error(RawDate date, String problem) {
    return new FileFormatException(
        date.file(),
        date.line(),
        problem + "; set dateFormat(\"dd/MM/yyyy\") or dateFormat(\"MM/dd/yyyy\")");
  }

  boolean hasMonthsFirst() {
    return dayFirst.firstMisfit != null;
  }

  private Reading chosen() {
    return hasMonthsFirst() ? monthFirst : dayFirst;
  }

  long count() {
    return chosen().days.getCount();
  }

  Optional<LocalDate> first() {
    return dateOf(chosen().days.getMin());
  }

  Optional<LocalDate> last() {
    return dateOf(chosen().days.getMax());
  }

  private Optional<LocalDate> dateOf(long epochDay) {
    return count() == 0 ? Optional.empty() : Optional.of(LocalDate.ofEpochDay(epochDay));
  }
}
