package dev.lexicon.core.internal.term;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A lexicon compiled for scoring. Entry {@code i} is feature {@code 2i}; feature {@code 2i + 1} is
 * that entry negated by rule, where its negated form has no entry. Immutable.
 */
public final class Weights {
  /** Weights are whole multiples of this, so that their sum does not depend on their order. */
  private static final double UNIT = 0x1p-24;

  private final Vocabulary vocabulary;
  private final Clauses clauses;
  private final TermTable table;
  private final long[] units;

  /** Compiles entries whose terms are normalised and distinct. */
  public Weights(List<Entry> entries, List<String> removed, TextRules rules, Formula formula) {
    Set<String> corrected = new HashSet<>(removed);
    vocabulary = Tokenizers.of(rules).newVocabulary();
    Clauses.addRuleWords(rules, vocabulary);
    int[][] words = new int[entries.size()][];
    int phrases = 0;
    for (int i = 0; i < words.length; i++) {
      words[i] = Terms.ids(entries.get(i).term(), vocabulary, true);
      phrases += words[i].length - 1;
      if (entries.get(i).pinned()) {
        corrected.add(entries.get(i).term());
      }
    }
    clauses = new Clauses(rules, vocabulary);
    table = new TermTable(vocabulary.size(), phrases);
    units = new long[2 * words.length];
    boolean listed = formula.kind() == Formula.Kind.LISTED;
    for (int i = 0; i < words.length; i++) {
      Entry entry = entries.get(i);
      boolean standsAlone = listed || entry.pinned();
      // A file edited by hand still holds the learned phrases that would cancel the edit.
      if (standsAlone || !Terms.overruled(entry.term(), corrected, rules)) {
        add(i, entry, table.node(words[i]), formula);
      }
      if (standsAlone && words[i].length > 1) {
        table.makeExclusive(2 * i);
        table.makeExclusive(2 * i + 1);
      }
    }
  }

  private void add(int index, Entry entry, int node, Formula formula) {
    double weight = formula.weight(entry.polarity()) / UNIT;
    units[2 * index] = (long) weight;
    units[2 * index + 1] = (long) (weight * formula.negation());
    boolean negated = entry.negated();
    table.put(node, negated, 2 * index);
    if (!negated && table.feature(node, true) == TermTable.NONE) {
      table.put(node, true, 2 * index + 1);
    }
  }

  /** Returns the vocabulary to look tokens up in. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** Returns a finder for these terms, for one thread. */
  public TermFinder newFinder(boolean keepsSpans) {
    return new TermFinder(clauses, table, units.length, keepsSpans);
  }

  /** Returns the sum of the contributions of the terms last found. */
  public double logOdds(TermFinder found) {
    int[] features = found.distinct();
    long full = 0;
    long conceded = 0;
    for (int i = 0; i < found.fullCount(); i++) {
      full += units[features[i]];
    }
    for (int i = found.fullCount(); i < found.distinctCount(); i++) {
      conceded += units[features[i]];
    }
    return (full + conceded / 2.0) * UNIT * Formula.lengthFactor(found.distinctCount());
  }

  /** Returns the contribution of one of the distinct terms last found. */
  public double contribution(TermFinder found, int index) {
    double share = index < found.fullCount() ? 1 : 0.5;
    return units[found.distinct()[index]]
        * share
        * UNIT
        * Formula.lengthFactor(found.distinctCount());
  }
}
