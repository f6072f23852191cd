package dev.lexicon.core.internal.term;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;

/** Carries a row over from one formula to another. */
public final class Rescaling {
  private Rescaling() {}

  /**
   * An opinion keeps its meaning. A cue keeps its effect on a text of the length that {@code to}
   * suits.
   */
  public static Entry of(Entry entry, Formula from, Formula to) {
    if (entry.isOpinion()
        || (from.kind() == to.kind()
            && from.scale() == to.scale()
            && from.cueLength() == to.cueLength())) {
      return entry;
    }
    int terms = (int) to.cueLength();
    double weight = from.weight(entry.polarity()) * from.cueFactor(terms) / to.cueFactor(terms);
    double subjectivity =
        Math.max(-1, Math.min(1, entry.subjectivity() * from.scale() / to.scale()));
    return Entry.cue(entry.term(), to.polarity(weight), subjectivity)
        .withSupport(entry.positiveReviews(), entry.negativeReviews())
        .withUnused(entry.unused());
  }
}
