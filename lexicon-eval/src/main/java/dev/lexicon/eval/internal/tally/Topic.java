package dev.lexicon.eval.internal.tally;

/**
 * The complaints about an aspect, or only those with one term or opinion.
 *
 * @param aspect {@link Counts#NONE} for a {@linkplain Stance#isLoose loose} opinion
 * @param word empty for them all
 * @param key its place in a {@link Slice}
 */
public record Topic(int aspect, String word, int key) {
  /** Returns whether it is an opinion that was said of no aspect. */
  public boolean isLoose() {
    return aspect == Counts.NONE;
  }

  /** Returns whether a complaint about the aspect belongs to it. */
  public boolean covers(String term, String opinion) {
    return word.isEmpty() || word.equals(term) || word.equals(opinion);
  }
}
