package dev.lexicon.core.internal.aspect;

import static dev.lexicon.core.internal.aspect.Grammar.BOUNDARY;
import static dev.lexicon.core.internal.aspect.Grammar.CLAUSE;
import static dev.lexicon.core.internal.aspect.Grammar.CONTRAST;
import static dev.lexicon.core.internal.aspect.Grammar.COPULA;
import static dev.lexicon.core.internal.aspect.Grammar.DEGREE;
import static dev.lexicon.core.internal.aspect.Grammar.DETERMINER;
import static dev.lexicon.core.internal.aspect.Grammar.LINK;
import static dev.lexicon.core.internal.aspect.Grammar.NEGATOR;

/**
 * Weighs how far each opinion of a sentence is about each of its targets: by their distance, and by
 * how much nearer another target is. For one thread.
 */
final class Attribution {
  // The lengths of tokens, beside 1 for a plain word.
  private static final float COMMA = 3;
  private static final float NEW_CLAUSE = 5;
  private static final float BUT = 40;
  private static final float LIGHT_WORD = 0.1f;
  private static final float OPINION_OR_LISTED_TERM = 0.25f;

  // A weight falls by a factor of e over the first distance, and over the second beyond the
  // nearest target.
  private static final double FADING = 10;
  private static final double RIVALRY = 4;

  // An opinion whose weight has fallen by so many such factors is not about the target. The object
  // of a preposition is often only the setting: "for dinner".
  private static final double REACH = 3.5;
  private static final double REACH_AFTER_PREPOSITION = 2;

  private static final float BESIDE = 2;

  /** A target with no opinion of its own takes the nearest within this distance, at this weight. */
  private static final float BORROWING = 25;

  static final double BORROWED = 0.2;

  private final Grammar grammar;

  /** The distance from the sentence's start to each token. */
  private float[] positions = new float[64];

  /** For each opinion, its distance to the nearest target. */
  private float[] nearest = new float[16];

  private int[] ids = new int[0];
  private int from;
  private Spans targets = new Spans();
  private Spans opinions = new Spans();

  Attribution(Grammar grammar) {
    this.grammar = grammar;
  }

  /** Measures a sentence that has targets. */
  void measure(int[] ids, int start, int end, Spans ofTargets, Spans ofOpinions) {
    this.ids = ids;
    from = start;
    targets = ofTargets;
    opinions = ofOpinions;
    if (positions.length <= end - start) {
      positions = new float[2 * (end - start)];
    }
    if (nearest.length < opinions.size()) {
      nearest = new float[2 * opinions.size()];
    }
    // Each token's length is first put in the place after its own.
    positions[0] = 0;
    for (int i = start; i < end; i++) {
      positions[i - start + 1] = length(grammar.roles(ids[i]));
    }
    for (int opinion = 0; opinion < opinions.size(); opinion++) {
      setLengths(opinions.first(opinion), opinions.last(opinion), OPINION_OR_LISTED_TERM);
      int lead = grammar.goesOnAfterContrast(ids, start, opinions.first(opinion), targets);
      if (lead >= 0) {
        setLengths(lead, lead, 1);
      }
    }
    for (int target = 1; target < targets.size(); target++) {
      int previous = targets.last(target - 1);
      if (grammar.skipBack(
              ids, previous + 1, targets.first(target) - 1, LINK | BOUNDARY | DETERMINER)
          == previous) {
        setLengths(targets.first(target - 1), targets.last(target), OPINION_OR_LISTED_TERM);
      }
    }
    for (int i = 0; i < end - start; i++) {
      positions[i + 1] += positions[i];
    }
    for (int opinion = 0, next = 0; opinion < opinions.size(); opinion++) {
      while (next < targets.size() - 1 && targets.last(next) < opinions.first(opinion)) {
        next++;
      }
      nearest[opinion] =
          Math.min(distance(opinion, next), distance(opinion, Math.max(0, next - 1)));
    }
  }

  private static float length(int roles) {
    if ((roles & CONTRAST) != 0) {
      return BUT;
    }
    if ((roles & (BOUNDARY | CLAUSE)) != 0 && (roles & LINK) == 0) {
      return (roles & BOUNDARY) != 0 ? COMMA : NEW_CLAUSE;
    }
    return (roles & (COPULA | DEGREE | NEGATOR)) != 0 ? LIGHT_WORD : 1;
  }

  private void setLengths(int first, int last, float length) {
    for (int i = first; i <= last; i++) {
      positions[i - from + 1] = length;
    }
  }

  private float distance(int opinion, int target) {
    float after =
        positions[opinions.first(opinion) - from] - positions[targets.last(target) + 1 - from];
    float before =
        positions[targets.first(target) - from] - positions[opinions.last(opinion) + 1 - from];
    // Between two terms, "food terrible service" is about the next, and "food was good service"
    // not.
    boolean predicate =
        opinions.first(opinion) > from && grammar.is(ids[opinions.first(opinion) - 1], COPULA);
    boolean elsewhere =
        predicate ? before >= 0 : after >= 0 && targets.at(opinions.last(opinion) + 1) >= 0;
    return Math.max(0, Math.max(after, before)) + (elsewhere ? 1 : 0);
  }

  /** Returns the opinion among some that a target may borrow, or -1. */
  int toBorrow(int first, int end, int target) {
    int best = -1;
    float least = BORROWING;
    for (int opinion = first; opinion < end; opinion++) {
      if (distance(opinion, target) < least) {
        least = distance(opinion, target);
        best = opinion;
      }
    }
    return best < 0 || grammar.followsPreposition(ids, from, targets.first(target)) ? -1 : best;
  }

  /** Returns whether an opinion stands beside a target, and no other target is much nearer. */
  boolean isOwn(int opinion, int target) {
    float distance = distance(opinion, target);
    return distance < BESIDE && distance - nearest[opinion] < 1;
  }

  /**
   * Returns an opinion's weight for a target: 1 beside it, and 0 if it is not about it.
   *
   * @param hasOwn whether the target has an opinion of its own, and so needs none of another's
   */
  double weight(int opinion, int target, boolean hasOwn) {
    float distance = distance(opinion, target);
    float behind = distance - nearest[opinion];
    double fading = distance / FADING + behind / RIVALRY;
    boolean beyond =
        (hasOwn && behind >= 1)
            || fading > REACH
            || (fading > REACH_AFTER_PREPOSITION
                && grammar.followsPreposition(ids, from, targets.first(target)));
    return beyond ? 0 : StrictMath.exp(-fading);
  }
}
