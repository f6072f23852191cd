package dev.lexicon.core.tools;

import dev.lexicon.core.Sentiment;

/**
 * A text that two lexicons label differently.
 *
 * @param text the text as it was given
 * @param before its score by the earlier lexicon
 * @param after its score by the later lexicon
 */
public record LabelChange(String text, Sentiment before, Sentiment after) {
  /** Leaves the text out, since this may end up in a log. */
  @Override
  public String toString() {
    return before.label() + " -> " + after.label() + " (" + text.length() + " characters)";
  }
}
