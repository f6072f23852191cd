package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.core.text.TextRules;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a user can set. See {@code Adaptation.Builder} for the meaning of each.
 *
 * @param prior the lexicon to start from; null for the default of the corpus's language
 * @param corrections pins and removals, beside those in the prior
 * @param maxEntries the most entries in the result
 * @param maxCues the most cues among them
 * @param minReviews the fewest distinct reviews behind a learned term
 * @param seed chooses the sample and the held-out reviews
 * @param listener hears of progress
 * @param termFilter which keys may be in the result; null for all
 * @param style whose rules and formula to carry on; null for the prior's
 */
public record Settings(
    @Nullable Lexicon prior,
    Corrections corrections,
    int maxEntries,
    int maxCues,
    int minReviews,
    long seed,
    ProgressListener listener,
    @Nullable Predicate<String> termFilter,
    @Nullable Lexicon style) {

  /** The defaults. */
  public static final Settings DEFAULTS =
      new Settings(
          null,
          Corrections.none(),
          20_000,
          Integer.MAX_VALUE,
          Learning.MIN_REVIEWS,
          1,
          ProgressListener.NONE,
          null,
          null);

  /** Returns these settings with another listener. */
  public Settings reportingTo(ProgressListener other) {
    return new Settings(
        prior, corrections, maxEntries, maxCues, minReviews, seed, other, termFilter, style);
  }

  /** Returns these settings with another prior, other corrections and another style. */
  Settings startingFrom(Lexicon start, Corrections others, Lexicon otherStyle) {
    return new Settings(
        start, others, maxEntries, maxCues, minReviews, seed, listener, termFilter, otherStyle);
  }

  /**
   * Returns the settings for one language's part of a corpus, which a foreign prior does not serve.
   */
  public Settings forPart(Corpus part, Corpus whole) {
    boolean serves =
        prior == null
            || prior.size() == 0
            || part.equals(whole)
            || prior.rules().language().equals(part.rules().language());
    return serves
        ? this
        : new Settings(
            null, corrections, maxEntries, maxCues, minReviews, seed, listener, termFilter, style);
  }

  /** Returns these settings with other limits. */
  public Settings within(int entries, int cues) {
    return new Settings(
        prior, corrections, entries, cues, minReviews, seed, listener, termFilter, style);
  }

  /** Returns whether the filter lets a term into the result. */
  public boolean admits(String term) {
    return termFilter == null || termFilter.test(term);
  }

  /** Returns the prior that applies to text read by these rules. */
  public Lexicon priorFor(TextRules rules) {
    return Learning.prior(prior, rules);
  }
}
