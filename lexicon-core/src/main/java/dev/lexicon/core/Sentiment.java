package dev.lexicon.core;

/**
 * A text's score.
 *
 * @param value in [-1, 1]; 0 when there is no evidence
 * @param label what the value means under the lexicon's neutral band
 * @param coverage the share of the text's words that lie in a term of the lexicon
 */
public record Sentiment(double value, Label label, double coverage) {}
