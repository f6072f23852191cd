package dev.lexicon.eval.internal.semeval;

import dev.lexicon.core.Label;
import java.util.List;

/**
 * A sentence with at least one opinion.
 *
 * @param text the sentence
 * @param opinions the gold label of each opinion slot
 * @param targets those of the slots that name words of the sentence, and are no conflict
 */
public record GoldSentence(String text, List<Label> opinions, List<Span> targets) {
  /** The chars of a target, and its gold label. */
  public record Span(int start, int end, Label label) {}
}
