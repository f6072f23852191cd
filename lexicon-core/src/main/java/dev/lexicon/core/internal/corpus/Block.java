package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Consecutive whole reviews as token ids. Its arrays must not be written to. */
public final class Block implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int DUPLICATE = 1;
  private static final int NUMBER = 2;
  private static final int LABEL = 4;

  /** Above the bits, a foreign review has its language's number plus 1. */
  private static final int LANGUAGE_SHIFT = 3;

  private static final int BYTES_PER_REVIEW = 2 * Integer.BYTES + Double.BYTES + Long.BYTES;

  private final int[] tokens;
  private final int[] ends;
  private final int[] flags;
  private final double[] ratings;
  private final long[] fingerprints;

  /**
   * Spark's Kryo cannot write a record, and a block that it has sent is put {@link #on} one anew.
   */
  private final transient RatingScale scale;

  private Block(
      int[] tokens,
      int[] ends,
      int[] flags,
      double[] ratings,
      long[] fingerprints,
      RatingScale scale) {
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
   * Returns +1, -1, or 0 for a neutral label, a middle rating or none.
   *
   * @throws IllegalStateException if the review has a rating and the scale is unclear
   */
  public int label(int review) {
    double rating = ratings[review];
    return (flags[review] & NUMBER) != 0 ? scale.sign(rating) : (int) rating;
  }

  /** Returns whether a review is labelled neutral, which a middle rating does not say. */
  public boolean neutral(int review) {
    return (flags[review] & LABEL) != 0 && ratings[review] == 0;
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

  /** Returns whether learners pass over a review: a duplicate, or one in another language. */
  public boolean passedOver(int review) {
    return duplicate(review) || foreign(review) != null;
  }

  /** Returns a review's language, if that is surely not the corpus's. */
  @Nullable Language foreign(int review) {
    int number = flags[review] >> LANGUAGE_SHIFT;
    return number == 0 ? null : Language.numbered(number - 1);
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

  /** Returns the same reviews on a scale, which is only known once every review has been read. */
  public Block on(RatingScale otherScale) {
    return new Block(tokens, ends, flags, ratings, fingerprints, otherScale);
  }

  /** Returns the reviews whose indexes pass a test. */
  public Block only(IntPredicate test) {
    Builder kept = new Builder();
    for (int review = 0; review < size(); review++) {
      if (test.test(review)) {
        kept.add(this, review, duplicate(review));
      }
    }
    return kept.take().on(scale);
  }

  /** Returns the same reviews with each id replaced by its element of {@code newIds}. */
  public Block renumbered(int[] newIds) {
    int[] renumbered = new int[tokens.length];
    for (int i = 0; i < tokens.length; i++) {
      renumbered[i] = newIds[tokens[i]];
    }
    return with(renumbered);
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

  void write(ByteBuffer out) {
    out.putInt(size()).putInt(tokens.length);
    for (int review = 0; review < size(); review++) {
      out.putInt(ends[review]).putDouble(ratings[review]).putLong(fingerprints[review]);
    }
    out.asIntBuffer().put(flags).put(tokens);
  }

  static Block read(ByteBuffer in) {
    int size = in.getInt();
    int[] tokens = new int[in.getInt()];
    Block block =
        new Block(
            tokens,
            new int[size],
            new int[size],
            new double[size],
            new long[size],
            RatingScale.STARS);
    for (int review = 0; review < size; review++) {
      block.ends[review] = in.getInt();
      block.ratings[review] = in.getDouble();
      block.fingerprints[review] = in.getLong();
    }
    in.asIntBuffer().get(block.flags).get(tokens);
    return block;
  }

  /** Collects reviews, for one block after another. */
  public static final class Builder {
    /** Room for an ordinary block's tokens; what a huge review needed is given back. */
    private static final int KEPT_ROOM = 1 << 17;

    private final IntArrayList tokens = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();
    private final IntArrayList flags = new IntArrayList();
    private final DoubleArrayList ratings = new DoubleArrayList();
    private final LongArrayList fingerprints = new LongArrayList();

    /** Appends a review of another block. */
    public void add(Block block, int review, boolean duplicate) {
      int start = block.start(review);
      tokens.addElements(tokens.size(), block.tokens, start, block.end(review) - start);
      int kind = block.flags[review] & ~DUPLICATE;
      end(duplicate ? kind | DUPLICATE : kind, block.ratings[review], block.fingerprints[review]);
    }

    void add(int[] ids, int length, Rating rating, @Nullable Language foreign, long fingerprint) {
      tokens.addElements(tokens.size(), ids, 0, length);
      int kind = rating.isNumber() ? NUMBER : rating.isLabel() ? LABEL : 0;
      int language = foreign == null ? 0 : foreign.number() + 1;
      end(kind | language << LANGUAGE_SHIFT, rating.value(), fingerprint);
    }

    private void end(int reviewFlags, double rating, long fingerprint) {
      ends.add(tokens.size());
      flags.add(reviewFlags);
      ratings.add(rating);
      fingerprints.add(fingerprint);
    }

    int size() {
      return ends.size();
    }

    /** Returns the number of tokens so far. */
    public int tokenCount() {
      return tokens.size();
    }

    /** Returns the reviews so far, as if rated in stars, and starts again with none. */
    public Block take() {
      Block block =
          new Block(
              tokens.toIntArray(),
              ends.toIntArray(),
              flags.toIntArray(),
              ratings.toDoubleArray(),
              fingerprints.toLongArray(),
              RatingScale.STARS);
      List.of(tokens, ends, flags, ratings, fingerprints).forEach(List::clear);
      tokens.trim(KEPT_ROOM);
      return block;
    }
  }
}
