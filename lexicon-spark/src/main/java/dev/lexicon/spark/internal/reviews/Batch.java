package dev.lexicon.spark.internal.reviews;

import java.io.Serializable;

/**
 * Consecutive rows, tokenised with a vocabulary of their own. A batch needs nothing else to be
 * understood, so one that is computed again after a failure cannot disagree with the rest.
 */
final class Batch implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Orders the batches as their rows are ordered. A word's place is this plus its id. */
  final long position;

  /** Each id's word. */
  final String[] words;

  final Reviews reviews;
  final Census census;

  Batch(long position, String[] words, Reviews reviews, Census census) {
    this.position = position;
    this.words = words;
    this.reviews = reviews;
    this.census = census;
  }
}
