package dev.lexicon.core;

import dev.lexicon.core.internal.language.Evidence;
import dev.lexicon.core.internal.language.LanguageShares;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Chooses the lexicon for each text. Immutable. */
final class Router {
  private final LexiconScorer[] scorers;

  Router(List<Lexicon> lexicons) {
    if (lexicons.isEmpty()) {
      throw new IllegalArgumentException("a scorer needs a lexicon");
    }
    scorers = new LexiconScorer[lexicons.size()];
    Set<Locale> languages = new HashSet<>();
    for (int i = 0; i < scorers.length; i++) {
      Locale language = lexicons.get(i).rules().language();
      if (!languages.add(language)) {
        throw new IllegalArgumentException(
            "a scorer takes one lexicon a language, but two are in "
                + LanguageShares.name(language)
                + "; join them with LexiconMerge, or give each the text rules of its own language");
      }
      scorers[i] = new LexiconScorer(lexicons.get(i));
    }
  }

  Sentiment score(String text) {
    if (scorers.length == 1) {
      return scorers[0].score(text, null);
    }
    Evidence evidence = Evidence.of(text);
    return choose(text, evidence).score(text, evidence);
  }

  /** Returns the likeliest lexicon's scorer, which may still refuse the text. */
  LexiconScorer choose(String text) {
    return scorers.length == 1 ? scorers[0] : choose(text, Evidence.of(text));
  }

  private LexiconScorer choose(String text, Evidence evidence) {
    LexiconScorer likeliest = scorers[0];
    int least = Integer.MAX_VALUE;
    int second = least;
    for (LexiconScorer scorer : scorers) {
      int cost = evidence.cost(scorer.language());
      likeliest = cost < least ? scorer : likeliest;
      second = Math.min(second, Math.max(least, cost));
      least = Math.min(least, cost);
    }
    int limit = least + evidence.closeCall();
    return second < limit ? byOpinions(text, evidence, limit) : likeliest;
  }

  /** In a close call, as of a rare word alone, the lexicons know more than the detector does. */
  private LexiconScorer byOpinions(String text, Evidence evidence, int limit) {
    LexiconScorer best = scorers[0];
    int least = Integer.MAX_VALUE;
    for (LexiconScorer scorer : scorers) {
      int cost = evidence.cost(scorer.language());
      if (cost < limit) {
        cost -= Evidence.OPINION * scorer.wordsFound(text);
        best = cost < least ? scorer : best;
        least = Math.min(least, cost);
      }
    }
    return best;
  }
}
