package dev.lexicon.core.internal.term;

import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A wording that acts on the opinions near it. One wording may be on several lists.
 *
 * @param list the list that it is on
 * @param factor its number there, or 1
 * @param next what it is on another list
 */
record Operator(WordList list, float factor, @Nullable Operator next) implements Serializable {}
