package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import java.io.Serializable;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lowest hashes of a corpus's reviews: a random few, by which to recognise it later. */
final class ReviewSketch implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int SIZE = 8;
  private static final Pattern HASH = Pattern.compile("h[0-9a-f]{12}");

  private final Set<Long> earlier;
  private final TreeSet<Long> lowest = new TreeSet<>();
  private final Set<Long> found = new HashSet<>();

  /** Of every review and its label. */
  private long checksum;

  private ReviewSketch(Set<Long> earlier) {
    this.earlier = earlier;
  }

  /** Sketches the labelled reviews, and looks among them for those of an earlier sketch. */
  static ReviewSketch of(Blocks<ReviewBlock> reviews, String earlierSketch) {
    Set<Long> earlier =
        HASH.matcher(earlierSketch)
            .results()
            .map(MatchResult::group)
            .map(hash -> HexFormat.fromHexDigitsToLong(hash.substring(1)))
            .collect(Collectors.toCollection(HashSet::new));
    return reviews.fold(new Draw(earlier));
  }

  /** Returns the share of the earlier sketch's reviews that are here too; 0 if there was none. */
  double shareOfEarlier() {
    return (double) found.size() / Math.max(1, earlier.size());
  }

  /** The letters keep a spreadsheet from reading a number. */
  @Override
  public String toString() {
    return lowest.stream()
        .map(hash -> "h" + HexFormat.of().toHexDigits(hash, 12))
        .collect(Collectors.joining(" ", "", " s" + HexFormat.of().toHexDigits(checksum, 12)));
  }

  private void add(long hash) {
    if (earlier.contains(hash)) {
      found.add(hash);
    }
    if ((lowest.size() < SIZE || hash < lowest.last())
        && lowest.add(hash)
        && lowest.size() > SIZE) {
      lowest.pollLast();
    }
  }

  private record Draw(Set<Long> earlier) implements Blocks.Fold<ReviewBlock, ReviewSketch> {
    @Override
    public ReviewSketch empty() {
      return new ReviewSketch(earlier);
    }

    @Override
    public void add(ReviewSketch sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        if (block.labels[review] != 0) {
          sum.add(block.fingerprints[review] >>> 16);
          sum.checksum += block.fingerprints[review] * block.labels[review];
        }
      }
    }

    @Override
    public ReviewSketch merge(ReviewSketch sum, ReviewSketch other) {
      other.lowest.forEach(sum::add);
      sum.found.addAll(other.found);
      sum.checksum += other.checksum;
      return sum;
    }
  }
}
