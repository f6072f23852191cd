package dev.lexicon.core.internal.files;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A workbook's numbers as the dates and ids that their formats make of them. */
final class ShownNumbers {
  private static final MathContext SHOWN_DIGITS = new MathContext(15);
  private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  private static final LocalDate DAY_ZERO_1904 = LocalDate.of(1904, 1, 1);
  private static final int SECONDS_A_DAY = 86_400;

  /** A number with no date format is only taken for a date if it has five digits. */
  private static final int FIRST_BARE_SERIAL = 25_569;

  private static final int LAST_SERIAL = 99_999;

  /** Finds a day or a year outside a format's quotes, brackets and escapes. */
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?:\"[^\"]*\"|\\[[^]]*]|\\\\.|[^\"\\[\\\\dDyY])*+[dDyY]");

  private ShownNumbers() {}

  /** Returns a date in ISO form, or else the number in full, with any zeros that pad it. */
  static String of(
      BigDecimal number, int formatId, @Nullable String format, boolean isDate, boolean from1904) {
    double days = number.doubleValue();
    boolean dated = (isDate && days >= FIRST_BARE_SERIAL) || isDateFormat(formatId, format);
    if (dated && days >= 1 && days <= LAST_SERIAL) {
      LocalDateTime time =
          (from1904 ? DAY_ZERO_1904 : DAY_ZERO)
              .atStartOfDay()
              .plusSeconds(Math.round(days * SECONDS_A_DAY));
      return time.toLocalTime().equals(LocalTime.MIDNIGHT)
          ? time.toLocalDate().toString()
          : time.toString();
    }
    if (Math.abs((long) number.scale()) > 30) {
      return number.toString();
    }
    // A fraction carries the noise of binary arithmetic; a whole number may be a long id.
    BigDecimal exact = number.stripTrailingZeros();
    String text =
        (exact.scale() > 0 ? exact.round(SHOWN_DIGITS).stripTrailingZeros() : exact)
            .toPlainString();
    return format != null && format.matches("0+") && text.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - text.length())) + text
        : text;
  }

  /** The numbers are the standard's own date formats, which a file does not spell out. */
  private static boolean isDateFormat(int id, @Nullable String format) {
    return (id >= 14 && id <= 17)
        || id == 22
        || (id >= 27 && id <= 31)
        || (id >= 50 && id <= 58)
        || (format != null && DATE_FORMAT.matcher(format).lookingAt());
  }
}
