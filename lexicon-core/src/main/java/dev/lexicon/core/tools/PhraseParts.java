package dev.lexicon.core.tools;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.WordList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells what a phrase's words add to its own weight. That is nothing in a plain list, but a fitted
 * "too good" of -0.1 may be positive as a whole, so it cannot be copied into a list as it stands.
 */
final class PhraseParts {
  private final Lexicon lexicon;
  private final String negator;
  private final Scorer scorer;

  PhraseParts(Lexicon lexicon) {
    this.lexicon = lexicon;
    this.negator =
        lexicon.rules().words(WordList.NEGATORS).stream()
            .min(Comparator.naturalOrder())
            .map(word -> word + " ")
            .orElse("");
    this.scorer = Scorer.of(lexicon);
  }

  /** Returns the weight of an entry of this lexicon together with that of its parts. */
  double wholeWeight(Entry entry) {
    return lexicon.formula().weight(entry.polarity()) + weightInside(entry);
  }

  /** Returns the weight of the other terms that match inside a phrase. */
  double weightInside(Entry phrase) {
    Formula formula = lexicon.formula();
    if (formula.kind() == Formula.Kind.LISTED || phrase.words().indexOf(' ') < 0) {
      return 0;
    }
    String lead = phrase.negated() ? negator : "";
    Set<String> counted = new HashSet<>(List.of(phrase.term(), phrase.words()));
    double weight = 0;
    for (Match match : scorer.explain(lead + phrase.words()).matches()) {
      if (match.start() >= lead.length() && counted.add(match.term())) {
        boolean byRule = match.negated() && !match.term().startsWith(Entry.NEGATED);
        weight +=
            formula.weight(lexicon.polarity(match.term()).orElse(0))
                * (byRule ? formula.negation() : 1);
      }
    }
    return weight;
  }
}
