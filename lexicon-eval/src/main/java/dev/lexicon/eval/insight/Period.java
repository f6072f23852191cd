package dev.lexicon.eval.insight;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;

/**
 * A calendar week, month, quarter or year.
 *
 * @param unit which of them
 * @param start its first day; any other of its days is replaced by that
 */
public record Period(Unit unit, LocalDate start) {
  /** The length of a period. */
  public enum Unit {
    /** From Monday to Sunday, numbered as in ISO 8601. */
    WEEK,
    /** A calendar month. */
    MONTH,
    /** Three months, from January, April, July or October. */
    QUARTER,
    /** A calendar year. */
    YEAR
  }

  /** Moves {@code start} to the period's first day. */
  public Period {
    start =
        switch (unit) {
          case WEEK -> start.with(DayOfWeek.MONDAY);
          case MONTH -> start.withDayOfMonth(1);
          case QUARTER -> start.with(IsoFields.DAY_OF_QUARTER, 1);
          case YEAR -> start.withDayOfYear(1);
        };
  }

  /** Returns its last day. */
  public LocalDate end() {
    LocalDate next =
        switch (unit) {
          case WEEK -> start.plusWeeks(1);
          case MONTH -> start.plusMonths(1);
          case QUARTER -> start.plusMonths(3);
          case YEAR -> start.plusYears(1);
        };
    return next.minusDays(1);
  }

  /** Names a run of one or more periods. */
  static String name(List<Period> run) {
    return run.get(0) + (run.size() > 1 ? " to " + run.get(run.size() - 1) : "");
  }

  /** Returns "2024 W07", "Feb 2024", "2024 Q1" or "2024". */
  @Override
  public String toString() {
    return switch (unit) {
      case WEEK ->
          String.format(
              Locale.ROOT,
              "%d W%02d",
              start.get(IsoFields.WEEK_BASED_YEAR),
              start.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
      case MONTH -> String.format(Locale.ENGLISH, "%tb %d", start, start.getYear());
      case QUARTER -> start.getYear() + " Q" + start.get(IsoFields.QUARTER_OF_YEAR);
      case YEAR -> Integer.toString(start.getYear());
    };
  }
}
