package dev.lexicon.core.internal.fit;

import java.io.Serializable;

/**
 * Blocks of data on the heap, on disk or on a cluster, and the two things a learner does to them.
 */
public interface Blocks<B> extends AutoCloseable {
  /** Sums something over blocks. The sums are of integers, so their order changes no bit. */
  interface Fold<B, R> extends Serializable {
    /** Returns a new sum of nothing. */
    R empty();

    /** Adds one block to a sum. */
    void add(R sum, B block);

    /** Returns the total of two sums, either of which it may change. */
    R merge(R sum, R other);
  }

  /** Turns a block into rows. */
  @FunctionalInterface
  interface Mapper<B> extends Serializable {
    /** Returns the block's rows. Called from many threads at once. */
    FeatureRows rows(B block);
  }

  /** Returns the sum over all blocks. */
  <R> R fold(Fold<B, R> fold);

  /** Returns each block's rows, computed once and kept until they are closed. */
  Blocks<FeatureRows> map(Mapper<B> mapper);

  @Override
  void close();
}
