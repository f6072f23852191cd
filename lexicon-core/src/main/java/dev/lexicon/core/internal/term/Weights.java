package dev.lexicon.core.internal.term;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A lexicon compiled for scoring. The entry of rank {@code i} is feature {@code 2i}; feature {@code
 * 2i + 1} is that entry negated by rule, where its negated form has no entry. Immutable.
 */
public final class Weights implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Weights are whole multiples of this, so that their sum does not depend on their order. */
  private static final double UNIT = 0x1p-24;

  private final Formula formula;
  private final TermTable table;
  private final int[] byRank;
  private final long[] units;
  private final int[] subjectivities;

  /**
   * Compiles entries whose terms are normalised and distinct.
   *
   * @param grow whether the vocabulary gains the words that it lacks; if not, their terms never
   *     match
   */
  public Weights(
      List<Entry> entries,
      List<String> removed,
      TextRules rules,
      Formula formula,
      Vocabulary vocabulary,
      boolean grow) {
    this.formula = formula;
    Set<String> corrected = new HashSet<>(removed);
    if (grow) {
      RuleWords.addTo(vocabulary, rules);
    }
    byRank = commonestFirst(entries);
    int[][] words = new int[entries.size()][];
    int phrases = 0;
    for (int i = 0; i < words.length; i++) {
      words[i] = Terms.ids(entries.get(byRank[i]).term(), vocabulary, grow);
      phrases += words[i].length - 1;
      if (entries.get(byRank[i]).pinned()) {
        corrected.add(entries.get(byRank[i]).term());
      }
    }
    table = new TermTable(rules, formula, vocabulary, phrases);
    units = new long[2 * words.length];
    subjectivities = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      Entry entry = entries.get(byRank[i]);
      // The file still holds the cues that would cancel a correction.
      if (Terms.areKnown(words[i])
          && (entry.isOpinion() || !Terms.overruled(entry.term(), corrected, rules))) {
        add(i, entry, words[i]);
      }
    }
  }

  /** Ranks by the binary digits of the support, which keeps the busy rows together in the cache. */
  private static int[] commonestFirst(List<Entry> entries) {
    int[] starts = new int[Long.SIZE + 2];
    for (Entry entry : entries) {
      starts[Long.numberOfLeadingZeros(entry.support()) + 1]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    int[] ranked = new int[entries.size()];
    for (int i = 0; i < ranked.length; i++) {
      ranked[starts[Long.numberOfLeadingZeros(entries.get(i).support())]++] = i;
    }
    return ranked;
  }

  /** Returns the index of a feature's entry. */
  public int entryOf(int feature) {
    return byRank[feature / 2];
  }

  private void add(int index, Entry entry, int[] words) {
    double weight = formula.weight(entry.polarity()) / UNIT;
    units[2 * index] = (long) weight;
    if (entry.isOpinion()) {
      units[2 * index + 1] = (long) (weight * formula.negation(entry.polarity()));
      table.putOpinion(words, entry.negated(), 2 * index, entry.polarity());
    } else {
      units[2 * index + 1] = (long) (weight * formula.negation());
      subjectivities[index] = (int) (entry.subjectivity() / UNIT);
      table.putCue(words, entry.negated(), 2 * index);
      if (!table.has(words, true)) {
        table.putCue(words, true, 2 * index + 1);
      }
    }
  }

  /** Returns what a feature adds to the log odds, before any factor. */
  public double weight(int feature) {
    return units[feature] * UNIT;
  }

  TermTable table() {
    return table;
  }

  /** Returns a finder for these terms, for one thread. */
  public TermFinder newFinder() {
    return new TermFinder(table);
  }

  /**
   * What the terms of a text come to.
   *
   * @param logOdds that the text is positive, if it is either
   * @param subjectivity how surely it is either
   */
  public record Total(double logOdds, double subjectivity) {
    /** Returns the score. */
    public double value() {
      return subjectivity * StrictMath.tanh(logOdds / 2);
    }
  }

  /** Sums the terms last found. */
  public Total total(TermFinder found) {
    Opinions opinions = found.opinions();
    long halves = 0;
    long sizes = 0;
    for (int i = 0; i < opinions.distinctCount(); i++) {
      long own = halfUnits(opinions, opinions.distinct(i));
      halves += own;
      sizes += Math.abs(own);
    }
    int[] cues = found.cues();
    long cueHalves = 0;
    long ofCues = 0;
    for (int i = 0; i < found.cueCount(); i++) {
      cueHalves += units[cues[i]] << (i < found.fullCount() ? 1 : 0);
      ofCues += subjectivities[cues[i] >> 1];
    }
    double subjectivity =
        formula.subjectivity(
            sizes * (UNIT / 2) / formula.scale(),
            ofCues * UNIT,
            opinions.distinctCount() + found.cueCount());
    double logOdds =
        (halves + cueHalves * subjectivity * (found.cueFactor() / found.lengthFactor()))
            * (UNIT / 2)
            * found.lengthFactor();
    return new Total(logOdds, subjectivity);
  }

  /**
   * Each term's part of a score, such that the score is {@code tanh(their sum / 2)}.
   *
   * @param opinions for each match, were it the only one of its term
   * @param cues for each distinct cue
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Contributions(double[] opinions, double[] cues) {}

  /** Returns the contributions of the terms last found. */
  public Contributions contributions(TermFinder found, Total total) {
    double subjectivity = total.subjectivity();
    double logOdds = total.logOdds();
    double value = total.value();
    double damped =
        subjectivity == 1 || logOdds == 0
            ? subjectivity
            : (StrictMath.log1p(value) - StrictMath.log1p(-value)) / logOdds;
    double[] opinions = new double[found.opinions().size()];
    for (int match = 0; match < opinions.length; match++) {
      opinions[match] =
          halfUnits(found.opinions(), match) * (UNIT / 2) * found.lengthFactor() * damped;
    }
    double perUnit = UNIT * found.cueFactor() * subjectivity * damped;
    double[] cues = new double[found.cueCount()];
    for (int i = 0; i < cues.length; i++) {
      cues[i] = units[found.cues()[i]] * (i < found.fullCount() ? perUnit : perUnit / 2);
    }
    return new Contributions(opinions, cues);
  }

  private long halfUnits(Opinions opinions, int match) {
    return (long) (2.0 * units[opinions.feature(match)] * opinions.multiplier(match));
  }
}
