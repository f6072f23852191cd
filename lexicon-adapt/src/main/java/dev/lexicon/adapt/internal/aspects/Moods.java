package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.adapt.internal.aspects.Descriptions.Said;
import java.util.Collection;

/**
 * The mean moods in which a corpus uses three kinds of word, which give other moods their meaning.
 *
 * @param describing that of the words that are no opinions
 */
record Moods(double complaining, double describing, double praising) {
  /** Keeps a corpus whose reviews hardly differ from magnifying chance. */
  private static final double LEAST_GAP = 0.25;

  static Moods of(Collection<Said> words, float[] polarities) {
    Said[] bySign = {new Said(0), new Said(0), new Said(0)};
    words.forEach(some -> bySign[1 + (int) Math.signum(polarities[some.word])].add(some));
    double describing = bySign[1].mood();
    return new Moods(
        Math.min(bySign[0].mood(), describing - LEAST_GAP),
        describing,
        Math.max(bySign[2].mood(), describing + LEAST_GAP));
  }

  /** Returns a mood from -1 for that of complaints to 1 for that of praise. */
  double between(Said some) {
    return (2 * some.mood() - praising - complaining) / (praising - complaining);
  }

  /**
   * Returns the same with plain descriptions at 0, which in mostly good reviews lie near praise.
   */
  double beyondDescribing(Said some) {
    double beyond = some.mood() - describing;
    return beyond / (beyond > 0 ? praising - describing : describing - complaining);
  }
}
