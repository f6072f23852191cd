package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is known before the data: a lexicon and corrections, in the terms of the one being made. */
final class Prior {
  /** Pins keep their polarity; every other entry keeps its weight, in the fitted formula. */
  final List<Entry> entries = new ArrayList<>();

  final List<String> removed;
  private final Set<String> corrected;

  Prior(Lexicon lexicon, Corrections corrections, TextRules rules) {
    Lexicon decided =
        Lexicon.builder().rules(rules).build().with(lexicon.corrections().and(corrections));
    removed = decided.corrections().removed();
    entries.addAll(decided.entries());
    corrected = new HashSet<>(removed);
    entries.forEach(pin -> corrected.add(pin.term()));
    TermPolicy policy = new TermPolicy(rules);
    Formula fitted = Formula.fitted();
    boolean sameRules = lexicon.rules().equals(rules);
    for (Entry entry : lexicon.entries()) {
      String term = sameRules ? entry.term() : Terms.normalise(entry.term(), rules);
      if (!term.isEmpty() && policy.allows(term) && !overrules(term)) {
        double weight = lexicon.formula().weight(entry.polarity());
        entries.add(entry.withTerm(term).withPolarity(fitted.polarity(weight)));
      }
    }
  }

  boolean hasCorrections() {
    return !corrected.isEmpty();
  }

  /** Returns whether a correction has decided this term, or a part of it. */
  boolean overrules(String term) {
    return Terms.overruled(term, corrected);
  }

  /** Returns whether there is anything that the data could bear out or contradict. */
  boolean hasBeliefs() {
    return entries.stream().anyMatch(entry -> !entry.pinned());
  }
}
