package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;

/** Consecutive whole reviews, about 64K tokens of them. Its arrays must not be written to. */
public final class Block {
  static final int DUPLICATE = 1;
  static final int NUMBER = 2;
  static final int LABEL = 4;

  private static final int BYTES_PER_REVIEW = Integer.BYTES + Double.BYTES + Long.BYTES + 1;

  private final int[] tokens;
  private final int[] ends;
  private final byte[] flags;
  private final double[] ratings;
  private final long[] fingerprints;
  private final Supplier<RatingScale> scale;

  /** The scale is supplied late because it is only known once every review has been read. */
  Block(
      int[] tokens,
      int[] ends,
      byte[] flags,
      double[] ratings,
      long[] fingerprints,
      Supplier<RatingScale> scale) {
    this.tokens = tokens;
    this.ends = ends;
    this.flags = flags;
    this.ratings = ratings;
    this.fingerprints = fingerprints;
    this.scale = scale;
  }

  /** Returns the number of reviews. */
  public int size() {
    return ends.length;
  }

  /** Returns the ids of all reviews, one after another, clause ends and unknown ones included. */
  public int[] tokens() {
    return tokens;
  }

  /** Returns the index of a review's first token. */
  public int start(int review) {
    return review == 0 ? 0 : ends[review - 1];
  }

  /** Returns the index after a review's last token. */
  public int end(int review) {
    return ends[review];
  }

  /**
   * Returns +1, -1, or 0 for a middle rating or none.
   *
   * @throws IllegalStateException if the review has a rating and the scale is unclear
   */
  public int label(int review) {
    double rating = ratings[review];
    return (flags[review] & NUMBER) != 0 ? scale.get().sign(rating) : (int) rating;
  }

  /** Returns whether a review has a rating or a label. */
  public boolean rated(int review) {
    return (flags[review] & (NUMBER | LABEL)) != 0;
  }

  /**
   * Returns whether an earlier review has the same words. The first rated copy of an unrated review
   * is no duplicate, or its rating would be lost.
   */
  public boolean duplicate(int review) {
    return (flags[review] & DUPLICATE) != 0;
  }

  /** Returns a well-mixed hash of a review's words, whatever their ids. Views keep it. */
  public long fingerprint(int review) {
    return fingerprints[review];
  }

  Rating rating(int review) {
    if (!rated(review)) {
      return Rating.NONE;
    }
    return (flags[review] & NUMBER) != 0
        ? Rating.number(ratings[review])
        : Rating.label((int) ratings[review]);
  }

  /** Returns the same reviews with as many other tokens. */
  Block with(int[] otherTokens) {
    return with(otherTokens, ends);
  }

  /** Returns the same reviews with other tokens. */
  Block with(int[] otherTokens, int[] otherEnds) {
    return new Block(otherTokens, otherEnds, flags, ratings, fingerprints, scale);
  }

  int byteSize() {
    return Math.addExact(
        Math.multiplyExact(tokens.length, Integer.BYTES),
        2 * Integer.BYTES + size() * BYTES_PER_REVIEW);
  }

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(byteSize()).order(ByteOrder.nativeOrder());
    out.putInt(size()).putInt(tokens.length);
    for (int review = 0; review < size(); review++) {
      out.putInt(ends[review]).putDouble(ratings[review]).putLong(fingerprints[review]);
    }
    out.put(flags).asIntBuffer().put(tokens);
    return out.array();
  }

  static Block fromBytes(byte[] bytes, Supplier<RatingScale> scale) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    int size = in.getInt();
    int[] tokens = new int[in.getInt()];
    Block block =
        new Block(tokens, new int[size], new byte[size], new double[size], new long[size], scale);
    for (int review = 0; review < size; review++) {
      block.ends[review] = in.getInt();
      block.ratings[review] = in.getDouble();
      block.fingerprints[review] = in.getLong();
    }
    in.get(block.flags).asIntBuffer().get(tokens);
    return block;
  }
}
