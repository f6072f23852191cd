package dev.lexicon.core;

/**
 * Anything that learns a lexicon from a corpus.
 *
 * <p>The library's learners are immutable and thread-safe, and agree on three things:
 *
 * <ul>
 *   <li>One that takes a prior starts by default from the built-in lexicon of the corpus's
 *       language, or from nothing if that language has none.
 *   <li>One that needs ratings throws {@link IllegalStateException} if they are missing, on an
 *       unclear scale or all of one class.
 *   <li>The result's {@linkplain Lexicon#provenance provenance} has {@code method}, {@code
 *       reviews}, {@code prior}, {@code min-reviews} and {@code seed}; {@code prior-fingerprint} if
 *       there was a prior; and the learner's own settings.
 * </ul>
 */
@FunctionalInterface
public interface Learner {
  /**
   * Returns the lexicon for a corpus.
   *
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  Lexicon learn(Corpus corpus);
}
