package dev.lexicon.eval.report.survey;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;

/** Where a review is, so that its text need not be kept. */
record Place(int block, int index) {
  Review in(Corpus corpus) {
    return corpus.reviews(block).get(index);
  }
}
