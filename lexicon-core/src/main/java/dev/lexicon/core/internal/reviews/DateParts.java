package dev.lexicon.core.internal.reviews;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The first three numbers or month names of a written date, less any time of day among them. */
final class DateParts {
  private static final Pattern TIME =
      Pattern.compile("\\d\\d?[:h]\\d\\d(:\\d\\d([.,]\\d+)?)?( ?(gmt|utc)? ?[+-]\\d\\d:?\\d\\d)?");

  /** Matches what follows a weekday that is spelt like a month, as the Spanish "mar" is. */
  private static final Pattern IN_NUMBERS = Pattern.compile("\\W*\\d+([./-])\\d+\\1\\d");

  private static final Pattern HOUR =
      Pattern.compile(
          "\\d+ ?[ap]\\.?m\\b|(?<= )\\d+\\.\\d\\d$|(?<=\\b(at|um|à|às|las|alle|om) )\\d");

  /** From here on, letters such as 年 mark a date's parts, and are no words. */
  private static final char FIRST_IDEOGRAPH = '\u2E80';

  private static final int FIRST_YEAR = 1700;
  private static final int LAST_YEAR = 2199;

  /** As in POSIX, "69" is 1969 and "68" is 2068. */
  private static final int FIRST_SHORT_YEAR = 1969;

  private final int[] values = new int[3];
  private final int[] digits = new int[3];
  private int count;
  private int namedMonth = -1;
  private boolean anyWord;
  private boolean wordInside;
  private boolean unreadable;

  /** Scans a value in lower case. */
  DateParts(String text) {
    int at = 0;
    while (at < text.length() && count < values.length) {
      char c = text.charAt(at);
      at =
          Character.isDigit(c) ? number(text, at) : Character.isLetter(c) ? word(text, at) : at + 1;
    }
  }

  private int number(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isDigit(text.charAt(end))) {
      end++;
    }
    char next = end < text.length() ? text.charAt(end) : ' ';
    if (next == ':' || next == 'h') {
      Matcher time = TIME.matcher(text).region(start, text.length());
      if (time.lookingAt()) {
        return time.end();
      }
    }
    int after = next == ' ' ? end + 1 : end;
    int length = end - start;
    if (length <= 2
        && count == 2
        && HOUR.matcher(text)
            .region(start, text.length())
            .useTransparentBounds(true)
            .useAnchoringBounds(false)
            .lookingAt()) {
      unreadable = true; // The hour in "Nov 15, 10 am" is no year.
    }
    if (length <= 2
        && count < 2
        && (text.startsWith("am", after) || text.startsWith("pm", after))) {
      return end;
    }
    unreadable |=
        length > 4 || (next == '年' && length < 4); // A short one may count an era's years.
    namedMonth = next == '月' ? count : namedMonth;
    digits[count] = length;
    values[count++] = length > 4 ? 0 : Integer.parseInt(text, start, end, 10);
    return end;
  }

  private int word(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    int month = MonthNames.of(text.substring(start, end));
    if (month == 0 || IN_NUMBERS.matcher(text).region(end, text.length()).lookingAt()) {
      boolean isWord = text.charAt(start) < FIRST_IDEOGRAPH;
      anyWord |= isWord;
      wordInside |= isWord && count > 0;
      return end;
    }
    if (namedMonth == 0) { // That was a weekday, or a word such as "out".
      count--;
      System.arraycopy(values, 1, values, 0, count);
      System.arraycopy(digits, 1, digits, 0, count);
    }
    namedMonth = count;
    digits[count] = 2;
    values[count++] = month;
    return end;
  }

  /** Returns whether the order of the parts can be seen from this date alone. */
  boolean showsItsOrder() {
    return namedMonth >= 0 || startsWithLongYear() || count < 3;
  }

  boolean startsWithLongYear() {
    return digits[0] == 4;
  }

  /** Returns the date if the parts are in an order such as "dmy", or "my" for whole months. */
  @Nullable LocalDate in(String order) {
    boolean wholeMonth = count == 2;
    String present = wholeMonth ? order.replace("d", "") : order;
    int y = present.indexOf('y');
    int m = present.indexOf('m');
    int d = present.indexOf('d');
    // Without a month's name, words make it something else: "Q4 2012", "2012-W05-3".
    if (unreadable
        || count != present.length()
        || (namedMonth >= 0 ? namedMonth != m : wholeMonth ? anyWord : wordInside)
        || digits[m] > 2
        || (d >= 0 && digits[d] > 2)) {
      return null;
    }
    // "Nov-12" could be a day as well as a year.
    boolean shortYear = digits[y] == 2 && order.length() == count;
    int year =
        shortYear ? FIRST_SHORT_YEAR + Math.floorMod(values[y] - FIRST_SHORT_YEAR, 100) : values[y];
    return dateOrNull(year, values[m], d < 0 ? 1 : values[d]);
  }

  private static @Nullable LocalDate dateOrNull(int year, int month, int day) {
    boolean exists =
        year >= FIRST_YEAR
            && year <= LAST_YEAR
            && month >= 1
            && month <= 12
            && day >= 1
            && day <= Month.of(month).length(Year.isLeap(year));
    return exists ? LocalDate.of(year, month, day) : null;
  }
}
