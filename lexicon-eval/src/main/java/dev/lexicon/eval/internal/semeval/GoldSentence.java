package dev.lexicon.eval.internal.semeval;

import dev.lexicon.core.Label;
import java.util.List;

/**
 * A sentence with at least one opinion.
 *
 * @param text the sentence
 * @param opinions the gold label of each opinion slot
 */
public record GoldSentence(String text, List<Label> opinions) {}
