package dev.lexicon.spark.internal.reviews;

import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.spark.internal.cluster.SerializedValue;
import java.util.List;

/** The classes that {@code spark.serializer} meets. */
public final class SerializedClasses {
  /** Those that are broadcast, shuffled or collected. They hold only primitives and strings. */
  public static final List<Class<?>> SENT =
      List.of(
          SerializedValue.class,
          CommonWords.CountedWord.class,
          DistinctReviews.Address.class,
          Block.class);

  /** Those that are cached, and so are written only when memory is short or a task is remote. */
  public static final List<Class<?>> CACHED =
      List.of(TokenizedRows.class, ReviewBlock.class, FeatureRows.class);

  private SerializedClasses() {}
}
