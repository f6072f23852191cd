package dev.lexicon.eval.internal.tally;

/**
 * The complaints about an aspect, or only those with one term or opinion.
 *
 * @param word empty for them all
 * @param key its place in a {@link Slice}
 */
public record Topic(int aspect, String word, int key) {
  /** Returns whether a complaint about the aspect belongs to it. */
  public boolean covers(String term, String opinion) {
    return word.isEmpty() || word.equals(term) || word.equals(opinion);
  }
}
