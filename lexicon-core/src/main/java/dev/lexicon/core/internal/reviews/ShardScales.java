package dev.lexicon.core.internal.reviews;

import static dev.lexicon.core.internal.reviews.RatingScale.format;

import java.util.DoubleSummaryStatistics;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Notices shards whose ratings, taken alone, are on different scales. */
public final class ShardScales {
  // Beside 1, 5, 10 and 100, these stand for the top of a scale.
  private static final int SIGNED = 1_000;
  private static final int UNDER_FIVE = 4;

  /** A shard's ratings. */
  private static final class Shard {
    final String name;
    final DoubleSummaryStatistics ratings = new DoubleSummaryStatistics();
    double outOf;

    Shard(String name) {
      this.name = name;
    }

    /** Returns the top of its scale; 0 if it could be the low end of any. */
    int top() {
      double top = Math.max(ratings.getMax(), outOf);
      if (ratings.getMin() < 0) {
        return SIGNED;
      }
      if (top <= 1) {
        return top == 1 && ratings.getMin() == 0 ? 1 : 0;
      }
      return top > 10 ? 100 : top > 5 ? 10 : top > UNDER_FIVE ? 5 : UNDER_FIVE;
    }

    @Override
    public String toString() {
      return name + " runs from " + format(ratings.getMin()) + " to " + format(ratings.getMax());
    }
  }

  /** By the top of each scale, its largest shard. */
  private final NavigableMap<Integer, Shard> largest = new TreeMap<>();

  private Shard shard = new Shard("");
  private long shards;
  private long ratings;

  /** Notes a rating. A shard's ratings come together. */
  public void add(Rating rating, String from) {
    if (!rating.isNumber()) {
      return;
    }
    if (!from.equals(shard.name)) {
      endShard();
      shard = new Shard(from);
      shards++;
    }
    ratings++;
    shard.ratings.accept(rating.value());
    shard.outOf = Math.max(shard.outOf, rating.outOf());
  }

  private void endShard() {
    if (shard.top() != 0) {
      largest.merge(
          shard.top(), shard, (a, b) -> a.ratings.getCount() >= b.ratings.getCount() ? a : b);
    }
  }

  /** Returns an unclear scale that names the shards that differ, or null if none do. */
  public @Nullable RatingScale mixed() {
    endShard();
    if (largest.isEmpty()) {
      return null;
    }
    Shard widest = largest.lastEntry().getValue();
    return largest.values().stream()
        .filter(other -> other.top() != widest.top() && !mayBePartOf(other, widest))
        .findFirst()
        .map(
            other ->
                RatingScale.unclear(
                    "the files use different scales: " + other + ", " + widest,
                    ScaleEvidence.SEPARATE_THEM))
        .orElse(null);
  }

  /** A tiny shard among many may stop low by chance, and the low marks may have their own. */
  private boolean mayBePartOf(Shard narrow, Shard wide) {
    boolean tensOrMore = wide.top() > 5 && wide.top() != SIGNED;
    long count = narrow.ratings.getCount();
    return (count * 10 < ratings && Math.pow(2, (double) count) <= shards)
        || (narrow.top() == UNDER_FIVE
            && (!tensOrMore || narrow.ratings.getMax() < wide.ratings.getMin()));
  }
}
