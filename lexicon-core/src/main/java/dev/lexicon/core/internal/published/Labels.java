package dev.lexicon.core.internal.published;

import dev.lexicon.core.io.FileFormatException;
import java.util.List;

/** The words that a list may use in place of a number. */
final class Labels {
  private static final List<String> POSITIVE =
      List.of("positive", "pos", "+", "positiv", "positivo", "positiva", "positif", "positief");
  private static final List<String> NEGATIVE =
      List.of("negative", "neg", "-", "negativ", "negativo", "negativa", "négatif", "negatief");
  private static final List<String> NEUTRAL =
      List.of("neutral", "neu", "both", "neutro", "neutre", "neutraal");

  private Labels() {}

  static boolean isLabel(ListRow row, int column) {
    String label = row.lowerCase(column);
    return POSITIVE.contains(label) || NEGATIVE.contains(label) || NEUTRAL.contains(label);
  }

  static int sign(ListRow row, int column) throws FileFormatException {
    if (!isLabel(row, column)) {
      throw row.expected("positive, negative or neutral", column);
    }
    String label = row.lowerCase(column);
    return POSITIVE.contains(label) ? 1 : NEGATIVE.contains(label) ? -1 : 0;
  }
}
