package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.term.Clauses;
import dev.lexicon.core.internal.term.Marks;
import dev.lexicon.core.internal.text.Vocabulary;

/**
 * Labels reviews by the seeds in them. Such labels are noisy, but owe nothing to a review's other
 * words: with the seeds hidden, they can both train and judge whatever reads the rest.
 */
final class SeedVotes {
  private final byte[] signs;
  private final Clauses clauses;

  SeedVotes(Seeds seeds, Corpus corpus) {
    Vocabulary vocabulary = Internals.encoded(corpus).vocabulary();
    signs = seeds.signs(vocabulary);
    clauses = new Clauses(corpus.rules(), vocabulary);
  }

  /**
   * Returns each review's side by majority, and 0 for a tie or a duplicate. A seed that is negated,
   * or stands before a "but", has no vote.
   */
  byte[] of(Block block) {
    int[] tokens = block.tokens();
    byte[] marks = new byte[tokens.length];
    byte[] votes = new byte[block.size()];
    for (int review = 0; review < votes.length; review++) {
      int start = block.start(review);
      int end = block.end(review);
      if (!block.passedOver(review)) {
        clauses.mark(tokens, start, end, marks);
        int sum = 0;
        for (int i = start; i < end; i++) {
          sum += (marks[i - start] & (Marks.NEGATED | Marks.CONCEDED)) == 0 ? signs[tokens[i]] : 0;
        }
        votes[review] = (byte) Integer.signum(sum);
      }
    }
    return votes;
  }

  /** Returns a block's tokens with every seed unknown. */
  int[] hideSeeds(Block block) {
    int[] tokens = block.tokens().clone();
    for (int i = 0; i < tokens.length; i++) {
      tokens[i] = signs[tokens[i]] == 0 ? tokens[i] : Vocabulary.UNKNOWN;
    }
    return tokens;
  }
}
