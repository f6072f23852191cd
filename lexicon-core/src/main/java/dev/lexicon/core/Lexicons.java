package dev.lexicon.core;

import dev.lexicon.core.internal.lexiconfile.BuiltInReader;
import dev.lexicon.core.internal.lists.ListedOpinions;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The lexicons that are built in. Each is loaded on first use. */
public final class Lexicons {
  private static final Map<String, Lexicon> LISTED = new ConcurrentHashMap<>();

  private Lexicons() {}

  /**
   * Returns a general English lexicon: model-labelled opinions, and cues fitted to reviews and
   * short texts.
   */
  public static Lexicon english() {
    return EnglishLexicon.LEXICON;
  }

  /**
   * Returns the general lexicon of one of the {@link #languages}, whatever the country. Outside
   * English, all its rows are model-labelled, and none is fitted. Chinese needs {@code
   * com.ibm.icu:icu4j}.
   *
   * @throws IllegalArgumentException for another language
   */
  public static Lexicon of(Locale language) {
    String code = language.getLanguage();
    if (!LanguageData.LANGUAGES.contains(code)) {
      throw new IllegalArgumentException(
          "there is no built-in lexicon for \""
              + language.toLanguageTag()
              + "\", only for "
              + String.join(", ", LanguageData.LANGUAGES)
              + "; learn one from reviews");
    }
    return code.equals("en") ? english() : LISTED.computeIfAbsent(code, Lexicons::listed);
  }

  /** Returns English, Spanish, French, German, Italian, Portuguese, Dutch and Chinese. */
  public static List<Locale> languages() {
    return LanguageData.LANGUAGES.stream().map(Locale::forLanguageTag).toList();
  }

  private static Lexicon listed(String language) {
    Lexicon.Builder builder =
        Lexicon.builder()
            .rules(TextRules.of(Locale.forLanguageTag(language)))
            .formula(ListedOpinions.FORMULA)
            .provenance("credits", "Every row is model-labelled, and none is fitted.");
    ListedOpinions.of(language).forEach(builder::put);
    return builder.build();
  }

  private static final class EnglishLexicon {
    static final Lexicon LEXICON = load("english.tsv");
  }

  private static Lexicon load(String resource) {
    try (InputStream in = Lexicons.class.getResourceAsStream(resource)) {
      return new Lexicon(
          BuiltInReader.read(Objects.requireNonNull(in, resource).readAllBytes(), resource));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
