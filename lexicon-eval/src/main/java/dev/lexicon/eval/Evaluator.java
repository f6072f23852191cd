package dev.lexicon.eval;

import dev.lexicon.core.Lexicon;

/** A test set together with a way to judge any lexicon on it. Immutable and thread-safe. */
@FunctionalInterface
public interface Evaluator {
  /** Judges {@code lexicon}. */
  Evaluation evaluate(Lexicon lexicon);
}
