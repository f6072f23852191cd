package dev.lexicon.core;

import dev.lexicon.core.entry.Entry;

/**
 * One place where a term was found.
 *
 * @param term the key of the entry that matched, which {@link Lexicon#polarity} accepts
 * @param kind whether that entry is an opinion or a cue
 * @param start the index of its first char in the original text
 * @param end the index after its last char
 * @param contribution its part of the score, after modifiers and all other rules; the matches of a
 *     repeated term share one weight
 * @param negated whether it stands under a negation
 */
public record Match(
    String term, Entry.Kind kind, int start, int end, double contribution, boolean negated) {}
