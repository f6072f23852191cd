package dev.lexicon.eval.internal.stats;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.function.LongConsumer;

/** Keeps the reviews that a lexicon learned from out of a test. */
public final class Overlap {
  private Overlap() {}

  /** Returns the fingerprints of the reviews that are in {@code test} and not in the other. */
  public static LongSet unseen(Corpus test, Corpus learnedFrom) {
    LongSet unseen = new LongOpenHashSet();
    forEachFingerprint(test, unseen::add);
    forEachFingerprint(learnedFrom, unseen::remove);
    return unseen;
  }

  private static void forEachFingerprint(Corpus corpus, LongConsumer action) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    for (int index = 0; index < encoded.blockCount(); index++) {
      Checks.notInterrupted();
      Block block = encoded.block(index);
      for (int review = 0; review < block.size(); review++) {
        action.accept(block.fingerprint(review));
      }
    }
  }
}
