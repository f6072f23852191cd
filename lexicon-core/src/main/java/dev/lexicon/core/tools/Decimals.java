package dev.lexicon.core.tools;

import java.math.BigDecimal;

/** Spells numbers alike in every locale. */
final class Decimals {
  private Decimals() {}

  static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
