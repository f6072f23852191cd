package dev.lexicon.core;

/**
 * One sentence of a text, scored by itself.
 *
 * @param start the index of its first char in the original text
 * @param end the index after its last char
 * @param sentiment its score
 */
public record Sentence(int start, int end, Sentiment sentiment) {}
