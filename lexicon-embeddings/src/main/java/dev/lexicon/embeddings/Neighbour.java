package dev.lexicon.embeddings;

/**
 * A word found by {@link WordVectors#nearest(String, int)}.
 *
 * @param word the word, as the vectors spell it
 * @param similarity its cosine with the query, in [-1, 1]
 */
public record Neighbour(String word, double similarity) {}
