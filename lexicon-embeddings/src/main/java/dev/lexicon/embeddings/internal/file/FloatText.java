package dev.lexicon.embeddings.internal.file;

import java.util.regex.Pattern;

/** Reads and writes a text file's numbers, which is nearly all the time that such a file takes. */
final class FloatText {
  /** The length of the longest number that {@link #format} writes. */
  static final int MAX_LENGTH = 15;

  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final int EXACT_DIGITS = 18;
  private static final double[] POWERS = new double[64];

  static {
    for (int i = 0; i < POWERS.length; i++) {
      POWERS[i] = Double.parseDouble("1e" + i);
    }
  }

  private FloatText() {}

  /** Returns the number from {@code from} up to {@code to}, or NaN if that is something else. */
  static float parse(String text, int from, int to) {
    boolean negative = text.charAt(from) == '-';
    int start = negative ? from + 1 : from;
    long digits = 0;
    int point = -1;
    int at = start;
    for (; at < to; at++) {
      char c = text.charAt(at);
      if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
      } else if (c == '.' && point < 0) {
        point = at;
      } else {
        break;
      }
    }
    int digitCount = at - start - (point < 0 ? 0 : 1);
    int shift = (point < 0 ? 0 : at - point - 1) - (at == to ? 0 : exponent(text, at, to));
    if (digitCount == 0 || digitCount > EXACT_DIGITS || shift < 0 || shift >= POWERS.length) {
      String rare = text.substring(from, to);
      return NUMBER.matcher(rare).matches() ? Float.parseFloat(rare) : Float.NaN;
    }
    float value = (float) ((double) digits / POWERS[shift]);
    return negative ? -value : value;
  }

  /** Reads the usual form, as in e-05; anything else gives a value that is out of range. */
  private static int exponent(String text, int at, int to) {
    if (to - at == 4 && text.charAt(at) == 'e') {
      char sign = text.charAt(at + 1);
      int tens = text.charAt(at + 2) - '0';
      int ones = text.charAt(at + 3) - '0';
      if ((sign == '-' || sign == '+') && tens >= 0 && tens <= 9 && ones >= 0 && ones <= 9) {
        return (sign == '-' ? -1 : 1) * (10 * tens + ones);
      }
    }
    return Short.MIN_VALUE;
  }

  /**
   * Writes a value with nine digits, which always read back as the same float, and returns the end.
   * The fixed width shows a reader when a file was cut inside its last number.
   */
  static int format(float value, byte[] out, int from) {
    int at = from;
    if (Float.floatToRawIntBits(value) < 0) {
      out[at++] = '-';
    }
    double size = Math.abs(value);
    int exponent = size == 0 ? 0 : (int) Math.floor(Math.getExponent(size) * 0.30102999566398120);
    long digits = nineDigits(size, exponent);
    if (digits >= 1_000_000_000) {
      digits = nineDigits(size, ++exponent);
    }
    for (int i = 9; i > 1; i--) {
      out[at + i] = (byte) ('0' + digits % 10);
      digits /= 10;
    }
    out[at] = (byte) ('0' + digits);
    out[at + 1] = '.';
    out[at + 10] = 'e';
    out[at + 11] = (byte) (exponent < 0 ? '-' : '+');
    out[at + 12] = (byte) ('0' + Math.abs(exponent) / 10);
    out[at + 13] = (byte) ('0' + Math.abs(exponent) % 10);
    return at + 14;
  }

  private static long nineDigits(double size, int exponent) {
    return Math.round(exponent <= 8 ? size * POWERS[8 - exponent] : size / POWERS[exponent - 8]);
  }
}
