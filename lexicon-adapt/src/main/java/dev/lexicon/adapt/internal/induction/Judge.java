package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.term.TermFinder;
import dev.lexicon.core.internal.term.Weights;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Scores encoded reviews. Thread-safe. */
@FunctionalInterface
interface Judge {
  /**
   * Returns a number for each wanted review, higher for a more positive one, and 0 for the others.
   *
   * @param tokens the block's tokens, some of which may have been made unknown
   */
  double[] scores(Block block, int[] tokens, IntPredicate wanted);

  /** Returns the judge whose scores are {@code factor * (score - zero)}. */
  default Judge rescaled(double zero, double factor) {
    return (block, tokens, wanted) -> {
      double[] scores = scores(block, tokens, wanted);
      Arrays.setAll(scores, review -> wanted.test(review) ? factor * (scores[review] - zero) : 0);
      return scores;
    };
  }

  /** Returns the judge whose scores are the sum of this one's and another's. */
  default Judge plus(Judge other) {
    return (block, tokens, wanted) -> {
      double[] scores = scores(block, tokens, wanted);
      double[] others = other.scores(block, tokens, wanted);
      Arrays.setAll(scores, review -> scores[review] + others[review]);
      return scores;
    };
  }

  /** Returns the judge whose scores are a lexicon's log odds. */
  static Judge of(Lexicon lexicon, Vocabulary vocabulary) {
    Weights weights = Learning.weights(lexicon, vocabulary);
    return (block, tokens, wanted) -> {
      TermFinder finder = weights.newFinder();
      double[] scores = new double[block.size()];
      for (int review = 0; review < scores.length; review++) {
        if (wanted.test(review)) {
          finder.find(tokens, block.start(review), block.end(review));
          scores[review] = weights.total(finder).logOdds();
        }
      }
      return scores;
    };
  }
}
