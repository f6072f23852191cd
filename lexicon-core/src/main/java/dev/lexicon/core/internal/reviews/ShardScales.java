package dev.lexicon.core.internal.reviews;

import static dev.lexicon.core.internal.reviews.RatingScale.format;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notices shards whose ratings, taken alone, are on different scales. */
public final class ShardScales {
  /** The first shard seen on each scale, described. */
  private final Map<Integer, String> byScale = new LinkedHashMap<>();

  private String shard = "";
  private double lowest = Double.POSITIVE_INFINITY;
  private double highest = Double.NEGATIVE_INFINITY;
  private double outOf;

  /** Notes a rating. A shard's ratings come together. */
  public void add(Rating rating, String from) {
    if (!rating.isNumber()) {
      return;
    }
    if (!from.equals(shard)) {
      endShard();
      shard = from;
    }
    lowest = Math.min(lowest, rating.value());
    highest = Math.max(highest, rating.value());
    outOf = Math.max(outOf, rating.outOf());
  }

  private void endShard() {
    int scale = scale(Math.max(highest, outOf));
    if (scale != 0) {
      byScale.putIfAbsent(scale, shard + " runs from " + format(lowest) + " to " + format(highest));
    }
    lowest = Double.POSITIVE_INFINITY;
    highest = Double.NEGATIVE_INFINITY;
    outOf = 0;
  }

  /** Returns a number for the shard's scale; 0 if it could be the low end of any. */
  private int scale(double top) {
    if (lowest < 0) {
      return -1;
    }
    return top > 10 ? 100 : top > 5 ? 10 : top > 4 ? 5 : top == 1 && lowest == 0 ? 1 : 0;
  }

  /** Returns an unclear scale that names the shards that differ, or null if none do. */
  public @Nullable RatingScale mixed() {
    endShard();
    return byScale.size() < 2
        ? null
        : RatingScale.unclear(
            "the files use different scales: " + String.join(", ", byScale.values()),
            ScaleEvidence.SEPARATE_THEM);
  }
}
