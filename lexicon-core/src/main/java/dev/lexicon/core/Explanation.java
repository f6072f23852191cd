package dev.lexicon.core;

import java.util.List;

/**
 * A score with its reasons. The value is {@code tanh(sum of the contributions / 2)}.
 *
 * @param sentiment the same result as {@link Scorer#score} gives
 * @param matches every match, in the order of the text
 */
public record Explanation(Sentiment sentiment, List<Match> matches) {
  /** Copies the list. */
  public Explanation {
    matches = List.copyOf(matches);
  }

  /** Returns the score, in [-1, 1]. */
  public double value() {
    return sentiment.value();
  }

  /** Returns what the score means. */
  public Label label() {
    return sentiment.label();
  }
}
