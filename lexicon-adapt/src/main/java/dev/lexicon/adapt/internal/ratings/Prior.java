package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is known before the data: a lexicon and corrections, in the terms of the one being made. */
final class Prior {
  /** Pins keep their polarity; every other entry keeps its weight, in the fitted formula. */
  final List<Entry> entries = new ArrayList<>();

  final int pins;
  final List<String> removed;
  final TextRules rules;
  final Formula formula;
  private final Set<String> corrected;
  private final @Nullable Predicate<String> filter;

  Prior(Settings settings, TextRules corpusRules) {
    Lexicon lexicon = settings.priorFor(corpusRules);
    rules = inherit(lexicon.rules(), corpusRules);
    boolean listed = lexicon.formula().kind() == Formula.Kind.LISTED;
    formula =
        listed
            ? Formula.fitted()
            : Formula.fitted().withNeutralBand(lexicon.formula().neutralBand());
    filter = settings.termFilter();
    Lexicon decided =
        Lexicon.builder()
            .rules(rules)
            .build()
            .with(lexicon.corrections().and(settings.corrections()));
    removed = decided.corrections().removed();
    pins = decided.size();
    entries.addAll(decided.entries());
    corrected = new HashSet<>(removed);
    entries.forEach(pin -> corrected.add(pin.term()));
    TermPolicy policy = new TermPolicy(rules);
    boolean sameRules = lexicon.rules().equals(rules);
    for (Entry entry : lexicon.entries()) {
      String term = sameRules ? entry.term() : Terms.normalise(entry.term(), rules);
      if (!term.isEmpty() && policy.allows(term) && !overrules(term)) {
        double weight = lexicon.formula().weight(entry.polarity());
        weight -= listed ? weightOfWords(entry, lexicon) : 0;
        entries.add(entry.withTerm(term).withPolarity(formula.polarity(weight)));
      }
    }
  }

  /** A listed phrase stands in for its words, and a fitted one adds to them. */
  private static double weightOfWords(Entry entry, Lexicon lexicon) {
    String[] words = Terms.words(entry.term());
    if (words.length == 1 || entry.negated()) {
      return 0;
    }
    Set<String> negators = lexicon.rules().words(WordList.NEGATORS);
    double sum = 0;
    double factor = 1;
    for (String word : words) {
      if (negators.contains(word)) {
        factor = lexicon.formula().negation();
      } else {
        sum += factor * lexicon.formula().weight(lexicon.polarity(word).orElse(0));
      }
    }
    return sum;
  }

  /** Keeps the prior's edits to the lists that the corpus left alone and was not tokenised by. */
  private static TextRules inherit(TextRules prior, TextRules corpus) {
    TextRules rules = corpus;
    if (!prior.equals(corpus) && prior.language().equals(corpus.language())) {
      TextRules defaults = TextRules.of(corpus.language());
      for (WordList list : EnumSet.range(WordList.NEGATORS, WordList.FOREIGN_WORDS)) {
        if (corpus.words(list).equals(defaults.words(list))) {
          rules = rules.with(list, prior.words(list));
        }
      }
    }
    return rules;
  }

  boolean overrulesAny() {
    return !corrected.isEmpty() || filter != null;
  }

  /** Returns whether a correction has decided this term, or a part of it, or the filter bars it. */
  boolean overrules(String term) {
    return Terms.overruled(term, corrected, rules) || (filter != null && !filter.test(term));
  }

  /** Returns whether there is anything that the data could bear out or contradict. */
  boolean hasBeliefs() {
    return entries.size() > pins;
  }
}
