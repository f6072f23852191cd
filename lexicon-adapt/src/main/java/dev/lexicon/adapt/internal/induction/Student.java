package dev.lexicon.adapt.internal.induction;

import dev.lexicon.adapt.internal.ratings.Purpose;
import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.ratings.Trainer;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.LocalBlocks;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Adaptation's fit, on labels that are not ratings. */
record Student(Corpus corpus, Workers workers) {
  /** Labels the reviews of a block, which has a number in the corpus. */
  @FunctionalInterface
  interface Labels {
    byte[] of(int index, Block block);
  }

  /** Fits a lexicon to labels of +1 and -1, passing over the reviews labelled 0. */
  Lexicon learn(Function<Block, int[]> tokens, Labels labels, Settings settings, Purpose purpose) {
    return train(reviews(tokens, labels), settings, purpose);
  }

  /** Returns the corpus with other tokens and labels. */
  Blocks<ReviewBlock> reviews(Function<Block, int[]> tokens, Labels labels) {
    IntFunction<ReviewBlock> view =
        index -> {
          Block block = Internals.encoded(corpus).block(index);
          int[] ends = new int[block.size()];
          long[] fingerprints = new long[ends.length];
          Arrays.setAll(ends, block::end);
          Arrays.setAll(fingerprints, block::fingerprint);
          return new ReviewBlock(tokens.apply(block), ends, labels.of(index, block), fingerprints);
        };
    return LocalBlocks.numbered(Internals.encoded(corpus), view, workers);
  }

  /** Returns the prior as a fit would pass it on: corrected, cut to size, in the corpus's rules. */
  Lexicon learnNothing(Settings settings) {
    ReviewBlock blankPair =
        new ReviewBlock(new int[0], new int[2], new byte[] {1, -1}, new long[2]);
    return train(LocalBlocks.of(List.of(blankPair), workers), settings, Purpose.DOMAIN);
  }

  private Lexicon train(Blocks<ReviewBlock> reviews, Settings settings, Purpose purpose) {
    return Trainer.fit(
        reviews, Internals.encoded(corpus).vocabulary(), corpus.rules(), settings, purpose);
  }
}
