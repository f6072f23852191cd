package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The reviews of one class whose scores lie furthest on the wrong side. */
public final class Mistakes {
  private static final int KEPT = 10;

  /**
   * A misjudged review.
   *
   * @param number its position in the corpus, from 1
   */
  public record Mistake(Review review, long number, double score) {}

  private record UnreadMistake(ReviewPosition place, long number, double score) {}

  private final Corpus corpus;
  private final int sign;
  private final NavigableSet<UnreadMistake> worst =
      new TreeSet<>(
          Comparator.<UnreadMistake>comparingDouble(candidate -> -Math.abs(candidate.score()))
              .thenComparingLong(UnreadMistake::number));

  Mistakes(Corpus corpus, int sign) {
    this.corpus = corpus;
    this.sign = sign;
  }

  void add(ReviewScanner.Visit visit, double score) {
    if (visit.sign() == sign && Outcomes.bySign(score) != sign) {
      worst.add(new UnreadMistake(visit.place(), visit.number(), score));
      if (worst.size() > KEPT) {
        worst.pollLast();
      }
    }
  }

  /** Reads the worst of them, worst first. */
  public List<Mistake> worst() {
    return worst.stream()
        .map(found -> new Mistake(found.place().in(corpus), found.number(), found.score()))
        .toList();
  }
}
