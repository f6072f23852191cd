package dev.lexicon.core.rows;

import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.internal.language.Evidence;
import dev.lexicon.core.internal.language.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Scorers for the built-in lexicons. Unlike one scorer of them all, it loads a language only when a
 * text is in it. Thread-safe.
 */
public final class BuiltInScorers {
  private static final List<Language> LANGUAGES =
      Lexicons.languages().stream().map(Language::of).toList();

  /** From this many characters on, English takes any text that its scorer does not refuse. */
  private static final int LONG = 200;

  private final Map<Locale, Scorer> loaded = new ConcurrentHashMap<>();

  /** Starts with none loaded. */
  public BuiltInScorers() {}

  /**
   * Returns the scorer of a text's language. English takes those in no built-in language, and in a
   * close call those in which it finds an opinion.
   */
  public Scorer forText(String text) {
    Evidence evidence = Evidence.of(text);
    Language likeliest = Language.EN;
    for (Language language : LANGUAGES) {
      likeliest = evidence.cost(language) < evidence.cost(likeliest) ? language : likeliest;
    }
    boolean english =
        likeliest == Language.EN
            || evidence.rulesOut(likeliest)
            || (text.length() >= LONG && of(Locale.ENGLISH).lexiconFor(text).isPresent())
            || (evidence.cost(Language.EN) - evidence.cost(likeliest) < evidence.closeCall()
                && !of(Locale.ENGLISH).explain(text).opinions().isEmpty());
    return of(english ? Locale.ENGLISH : likeliest.locale());
  }

  /** Returns what {@link #forText}'s scorer would, but spares most long texts the detector. */
  public Sentiment score(String text) {
    Sentiment english = text.length() >= LONG ? of(Locale.ENGLISH).score(text) : null;
    return english != null && english.label() != Label.NO_EVIDENCE
        ? english
        : forText(text).score(text);
  }

  private Scorer of(Locale language) {
    Scorer scorer = loaded.get(language); // Takes no lock.
    return scorer != null
        ? scorer
        : loaded.computeIfAbsent(language, absent -> Scorer.of(Lexicons.of(absent)));
  }
}
