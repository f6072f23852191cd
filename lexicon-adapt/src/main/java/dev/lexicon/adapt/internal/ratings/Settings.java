package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.adapt.internal.learner.Learning;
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
 * @param minReviews the fewest distinct reviews behind a learned term
 * @param seed chooses the sample and the held-out reviews
 * @param listener hears of progress
 * @param termFilter which keys may be in the result; null for all
 */
public record Settings(
    @Nullable Lexicon prior,
    Corrections corrections,
    int maxEntries,
    int minReviews,
    long seed,
    ProgressListener listener,
    @Nullable Predicate<String> termFilter) {

  /** Settings without a term filter. */
  public Settings(
      @Nullable Lexicon prior,
      Corrections corrections,
      int maxEntries,
      int minReviews,
      long seed,
      ProgressListener listener) {
    this(prior, corrections, maxEntries, minReviews, seed, listener, null);
  }

  /** The defaults. */
  public static final Settings DEFAULTS =
      new Settings(
          null, Corrections.none(), 20_000, Learning.MIN_REVIEWS, 1, ProgressListener.NONE);

  /** Returns these settings with another listener. */
  public Settings reportingTo(ProgressListener other) {
    return new Settings(prior, corrections, maxEntries, minReviews, seed, other, termFilter);
  }

  /** Returns the prior that applies to text read by these rules. */
  public Lexicon priorFor(TextRules rules) {
    return Learning.prior(prior, rules);
  }
}
