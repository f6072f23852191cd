package dev.lexicon.core;

import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.language.LanguageShares;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;

/**
 * Anything that learns a lexicon from a corpus.
 *
 * <p>The library's learners are immutable and thread-safe, and agree on four things:
 *
 * <ul>
 *   <li>One that takes a prior starts by default from the built-in lexicon of the corpus's
 *       language, or from nothing if that language has none.
 *   <li>One that needs ratings throws {@link IllegalStateException} if they are missing, on an
 *       unclear scale or all of one class.
 *   <li>{@link #learn} passes over the reviews in other languages than the corpus's, and throws
 *       {@link IllegalStateException} if they are {@linkplain Corpus#requireOneLanguage many}.
 *   <li>The result's {@linkplain Lexicon#provenance provenance} has {@code method}, {@code
 *       reviews}, {@code prior}, {@code min-reviews} and {@code seed}; {@code prior-fingerprint} if
 *       there was a prior; and the learner's own settings.
 * </ul>
 */
@FunctionalInterface
public interface Learner {
  /**
   * Returns the lexicon for a corpus.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  Lexicon learn(Corpus corpus);

  /**
   * Returns a lexicon for each of the {@linkplain Corpus#languagesToSplit corpus's languages}, or
   * for its only one. {@code Scorer.ofAll(result.values())} scores with them all. A language with
   * under a fifth of the reviews is left out if nothing can be learned from them. {@code
   * Adaptation} and {@code Induction} use a prior that was set for its own language only; to set
   * more for each language, learn from {@link Corpus#in}.
   *
   * @throws IllegalStateException as {@link #learn} does, naming the language
   */
  default Map<Locale, Lexicon> learnEach(Corpus corpus) {
    Locale own = corpus.rules().language();
    List<Locale> languages = corpus.languagesToSplit();
    if (languages.isEmpty()) {
      return Map.of(own, learn(corpus));
    }
    Map<Locale, Lexicon> lexicons = new LinkedHashMap<>();
    for (Locale language : languages) {
      try (Corpus part = corpus.in(language)) {
        lexicons.put(language, learn(part));
      } catch (CancellationException e) {
        throw e;
      } catch (IllegalStateException e) {
        long reviews = corpus.summary().languages().getOrDefault(language, 0L);
        if (language.equals(own) || LanguageMix.areMany(reviews, corpus.size())) {
          throw new IllegalStateException(
              "Of the reviews in " + LanguageShares.name(language) + ": " + e.getMessage(), e);
        }
      }
    }
    return Collections.unmodifiableMap(lexicons);
  }
}
