package dev.lexicon.core.internal.language;

import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Says in words which languages some texts are in. */
public final class LanguageShares {
  private LanguageShares() {}

  /** Returns such as "in English", or "in French (57%), Dutch (42%), 3 in other languages". */
  public static String describe(Locale main, Map<Locale, Long> counts) {
    long all = counts.values().stream().mapToLong(count -> count).sum();
    long rest = all;
    StringJoiner shares = new StringJoiner(", ", "in ", "");
    int named = 0;
    for (Map.Entry<Locale, Long> each : counts.entrySet()) {
      if (each.getKey().equals(main) || 100 * each.getValue() >= all) {
        shares.add(name(each.getKey()) + " (" + Math.round(100.0 * each.getValue() / all) + "%)");
        rest -= each.getValue();
        named++;
      }
    }
    return (named > 1 ? shares.toString() : "in " + name(main))
        + (rest == 0
            ? ""
            : ", " + rest + (rest == 1 ? " in another language" : " in other languages"));
  }

  /** Returns a language's name in English. */
  public static String name(Locale language) {
    return language.getLanguage().isEmpty()
        ? "no recognised language"
        : language.getDisplayLanguage(Locale.ENGLISH);
  }
}
