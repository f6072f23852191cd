package dev.lexicon.core.entry;

import dev.lexicon.core.internal.Checks;
import java.util.OptionalDouble;

/**
 * One row of a lexicon.
 *
 * @param term a word or phrase; after {@link #NEGATED}, that word or phrase under a negation. So
 *     {@code "[not] good"} matches in "isn't very good", and {@code "not good"} only those two
 *     words.
 * @param kind whether it is an opinion or a cue
 * @param polarity in [-1, 1], 0 being neutral; rounded to four decimals. For an opinion it is what
 *     the term means. For a cue it is only a small weight, which is not for showing to people.
 * @param subjectivity a cue's second weight, in [-1, 1]: how far it tells that a text holds an
 *     opinion, which lifts the {@linkplain Formula#subjectivity damping} of its score
 * @param positiveReviews the distinct positive reviews in which the term was seen; 0 if not counted
 * @param negativeReviews the distinct negative reviews in which the term was seen; 0 if not counted
 * @param spread how uncertain the polarity is, where the learner measured that
 * @param pinned whether a person set the polarity, so that learners must keep it. A pinned entry is
 *     always an opinion.
 * @param unused whether the corpus last learned from never uses the term. Its polarity and its
 *     counts of reviews are then the prior's.
 */
public record Entry(
    String term,
    Kind kind,
    double polarity,
    double subjectivity,
    long positiveReviews,
    long negativeReviews,
    OptionalDouble spread,
    boolean pinned,
    boolean unused) {

  /** The two kinds of row. */
  public enum Kind {
    /** A word or idiom that praises or complains when said alone: "rude", "fell apart". */
    OPINION,
    /** A word or pair that only goes with good or bad reviews: "manager", "will be". */
    CUE
  }

  /** What the key of a negated term begins with. */
  public static final String NEGATED = "[not] ";

  /** Checks the values and rounds them, so that a saved lexicon scores as the one in memory. */
  public Entry {
    if (!(Math.abs(polarity) <= 1)) {
      Checks.between("the polarity of \"" + term + "\"", polarity, -1, 1);
    }
    polarity = rounded(polarity);
    kind = pinned ? Kind.OPINION : kind;
    subjectivity =
        kind == Kind.CUE ? rounded(Checks.between("subjectivity", subjectivity, -1, 1)) : 0;
    Checks.atLeast("positiveReviews", positiveReviews, 0);
    Checks.atLeast("negativeReviews", negativeReviews, 0);
    if (spread.isPresent()) {
      spread = OptionalDouble.of(rounded(Checks.between("spread", spread.getAsDouble(), 0, 1e6)));
    }
  }

  /** Returns an opinion with nothing but a polarity. */
  public static Entry of(String term, double polarity) {
    return new Entry(term, Kind.OPINION, polarity, 0, 0, 0, OptionalDouble.empty(), false, false);
  }

  /** Returns a cue with nothing but its two weights. */
  public static Entry cue(String term, double weight, double subjectivity) {
    return new Entry(
        term, Kind.CUE, weight, subjectivity, 0, 0, OptionalDouble.empty(), false, false);
  }

  /** Returns whether this is an opinion, and not a cue. */
  public boolean isOpinion() {
    return kind == Kind.OPINION;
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
    return with(newTerm, kind, polarity, pinned, unused);
  }

  /** Returns this entry as the other kind of row, unless it is pinned. */
  public Entry withKind(Kind newKind) {
    return with(term, newKind, polarity, pinned, unused);
  }

  /** Returns this entry with another polarity. */
  public Entry withPolarity(double newPolarity) {
    return with(term, kind, newPolarity, pinned, unused);
  }

  /** Returns this entry, pinned or not. */
  public Entry withPinned(boolean newPinned) {
    return with(term, kind, polarity, newPinned, unused);
  }

  /** Returns this entry, marked as unused or not. */
  public Entry withUnused(boolean newUnused) {
    return with(term, kind, polarity, pinned, newUnused);
  }

  /** Returns this entry with support counts. */
  public Entry withSupport(long positive, long negative) {
    return new Entry(
        term, kind, polarity, subjectivity, positive, negative, spread, pinned, unused);
  }

  /** Returns this entry with a spread. */
  public Entry withSpread(double newSpread) {
    return new Entry(
        term,
        kind,
        polarity,
        subjectivity,
        positiveReviews,
        negativeReviews,
        OptionalDouble.of(newSpread),
        pinned,
        unused);
  }

  private Entry with(String key, Kind sort, double value, boolean isPinned, boolean isUnused) {
    return new Entry(
        key,
        sort,
        value,
        subjectivity,
        positiveReviews,
        negativeReviews,
        spread,
        isPinned,
        isUnused);
  }

  static double rounded(double value) {
    return Math.round(value * 1e4) / 1e4;
  }
}
