package dev.lexicon.core.internal.language;

import dev.lexicon.core.internal.text.LanguageData;
import java.util.List;
import java.util.Locale;

/** What a text can be told to be in. */
public enum Language {
  // Told by their words.
  EN,
  ES,
  FR,
  DE,
  IT,
  PT,
  NL,
  // Told by their scripts.
  ZH,
  JA,
  TH,
  LO,
  KM,
  MY,
  /** Any other. Telling Danish from Norwegian would change no rule, and could only be a guess. */
  OTHER;

  static final Language[] ALL = values();

  /** Returns the language of a locale. */
  public static Language of(Locale locale) {
    for (Language language : ALL) {
      if (language.name().equalsIgnoreCase(locale.getLanguage())) {
        return language;
      }
    }
    return OTHER;
  }

  /** Returns the place of this language in tables. No file holds it. */
  @SuppressWarnings("EnumOrdinal")
  public int number() {
    return ordinal();
  }

  /** Returns the language that has a {@link #number}. */
  public static Language numbered(int number) {
    return ALL[number];
  }

  /** Returns the commonest words, the commonest first; none unless it is told by its words. */
  public List<String> commonWords() {
    return compareTo(ZH) >= 0
        ? List.of()
        : LanguageData.read(Language.class, "words-" + locale().getLanguage() + ".txt")
            .getOrDefault("", List.of());
  }

  /** Returns the locale; {@link Locale#ROOT} for {@link #OTHER}. */
  public Locale locale() {
    return this == OTHER ? Locale.ROOT : Locale.forLanguageTag(name());
  }
}
