package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Reweighting;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import java.util.Objects;

/**
 * The transform of {@link SedLex}, for any lexicon: g(w * a). A logistic regression on rated
 * reviews gives each word's value a its own weight w, and g maps the products linearly onto a range
 * that is symmetric about 0, so it keeps their signs. A value of 0 stays 0.
 *
 * <p>The result holds the lexicon's single words, with their inflected forms if it is a dictionary
 * of English lemmas, that occur in enough reviews, without the words for groups of people, and then
 * the lexicon's pins. Immutable and thread-safe.
 */
public final class RangeTransform {
  private final double limit;
  private final int minReviews;
  private final JobSettings jobSettings;

  private RangeTransform(Builder builder, JobSettings jobSettings) {
    limit = builder.limit;
    minReviews = builder.minReviews;
    this.jobSettings = jobSettings;
  }

  /** Starts from the range [-1, 1]. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns {@code lexicon} reweighted on the positive and negative {@code reviews}.
   *
   * @throws IllegalStateException if the corpus has no ratings, an unclear scale or one class
   * @throws IllegalArgumentException if it has none of the lexicon's words
   */
  public Lexicon transform(Lexicon lexicon, Corpus reviews) {
    Objects.requireNonNull(lexicon, "lexicon");
    try (Job job = Job.start(RangeTransform.class, jobSettings)) {
      DomainWords words = DomainWords.of(reviews, lexicon, /* newWords= */ false, minReviews, job);
      Subset subset = new Subset(words, Subset.DEVELOPMENT_SHARE, job.seed(), job.workers());
      Lexicon.Builder result =
          subset.lexicon(Reweighting.fit(subset, words.values(), job.workers(), job), limit);
      new Provenance("RangeTransform", Provenance.rated(reviews), lexicon, minReviews, job.seed())
          .addTo(result);
      return Learning.logged(result.build().withEditsOf(lexicon), job);
    }
  }

  /** The settings. */
  public static final class Builder extends JobBuilder<Builder> {
    private double limit = 1;
    private int minReviews = Learning.MIN_REVIEWS;

    private Builder() {}

    /** Sets the range, such as -0.5 to 0.5: symmetric about 0, and within [-1, 1]. */
    public Builder range(double low, double high) {
      if (low != -high) {
        throw new IllegalArgumentException(
            "range must be symmetric about 0 to keep signs, not " + low + " to " + high);
      }
      // Polarities have four decimals, of which a narrower range would use two or fewer.
      limit = Checks.between("the upper end of range", high, 0.01, 1);
      return this;
    }

    /** Sets the distinct positive or negative reviews that a word must occur in. Default: 3. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Returns the transform. */
    public RangeTransform build() {
      return new RangeTransform(this, jobSettings());
    }
  }
}
