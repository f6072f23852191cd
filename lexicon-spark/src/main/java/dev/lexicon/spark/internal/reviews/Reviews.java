package dev.lexicon.spark.internal.reviews;

import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.core.internal.reviews.Rating;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.BitSet;

/** Rated reviews as token ids, in plain arrays that any of Spark's serializers writes quickly. */
final class Reviews implements Serializable {
  private static final long serialVersionUID = 1L;

  final int[] tokens;
  final long[] fingerprints;
  private final int[] ends;
  private final double[] ratings;
  private final BitSet isNumber;

  private Reviews(Builder builder) {
    tokens = builder.tokens.toIntArray();
    fingerprints = builder.fingerprints.toLongArray();
    ends = builder.ends.toIntArray();
    ratings = builder.ratings.toDoubleArray();
    isNumber = builder.isNumber;
  }

  int size() {
    return ends.length;
  }

  int start(int review) {
    return review == 0 ? 0 : ends[review - 1];
  }

  int end(int review) {
    return ends[review];
  }

  Rating rating(int review) {
    return isNumber.get(review)
        ? Rating.number(ratings[review])
        : Rating.label((int) ratings[review]);
  }

  /** Returns the trainer's view of reviews whose ratings are all labels. */
  ReviewBlock toBlock() {
    byte[] labels = new byte[size()];
    for (int review = 0; review < labels.length; review++) {
      labels[review] = (byte) ratings[review];
    }
    return new ReviewBlock(tokens, ends, labels, fingerprints);
  }

  static final class Builder {
    private final IntArrayList tokens = new IntArrayList();
    private final LongArrayList fingerprints = new LongArrayList();
    private final IntArrayList ends = new IntArrayList();
    private final DoubleArrayList ratings = new DoubleArrayList();
    private final BitSet isNumber = new BitSet();

    void add(int[] ids, int from, int to, Rating rating, long fingerprint) {
      tokens.addElements(tokens.size(), ids, from, to - from);
      fingerprints.add(fingerprint);
      ends.add(tokens.size());
      isNumber.set(ratings.size(), rating.isNumber());
      ratings.add(rating.value());
    }

    int tokenCount() {
      return tokens.size();
    }

    Reviews build() {
      return new Reviews(this);
    }
  }
}
