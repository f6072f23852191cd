package dev.lexicon.core.internal.access;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.StoredCorpus;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What the sibling modules need of a {@link Corpus}, and its users must not see. It reads private
 * fields, since a corpus that registered itself here would tie the two packages into a cycle.
 */
public final class Internals {
  private static final VarHandle STORED = field("stored", StoredCorpus.class);
  private static final VarHandle REVIEWS_OF_BLOCK = field("reviewsOfBlock", IntFunction.class);

  private Internals() {}

  /** Returns a corpus's token ids. */
  public static EncodedCorpus encoded(Corpus corpus) {
    return (StoredCorpus) STORED.get(corpus);
  }

  /** Returns the reviews of one of {@link #encoded}'s blocks. */
  @SuppressWarnings("unchecked")
  public static List<Review> reviews(Corpus corpus, int block) {
    return ((IntFunction<List<Review>>) REVIEWS_OF_BLOCK.get(corpus)).apply(block);
  }

  private static VarHandle field(String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(Corpus.class, MethodHandles.lookup())
          .findVarHandle(Corpus.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
