package dev.lexicon.core.aspect;

import dev.lexicon.core.Match;
import dev.lexicon.core.Sentiment;
import java.util.List;

/**
 * One place where a text speaks of an aspect, and what it says there. The value is {@code tanh(sum
 * of the opinions' contributions / 2)}, so a mention with no opinion is neutral.
 *
 * @param aspect the aspect's name
 * @param term the term that was found, in normal form; or the opinion that implies the aspect
 * @param start the index of its first char in the original text
 * @param end the index after its last char
 * @param sentiment positive, negative or neutral; its coverage is that of the sentence's opinions
 * @param opinions those that count for it, in the order of the text. Where a pair gave one its
 *     polarity, its term is the pair's word.
 */
public record Mention(
    String aspect, String term, int start, int end, Sentiment sentiment, List<Match> opinions) {
  /** Copies the list. */
  public Mention {
    opinions = List.copyOf(opinions);
  }
}
