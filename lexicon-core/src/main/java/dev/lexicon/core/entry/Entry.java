package dev.lexicon.core.entry;

import dev.lexicon.core.internal.Checks;
import java.util.OptionalDouble;

/**
 * One row of a lexicon.
 *
 * @param term a word or phrase; after {@link #NEGATED}, that word or phrase under a negation. So
 *     {@code "[not] good"} matches in "isn't very good", and {@code "not good"} only those two
 *     words.
 * @param polarity in [-1, 1], 0 being neutral; rounded to four decimals
 * @param positiveReviews the distinct positive reviews in which the term was seen; 0 if not counted
 * @param negativeReviews the distinct negative reviews in which the term was seen; 0 if not counted
 * @param spread how uncertain the polarity is, where the learner measured that
 * @param pinned whether a person set the polarity, so that learners must keep it
 */
public record Entry(
    String term,
    double polarity,
    long positiveReviews,
    long negativeReviews,
    OptionalDouble spread,
    boolean pinned) {

  /** What the key of a negated term begins with. */
  public static final String NEGATED = "[not] ";

  /** Checks the values and rounds them, so that a saved lexicon scores as the one in memory. */
  public Entry {
    if (!(Math.abs(polarity) <= 1)) {
      Checks.between("the polarity of \"" + term + "\"", polarity, -1, 1);
    }
    polarity = rounded(polarity);
    Checks.atLeast("positiveReviews", positiveReviews, 0);
    Checks.atLeast("negativeReviews", negativeReviews, 0);
    if (spread.isPresent()) {
      spread = OptionalDouble.of(rounded(Checks.between("spread", spread.getAsDouble(), 0, 1e6)));
    }
  }

  /** Returns an entry with nothing but a polarity. */
  public static Entry of(String term, double polarity) {
    return new Entry(term, polarity, 0, 0, OptionalDouble.empty(), false);
  }

  /** Returns whether this is a term's negated form. */
  public boolean negated() {
    return term.startsWith(NEGATED);
  }

  /** Returns the term without {@link #NEGATED}. */
  public String words() {
    return negated() ? term.substring(NEGATED.length()) : term;
  }

  /** Returns whether this is a single word that is not negated. */
  public boolean isWord() {
    return term.indexOf(' ') < 0;
  }

  /** Returns the number of reviews, of either class, in which the term was seen. */
  public long support() {
    return positiveReviews + negativeReviews;
  }

  /** Returns this entry under another term. */
  public Entry withTerm(String newTerm) {
    return new Entry(newTerm, polarity, positiveReviews, negativeReviews, spread, pinned);
  }

  /** Returns this entry with another polarity. */
  public Entry withPolarity(double newPolarity) {
    return new Entry(term, newPolarity, positiveReviews, negativeReviews, spread, pinned);
  }

  /** Returns this entry with support counts. */
  public Entry withSupport(long positive, long negative) {
    return new Entry(term, polarity, positive, negative, spread, pinned);
  }

  /** Returns this entry with a spread. */
  public Entry withSpread(double newSpread) {
    return new Entry(
        term, polarity, positiveReviews, negativeReviews, OptionalDouble.of(newSpread), pinned);
  }

  /** Returns this entry, pinned or not. */
  public Entry withPinned(boolean newPinned) {
    return new Entry(term, polarity, positiveReviews, negativeReviews, spread, newPinned);
  }

  static double rounded(double value) {
    return Math.round(value * 1e4) / 1e4;
  }
}
