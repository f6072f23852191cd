package dev.lexicon.core;

import dev.lexicon.core.internal.language.Evidence;
import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.language.LanguageShares;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Chooses the lexicon for each text. Thread-safe. */
final class Router {
  private final Language[] languages;

  /** Null stands for a built-in lexicon that no text has needed yet. */
  private final @Nullable LexiconScorer[] scorers;

  private Router(List<Locale> locales) {
    languages = new Language[locales.size()];
    scorers = new LexiconScorer[languages.length];
    for (int i = 0; i < languages.length; i++) {
      languages[i] = Language.of(locales.get(i));
    }
  }

  static Router amongBuiltIn() {
    return new Router(Lexicons.languages());
  }

  static Router among(List<Lexicon> lexicons) {
    if (lexicons.isEmpty()) {
      throw new IllegalArgumentException("a scorer needs a lexicon");
    }
    List<Locale> locales = new ArrayList<>();
    for (Lexicon lexicon : lexicons) {
      Locale language = lexicon.rules().language();
      if (locales.contains(language)) {
        throw new IllegalArgumentException(
            "a scorer takes one lexicon a language, but two are in "
                + LanguageShares.name(language)
                + "; join them with LexiconMerge, or give each the text rules of its own language");
      }
      locales.add(language);
    }
    Router router = new Router(locales);
    for (int i = 0; i < lexicons.size(); i++) {
      router.scorers[i] = new LexiconScorer(lexicons.get(i));
    }
    return router;
  }

  int size() {
    return scorers.length;
  }

  /** Threads may race to make a scorer: its fields are final, and any copy will do. */
  LexiconScorer get(int index) {
    LexiconScorer scorer = scorers[index];
    if (scorer == null) {
      scorer = new LexiconScorer(Lexicons.of(languages[index].locale()));
      scorers[index] = scorer;
    }
    return scorer;
  }

  Sentiment score(String text) {
    if (size() == 1) {
      return get(0).score(text, null);
    }
    Evidence evidence = Evidence.of(text);
    return choose(text, evidence).score(text, evidence);
  }

  /** Returns the likeliest lexicon's scorer, which may still refuse the text. */
  LexiconScorer choose(String text) {
    return size() == 1 ? get(0) : choose(text, Evidence.of(text));
  }

  private LexiconScorer choose(String text, Evidence evidence) {
    int likeliest = 0;
    int least = Integer.MAX_VALUE;
    int second = least;
    for (int i = 0; i < size(); i++) {
      int cost = evidence.cost(languages[i]);
      likeliest = cost < least ? i : likeliest;
      second = Math.min(second, Math.max(least, cost));
      least = Math.min(least, cost);
    }
    int limit = least + evidence.closeCall();
    return get(second < limit ? byWordsFound(text, evidence, least, limit) : likeliest);
  }

  /** In a close call, as of a rare word alone, the lexicons know more than the detector does. */
  private int byWordsFound(String text, Evidence evidence, int likeliestCost, int limit) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < size(); i++) {
      int cost = evidence.cost(languages[i]);
      if (cost < limit) {
        int found = get(i).wordsFound(text);
        if (i == 0 && found > 0 && cost == likeliestCost) {
          return 0; // The usual case loads no other lexicon.
        }
        cost -= Evidence.OPINION * found;
        best = cost < least ? i : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }
}
