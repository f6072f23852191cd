package dev.lexicon.embeddings.internal.file;

import com.fasterxml.jackson.core.io.NumberInput;

/** Reads and writes a text file's numbers, which is nearly all the time that such a file takes. */
final class FloatText {
  /** The length of the longest number that {@link #format} writes. */
  static final int MAX_LENGTH = 15;

  private static final double[] POWERS = new double[64];

  static {
    for (int i = 0; i < POWERS.length; i++) {
      POWERS[i] = Double.parseDouble("1e" + i);
    }
  }

  private FloatText() {}

  /** Returns a field's number, or NaN if it is something else. */
  static float parse(String field) {
    char last = field.charAt(field.length() - 1);
    if ((!Character.isDigit(last) && last != '.') || field.indexOf('x') >= 0) {
      return Float.NaN; // Java's own syntax would take words such as "3d" and "Infinity".
    }
    try {
      return NumberInput.parseFloat(field, /* useFastParser= */ true);
    } catch (NumberFormatException e) {
      return Float.NaN;
    }
  }

  /**
   * Writes a value with nine digits, which always read back as the same float, and returns the end.
   * The fixed width shows a reader when a file was cut inside its last number. Not {@code
   * String.format}, which takes twenty times as long.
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
