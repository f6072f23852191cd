package dev.lexicon.core.text;

/**
 * A word, number, emoji or emoticon in a text.
 *
 * @param text its normal form
 * @param start the index of its first char in the original text
 * @param end the index after its last char
 */
public record Token(String text, int start, int end) {}
