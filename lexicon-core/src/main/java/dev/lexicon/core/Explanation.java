package dev.lexicon.core;

import dev.lexicon.core.entry.Entry;
import java.util.List;

/**
 * A score with its reasons. The value is {@code tanh(sum of the contributions / 2)}.
 *
 * @param sentiment the same result as {@link Scorer#score} gives
 * @param matches every opinion and cue, in the order of the text
 */
public record Explanation(Sentiment sentiment, List<Match> matches) {
  /** Copies the list. */
  public Explanation {
    matches = List.copyOf(matches);
  }

  /** Returns the reasons to show a person: the opinions, in order and never overlapping. */
  public List<Match> opinions() {
    return matches.stream().filter(match -> match.kind() == Entry.Kind.OPINION).toList();
  }

  /** Returns the contributions of all the cues as one sum. */
  public double cueContribution() {
    return matches.stream()
        .filter(match -> match.kind() == Entry.Kind.CUE)
        .mapToDouble(Match::contribution)
        .sum();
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
