package dev.lexicon.core.internal.files;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;

/** Names and numbers as people type them. */
public final class Cells {
  private static final int MAX_NUMBER_LENGTH = 64;

  private Cells() {}

  /** Returns a name's letters and digits in lower case: "Review Text" gives "reviewtext". */
  public static String key(String name) {
    StringBuilder key = new StringBuilder();
    for (char c : plain(name).toCharArray()) {
      if (Character.isLetterOrDigit(c)) {
        key.append(c);
      }
    }
    return key.toString();
  }

  /** Returns a cell trimmed and in lower case, with ASCII for wide digits and minus signs. */
  public static String plain(String cell) {
    boolean ascii = true;
    for (int i = 0; i < cell.length() && ascii; i++) {
      ascii = cell.charAt(i) < 0x80;
    }
    String text =
        ascii ? cell : Normalizer.normalize(cell, Normalizer.Form.NFKC).replace('\u2212', '-');
    return text.strip().toLowerCase(Locale.ROOT);
  }

  /** Returns a finite number written with a decimal point or comma, or NaN for anything else. */
  public static double number(String cell) {
    String text = plain(cell).replace(',', '.');
    if (text.isEmpty() || text.length() > MAX_NUMBER_LENGTH || Character.isLetter(text.charAt(0))) {
      return Double.NaN; // Most cells are words, and an exception for each is slow.
    }
    try {
      double value = new BigDecimal(text).doubleValue();
      return Double.isFinite(value) ? value : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
