package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** How many reviews of one class are misjudged, and those furthest on the wrong side. */
public final class Mistakes {
  private static final int KEPT = 10;

  /**
   * A misjudged review.
   *
   * @param number its position in the corpus, from 1
   * @param copies how often it was counted
   */
  public record Mistake(Review review, long number, double score, long copies) {}

  private record UnreadMistake(ReviewPosition place, long number, long fingerprint, double score) {}

  private final Corpus corpus;
  private final int sign;
  private final NavigableMap<UnreadMistake, Long> worst =
      new TreeMap<>(
          Comparator.<UnreadMistake>comparingDouble(candidate -> -Math.abs(candidate.score()))
              .thenComparingLong(UnreadMistake::fingerprint));
  private long reviews;
  private long wrong;

  Mistakes(Corpus corpus, int sign) {
    this.corpus = corpus;
    this.sign = sign;
  }

  void add(ReviewScanner.Visit visit, double score) {
    if (visit.sign() != sign) {
      return;
    }
    reviews++;
    if (Outcomes.bySign(score) != sign) {
      wrong++;
      worst.merge(
          new UnreadMistake(visit.place(), visit.number(), visit.fingerprint(), score),
          1L,
          Long::sum);
      if (worst.size() > KEPT) {
        worst.pollLastEntry();
      }
    }
  }

  /** Returns the number of reviews of this class. */
  public long reviews() {
    return reviews;
  }

  /** Returns how many of them are misjudged. */
  public long wrong() {
    return wrong;
  }

  /** Reads the worst of them, worst first. */
  public List<Mistake> worst() {
    List<Mistake> read = new ArrayList<>();
    worst.forEach(
        (found, copies) ->
            read.add(new Mistake(found.place().in(corpus), found.number(), found.score(), copies)));
    return read;
  }
}
