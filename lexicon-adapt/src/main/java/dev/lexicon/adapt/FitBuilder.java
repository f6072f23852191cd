package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The options that {@link Adaptation} and {@link Induction} share.
 *
 * @param <B> the builder that extends this class, which every setter returns
 */
public abstract class FitBuilder<B> extends JobBuilder<B> {
  private @Nullable Lexicon prior = Settings.DEFAULTS.prior();
  private Corrections corrections = Settings.DEFAULTS.corrections();
  private int maxEntries = Settings.DEFAULTS.maxEntries();
  private int maxCues = Settings.DEFAULTS.maxCues();
  private int minReviews = Settings.DEFAULTS.minReviews();
  private @Nullable Predicate<String> termFilter;

  FitBuilder() {}

  /**
   * Sets the lexicon to start from, such as an earlier result; its pins, removals and hand edits
   * are kept. The default is the built-in lexicon of the corpus's language, if there is one.
   */
  public final B prior(Lexicon prior) {
    this.prior = Objects.requireNonNull(prior, "prior");
    return self();
  }

  /**
   * Sets terms to pin or leave out. They are applied after the fit, so that no other row can cancel
   * them, and they beat the prior's corrections.
   */
  public final B corrections(Corrections corrections) {
    this.corrections = Objects.requireNonNull(corrections, "corrections");
    return self();
  }

  /**
   * Admits to the result only the terms that pass a test, which is given each key, such as {@code
   * "[not] good"}. It applies to the prior and to seed words too, but not to pins. All terms are
   * admitted by default.
   */
  public final B termFilter(Predicate<String> termFilter) {
    this.termFilter = Objects.requireNonNull(termFilter, "termFilter");
    return self();
  }

  /**
   * Sets the most entries of both kinds in the result; 20,000 by default. Opinions that the corpus
   * never uses are dropped first.
   */
  public final B maxEntries(int maxEntries) {
    this.maxEntries = Checks.atLeast("maxEntries", maxEntries, 1);
    return self();
  }

  /**
   * Sets the most cues in the result; 0 leaves only opinions. By default, what the opinions leave
   * of the most entries.
   */
  public final B maxCues(int maxCues) {
    this.maxCues = Checks.atLeast("maxCues", maxCues, 0);
    return self();
  }

  /** Sets in how many distinct reviews a term must occur to be learned; 3 by default. */
  public final B minReviews(int minReviews) {
    this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
    return self();
  }

  final Settings settings() {
    JobSettings job = jobSettings();
    return new Settings(
        prior,
        corrections,
        maxEntries,
        maxCues,
        minReviews,
        job.seed(),
        job.progress(),
        termFilter,
        null);
  }
}
