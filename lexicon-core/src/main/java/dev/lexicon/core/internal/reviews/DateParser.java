package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates as exports write them, without their time and zone. Thread-safe. */
public final class DateParser {
  /** Leaves the order of day and month to the column. */
  public static final DateParser ANY_ORDER = new DateParser("", List.of());

  private static final int LONGEST = 200;
  private static final Set<String> NO_DATE =
      Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "nat", "null", "none", "\\n", "-", "0");
  private static final Pattern NUMBER = Pattern.compile("\\d+([.,]\\d+)?(e\\+?\\d\\d?)?");
  private static final Pattern FORMAT_PART = Pattern.compile("y+|m+|d+");
  private static final List<Integer> ISO_WIDTHS = List.of(4, 2, 2);

  private static final int SECONDS_A_DAY = 86_400;

  /** A spreadsheet's number for 1 January 1970. */
  private static final int SERIAL_EPOCH = 25_569;

  /** 1 January 2100. */
  private static final int LAST_EPOCH_DAY = 47_482;

  /** Such as "dmy", or "" if none was stated. */
  private final String order;

  /** The widths of the parts, if the stated format has nothing between them. */
  private final List<Integer> widths;

  private DateParser(String order, List<Integer> widths) {
    this.order = order;
    this.widths = widths;
  }

  /** Returns a parser for the order that a format such as "dd/MM/yyyy" has. */
  public static DateParser of(String format) {
    String letters =
        format.replaceAll("'[^']*'|[Hh]+\\W?m+", " ").toLowerCase(Locale.ROOT).replace('u', 'y');
    StringBuilder order = new StringBuilder();
    List<Integer> widths = new ArrayList<>();
    boolean joined = true;
    Matcher part = FORMAT_PART.matcher(letters);
    for (int end = 0; order.length() < 3 && part.find(); end = part.end()) {
      order.append(letters.charAt(part.start()));
      widths.add(part.end() - part.start());
      joined &= part.start() == end;
    }
    if (!order.toString().matches("dmy|mdy|ymd|ydm|my|ym")) {
      throw new IllegalArgumentException(
          "dateFormat must show the order of day, month and year, as \"dd/MM/yyyy\" does, not \""
              + format
              + '"');
    }
    return new DateParser(order.toString(), joined ? widths : List.of());
  }

  /** Returns the date, or null for a value that stands for none. */
  @Nullable RawDate parse(String value, String file, long line) throws FileFormatException {
    String text = Cells.plain(value);
    if (NO_DATE.contains(text) || text.startsWith("0000-00-00") || text.startsWith("0001-01-01")) {
      return null;
    }
    RawDate date = text.length() > LONGEST ? null : read(text, file, line);
    if (date == null) {
      throw new FileFormatException(
          file,
          line,
          "expected a date "
              + (order.isEmpty()
                  ? "such as 2012-11-15 or 15 Nov 2012"
                  : "in the dateFormat's order")
              + ", but found "
              + describe(text)
              + "; check dateField(...), give the order of its parts with dateFormat(...), or"
              + " leave such records out with skipBrokenRecords()");
    }
    return date;
  }

  /** In a shifted row the field may hold anything, so only what is shaped like a date is shown. */
  private static String describe(String text) {
    return text.matches("\\d\\d?([./-]\\d\\d?){1,2}(\\d\\d)?|\\d{4}([./-]\\d\\d?){0,2}")
        ? '"' + text + '"'
        : "a value of " + text.length() + " characters";
  }

  private @Nullable RawDate read(String text, String file, long line) {
    int digits = 0;
    while (digits < text.length() && Character.isDigit(text.charAt(digits))) {
      digits++;
    }
    if (digits > 4 || (digits == 1 && text.contains("e")) || !widths.isEmpty()) {
      LocalDate date = unseparated(text, digits);
      if (date != null) {
        return RawDate.of(date);
      }
    }
    DateParts parts = new DateParts(text);
    LocalDate stated = order.isEmpty() ? null : parts.in(order);
    if (stated != null) {
      return RawDate.of(stated);
    }
    LocalDate dayFirst = parts.in("dmy");
    LocalDate monthFirst = parts.in("mdy");
    LocalDate yearFirst = parts.in("ymd");
    if (!parts.showsItsOrder()) {
      return order.isEmpty() && (dayFirst != null || monthFirst != null)
          ? new RawDate(dayFirst, monthFirst, yearFirst, file, line)
          : null;
    }
    LocalDate yearLast = dayFirst != null ? dayFirst : monthFirst;
    if (yearLast != null) {
      // "15-Nov-12" could still have its year first.
      return new RawDate(yearLast, yearLast, order.isEmpty() ? yearFirst : yearLast, file, line);
    }
    return yearFirst == null || !parts.startsWithLongYear() || order.equals("ydm")
        ? null
        : RawDate.of(yearFirst);
  }

  /** Reads 20121115, with or without a time after it, or else a count of days or seconds. */
  private @Nullable LocalDate unseparated(String text, int digits) {
    int beyond = digits - widths.stream().mapToInt(width -> width).sum();
    if (!widths.isEmpty()
        && (beyond == 0
            || beyond >= 4
            || (beyond > 0
                && widths.contains(4)))) { // A time may follow, but 20121115 is no yyMMdd.
      return split(text, widths).in(order);
    }
    LocalDate date =
        switch (digits) {
          case 6 -> split(text, ISO_WIDTHS.subList(0, 2)).in("ymd");
          case 8, 12, 14, 17 -> split(text, ISO_WIDTHS).in("ymd");
          default -> null;
        };
    return date == null && NUMBER.matcher(text).matches()
        ? counted(new BigDecimal(text.replace(',', '.')))
        : date;
  }

  private static DateParts split(String text, List<Integer> widths) {
    StringBuilder spaced = new StringBuilder();
    int at = 0;
    for (int width : widths) {
      spaced.append(text, at, at + width).append(' ');
      at += width;
    }
    return new DateParts(spaced.toString());
  }

  /** Reads a spreadsheet's serial number, or seconds since 1970 or thousandths of them, in UTC. */
  private static @Nullable LocalDate counted(BigDecimal number) {
    double value = number.doubleValue();
    if (value >= SERIAL_EPOCH && value < SERIAL_EPOCH + LAST_EPOCH_DAY) {
      return LocalDate.ofEpochDay((long) value - SERIAL_EPOCH);
    }
    for (long perDay = SECONDS_A_DAY; perDay <= SECONDS_A_DAY * 1_000_000_000L; perDay *= 1_000) {
      double day = value / perDay;
      // Under nine digits of seconds is no timestamp, and a spreadsheet's 1.35E+12 has lost its
      // day.
      if (day * SECONDS_A_DAY >= 1e8
          && day < LAST_EPOCH_DAY
          && number.ulp().doubleValue() < perDay) {
        return LocalDate.ofEpochDay(number.longValue() / perDay);
      }
    }
    return null;
  }
}
