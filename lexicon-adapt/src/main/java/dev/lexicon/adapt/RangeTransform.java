package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Reweighting;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.job.ProgressListener;
import java.util.Objects;

/**
 * The transform of {@link SedLex}, for any lexicon: g(w * a). A logistic regression on rated
 * reviews gives each word's value a its own weight w, and g maps the products linearly onto a range
 * that is symmetric about 0, so it keeps their signs. A value of 0 stays 0.
 *
 * <p>The result holds the lexicon's single words that occur in enough reviews, without the words
 * for groups of people, and then the lexicon's pins. Immutable and thread-safe.
 */
public final class RangeTransform {
  private final double limit;
  private final int minReviews;
  private final long seed;
  private final int threads;
  private final ProgressListener progress;

  private RangeTransform(Builder builder) {
    limit = builder.limit;
    minReviews = builder.minReviews;
    seed = builder.seed;
    threads = builder.threads;
    progress = builder.progress;
  }

  /** Starts from the range [-1, 1]. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns {@code lexicon} reweighted on the positive and negative {@code reviews}.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   * @throws IllegalArgumentException if it has one class only, or none of the lexicon's words
   */
  public Lexicon transform(Lexicon lexicon, Corpus reviews) {
    Objects.requireNonNull(lexicon, "lexicon");
    try (Workers workers = new Workers(threads)) {
      DomainWords words =
          DomainWords.of(reviews, lexicon, /* newWords= */ false, minReviews, workers);
      Subset subset = new Subset(words, Subset.DEVELOPMENT_SHARE, seed, workers);
      return subset
          .lexicon(
              Reweighting.fit(subset, words.values(), workers, progress), limit, "RangeTransform")
          .provenance("settings", "min reviews " + minReviews + ", seed " + seed)
          .build()
          .with(lexicon.corrections());
    }
  }

  /** The settings. */
  public static final class Builder {
    private double limit = 1;
    private int minReviews = DomainWords.MIN_REVIEWS;
    private long seed = 1;
    private int threads = Workers.defaultThreads();
    private ProgressListener progress = ProgressListener.NONE;

    private Builder() {}

    /** Sets the range, such as -0.5 to 0.5: symmetric about 0, and within [-1, 1]. */
    public Builder range(double low, double high) {
      if (low != -high) {
        throw new IllegalArgumentException(
            "range must be symmetric about 0 to keep signs, not " + low + " to " + high);
      }
      limit = Checks.between("the upper end of range", high, 0.01, 1);
      return this;
    }

    /** Sets the distinct positive or negative reviews that a word must occur in. Default: 3. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Sets the seed of the subset of reviews and its development split. Default: 1. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets the number of threads, which does not change the result. Default: every core. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Reports each step of the fit. */
    public Builder progress(ProgressListener progress) {
      this.progress = Objects.requireNonNull(progress, "progress");
      return this;
    }

    /** Returns the transform. */
    public RangeTransform build() {
      return new RangeTransform(this);
    }
  }
}
