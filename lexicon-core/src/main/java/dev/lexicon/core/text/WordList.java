package dev.lexicon.core.text;

import java.util.Locale;

/** The per-language lists in {@link TextRules}. Each can be replaced. */
public enum WordList {
  /** Words that negate the few words after them, within their clause. */
  NEGATORS,
  /**
   * Negators that, with only stop words after them, negate the words before: "gefällt mir nicht".
   */
  TRAILING_NEGATORS,
  /**
   * Wordings in which a negator does not negate. Each is the negator and the next word ("not
   * only"), optionally followed by a word that must come later in the clause ("can't recommend
   * enough").
   */
  NEGATION_IDIOMS,
  /** Words that begin a new clause, and so end a negation. */
  CLAUSE_WORDS,
  /** Words such as "but", which begin a new clause and halve the weight of the one before. */
  CONTRAST_WORDS,
  /** Function words. */
  STOP_WORDS,
  /** Other languages' commonest words. A text with more of these than stop words is not scored. */
  FOREIGN_WORDS,
  /** Variant spellings, each written {@code dont=don't}; a variant has up to 12 letters, a to z. */
  SPELLINGS,
  /** Shortened words such as {@code l'}, which are cut from the word after them. */
  ELISIONS,
  /** Words for groups of people, to which learners give no polarity. */
  GROUP_WORDS,
  /** Default positive seeds for learning without ratings. */
  POSITIVE_SEEDS,
  /** Default negative seeds for learning without ratings. */
  NEGATIVE_SEEDS;

  /** Returns the list's name in a lexicon file, such as {@code stop-words}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns whether scores depend on this list, in which case a lexicon's file holds it. */
  public boolean affectsScores() {
    return compareTo(GROUP_WORDS) < 0;
  }
}
