package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.eval.internal.stats.Overlap;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a report shows.
 *
 * @param prior empty if there is nothing to compare with
 * @param terms the opinions; of a lexicon that {@linkplain #onlyCues has none}, every entry
 * @param ownSupport whether support is the lexicon's own, or was counted in {@code reviews}
 * @param dropped the number of the prior's opinions that the lexicon lacks
 * @param heldOut whether the reviews that were judged are others than {@code reviews}
 * @param accuracy null without positive or negative held-out reviews
 * @param scoresByRating empty without held-out reviews
 * @param ratedLow the negative reviews that scored positive
 * @param ratedHigh the positive reviews that scored negative
 */
public record Findings(
    Scorer scorer,
    Lexicon prior,
    Corpus reviews,
    TermOccurrences occurrences,
    List<TermFacts> terms,
    boolean ownSupport,
    int dropped,
    boolean heldOut,
    @Nullable Accuracy accuracy,
    ScoresByRating scoresByRating,
    Mistakes ratedLow,
    Mistakes ratedHigh) {

  /** Reads the reviews, and judges on {@code heldOut} if there is one. */
  public static Findings of(
      Lexicon lexicon,
      Lexicon prior,
      Corpus reviews,
      @Nullable Corpus heldOut,
      ReviewScanner scanner) {
    Scorer scorer = Scorer.of(lexicon);
    List<Entry> shown = onlyCues(lexicon) ? lexicon.entries() : lexicon.opinions();
    TermOccurrences occurrences = new TermOccurrences(scorer, shown, reviews, scanner);
    LexiconDiff diff = LexiconDiff.between(prior, lexicon);
    boolean ownSupport = lexicon.entries().stream().anyMatch(entry -> entry.support() > 0);
    Corpus judged = heldOut != null ? heldOut : reviews;
    Findings findings =
        new Findings(
            scorer,
            prior,
            reviews,
            occurrences,
            TermFacts.of(shown, diff.terms(), occurrences, ownSupport),
            ownSupport,
            diff.dropped().size(),
            heldOut != null,
            heldOut == null || heldOut.summary().used() == 0
                ? null
                : Accuracy.of(lexicon, prior, heldOut, reviews, scanner.workers(), scanner.seed()),
            new ScoresByRating(),
            new Mistakes(judged, -1),
            new Mistakes(judged, 1));
    if (judged.summary().used() + judged.summary().middle() > 0) {
      findings.judge(judged, scanner);
    }
    return findings;
  }

  /** Returns the lexicon that the report is about. */
  public Lexicon lexicon() {
    return scorer.lexicon();
  }

  /** Returns whether there is a prior to compare with. */
  public boolean hasPrior() {
    return prior.size() > 0;
  }

  /** Returns whether both the lexicon and the prior have opinions to compare. */
  public boolean comparesOpinions() {
    return hasPrior() && !onlyCues(prior) && !onlyCues();
  }

  /** Returns whether the lexicon has cues, and no opinion but its pins. */
  public boolean onlyCues() {
    return onlyCues(lexicon());
  }

  private static boolean onlyCues(Lexicon lexicon) {
    return lexicon.entries().stream().noneMatch(entry -> entry.isOpinion() && !entry.pinned())
        && lexicon.entries().stream().anyMatch(entry -> !entry.isOpinion());
  }

  private void judge(Corpus judged, ReviewScanner scanner) {
    LongPredicate counts =
        heldOut ? Overlap.unseen(judged, reviews)::contains : fingerprint -> true;
    Scorer priorScorer = Scorer.of(prior);
    scanner.over(
        judged,
        "scoring",
        review ->
            new ScorePair(
                scorer.score(review.text()).value(),
                heldOut && hasPrior() ? priorScorer.score(review.text()).value() : 0),
        (visit, scores) -> {
          if (counts.test(visit.fingerprint())) {
            if (heldOut) {
              scoresByRating.add(visit, scores);
            }
            ratedLow.add(visit, scores.after());
            ratedHigh.add(visit, scores.after());
          }
        });
  }
}
