package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.corpus.Block;
import java.io.Serializable;

/** Consecutive reviews as the trainer sees them. */
public final class ReviewBlock implements Serializable {
  /** The label of a text that holds no opinion. A middle rating is mixed, and is passed over. */
  static final byte NEUTRAL = 2;

  private static final long serialVersionUID = 1L;

  final int[] tokens;
  final int[] ends;
  final byte[] labels;
  final long[] fingerprints;

  /**
   * Wraps the arrays, which must not change afterwards.
   *
   * @param tokens every review's token ids, one review after another
   * @param ends for each review, the index after its last token
   * @param labels +1, -1, {@link #NEUTRAL}, or 0 for a review to pass over
   * @param fingerprints a hash of each review's words, by which reviews are sampled and held out
   */
  public ReviewBlock(int[] tokens, int[] ends, byte[] labels, long[] fingerprints) {
    this.tokens = tokens;
    this.ends = ends;
    this.labels = labels;
    this.fingerprints = fingerprints;
  }

  /** Returns a corpus's block, its duplicates and foreign reviews passed over. */
  public static ReviewBlock of(Block block) {
    int[] ends = new int[block.size()];
    byte[] labels = new byte[ends.length];
    long[] fingerprints = new long[ends.length];
    for (int review = 0; review < ends.length; review++) {
      ends[review] = block.end(review);
      labels[review] =
          (byte)
              (block.passedOver(review)
                  ? 0
                  : block.neutral(review) ? NEUTRAL : block.label(review));
      fingerprints[review] = block.fingerprint(review);
    }
    return new ReviewBlock(block.tokens(), ends, labels, fingerprints);
  }

  int start(int review) {
    return review == 0 ? 0 : ends[review - 1];
  }
}
