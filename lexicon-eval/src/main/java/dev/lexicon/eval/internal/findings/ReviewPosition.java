package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.access.Internals;

/** Where a review is, so that its text need not be kept. */
public record ReviewPosition(int block, int index) {
  Review in(Corpus corpus) {
    return Internals.reviews(corpus, block).get(index);
  }
}
