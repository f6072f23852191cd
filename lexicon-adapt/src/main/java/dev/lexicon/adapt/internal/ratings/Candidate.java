package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.Vocabulary;
import org.jspecify.annotations.Nullable;

/** A row under consideration: the plain or the negated form of a word or phrase. */
final class Candidate {
  final int[] words;
  final boolean negated;

  /** What is believed before the fit, in the formula being made. Every opinion has a belief. */
  @Nullable Entry belief;

  /** Whether it may have an entry. A negated cue without one follows the plain form by rule. */
  boolean listed;

  /** Whether it is counted because it may be an opinion of this domain. */
  boolean onTrial;

  /** Whether it holds a name or a group, as "went black" does, and so is an opinion or nothing. */
  boolean barredAsCue;

  /** For a new opinion, the feature under which it was counted as a cue; otherwise -1. */
  int countedAs = -1;

  /** Its weight in the last fit. */
  double weight;

  /** Its second weight, from the last fit or else the prior. */
  double subjectivity;

  Candidate(int[] words, boolean negated) {
    this.words = words;
    this.negated = negated;
  }

  /** Starts from what an entry says. */
  void believe(Entry entry, Formula formula) {
    belief = entry;
    listed = true;
    weight = formula.weight(entry.polarity());
    subjectivity = formula.weight(entry.subjectivity());
  }

  boolean isOpinion() {
    return belief != null && belief.isOpinion();
  }

  /** Returns the believed polarity, or NaN. */
  double believed() {
    return belief == null ? Double.NaN : belief.polarity();
  }

  boolean isPlainWord() {
    return words.length == 1 && !negated;
  }

  String key(Vocabulary vocabulary) {
    return Terms.key(words, negated, vocabulary);
  }
}
