package dev.lexicon.core.internal.access;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Review;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.internal.aspect.AspectTable;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.StoredCorpus;
import dev.lexicon.core.internal.reviews.WholeRecords;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * What the sibling modules need of a {@link Corpus} or of {@link Aspects}, and users must not see.
 * It reads private fields, since a corpus that registered itself here would tie the two packages
 * into a cycle.
 */
public final class Internals {
  private static final VarHandle STORED = field(Corpus.class, "stored", StoredCorpus.class);
  private static final VarHandle REVIEWS_OF_BLOCK =
      field(Corpus.class, "reviewsOfBlock", IntFunction.class);

  private static final VarHandle TABLE = field(Aspects.class, "table", AspectTable.class);
  private static final VarHandle REVISER = field(Aspects.class, "reviser", Function.class);

  private static final VarHandle WHOLE =
      field(CorpusBuilder.class, "whole", WholeRecords.Opener.class);

  private Internals() {}

  /** Opens a builder's input, to copy it. */
  public static WholeRecords wholeRecords(CorpusBuilder input) throws IOException {
    return ((WholeRecords.Opener) WHOLE.get(input)).open();
  }

  /** Returns the rows of some aspects. */
  public static AspectTable table(Aspects aspects) {
    return (AspectTable) TABLE.get(aspects);
  }

  /** Returns aspects with new rows, and with the notes of those that they were made from. */
  @SuppressWarnings("unchecked")
  public static Aspects revised(Aspects prior, AspectTable rows) {
    return ((Function<AspectTable, Aspects>) REVISER.get(prior)).apply(rows);
  }

  /** Returns a corpus's token ids. */
  public static EncodedCorpus encoded(Corpus corpus) {
    return (StoredCorpus) STORED.get(corpus);
  }

  /** Returns the reviews of one of {@link #encoded}'s blocks. */
  @SuppressWarnings("unchecked")
  public static List<Review> reviews(Corpus corpus, int block) {
    return ((IntFunction<List<Review>>) REVIEWS_OF_BLOCK.get(corpus)).apply(block);
  }

  private static VarHandle field(Class<?> owner, String name, Class<?> type) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .findVarHandle(owner, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
