package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.FeatureRows;
import java.io.Serializable;
import java.util.function.IntPredicate;

/** A view of reviews in which some have lost their label, so that a fit passes over them. */
record Sifted(Blocks<ReviewBlock> all, Sieve sieve) implements Blocks<ReviewBlock> {
  /** Picks the reviews to pass over. */
  interface Sieve extends Serializable {
    /** Returns the test of a block's labelled reviews, for one thread. */
    IntPredicate passesOver(ReviewBlock block);

    private ReviewBlock sift(ReviewBlock block) {
      IntPredicate passedOver = passesOver(block);
      byte[] labels = block.labels.clone();
      for (int review = 0; review < labels.length; review++) {
        if (labels[review] != 0 && passedOver.test(review)) {
          labels[review] = 0;
        }
      }
      return new ReviewBlock(block.tokens, block.ends, labels, block.fingerprints);
    }
  }

  @Override
  public <R> R fold(Fold<ReviewBlock, R> fold) {
    return all.fold(new SiftingFold<>(fold, sieve));
  }

  @Override
  public Blocks<FeatureRows> map(Mapper<ReviewBlock> mapper) {
    Sieve own = sieve; // The mapper is sent to a cluster, and must not take the reviews along.
    return all.map(block -> mapper.rows(own.sift(block)));
  }

  /** Leaves the reviews open for their owner. */
  @Override
  public void close() {}

  private record SiftingFold<R>(Fold<ReviewBlock, R> fold, Sieve sieve)
      implements Fold<ReviewBlock, R> {
    @Override
    public R empty() {
      return fold.empty();
    }

    @Override
    public void add(R sum, ReviewBlock block) {
      fold.add(sum, sieve.sift(block));
    }

    @Override
    public R merge(R sum, R other) {
      return fold.merge(sum, other);
    }
  }
}
