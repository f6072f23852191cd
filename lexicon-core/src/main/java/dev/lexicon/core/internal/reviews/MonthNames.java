package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.text.LanguageData;
import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The months in the built-in languages: whole, cut short or without vowels, accents or none. */
final class MonthNames {
  private static final int SHORTEST = 3;
  private static final Map<String, Integer> MONTHS = new HashMap<>();

  static {
    for (String language : LanguageData.LANGUAGES) {
      Locale locale = Locale.forLanguageTag(language);
      for (Month month : Month.values()) {
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
          String name = Cells.key(month.getDisplayName(style, locale));
          String bare =
              Cells.key(Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
          MONTHS.put(name, month.getValue()); // It may be as short as 一月.
          add(name, month);
          add(bare, month);
          add(bare.charAt(0) + bare.substring(1).replaceAll("[aeiou]", ""), month);
        }
      }
    }
  }

  private MonthNames() {}

  /** A start that two months share, such as "jui", is neither. */
  private static void add(String name, Month month) {
    for (int end = SHORTEST; end <= name.length(); end++) {
      MONTHS.merge(name.substring(0, end), month.getValue(), (a, b) -> a.equals(b) ? a : 0);
    }
  }

  /** Returns the month, from 1, that a word in lower case names, or 0. */
  static int of(String word) {
    return MONTHS.getOrDefault(word, 0);
  }
}
