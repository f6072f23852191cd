package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.words.CompositionalSemantics;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The lexicons that {@link SedLex} is compared with in its paper. Given SedLex's prior as their
 * {@linkplain Builder#vocabulary vocabulary}, they hold the same words. Immutable and thread-safe.
 */
public final class Baseline implements Learner {
  /**
   * Where the values come from. Compositional semantics (CS) multiplies the word-by-review matrix
   * by the review-by-label matrix, and normalises the product per label and then per word.
   */
  public enum Kind {
    /** Normally distributed values, divided by the largest. */
    RANDOM,
    /** CS on raw counts. */
    CS_RAW,
    /** CS on counts divided by the review's length. */
    CS_NORMALISED,
    /** CS on TF-IDF, each review scaled to unit length. */
    CS_TF_IDF
  }

  private final Kind kind;
  private final @Nullable Lexicon vocabulary;
  private final int minReviews;
  private final JobSettings jobSettings;

  private Baseline(Builder builder, JobSettings jobSettings) {
    kind = builder.kind;
    vocabulary = builder.vocabulary;
    minReviews = builder.minReviews;
    this.jobSettings = jobSettings;
  }

  /** Starts from compositional semantics on normalised counts, over all of the corpus's words. */
  public static Builder builder() {
    return new Builder();
  }

  /** The same as {@link #adapt}. */
  @Override
  public Lexicon learn(Corpus corpus) {
    return adapt(corpus);
  }

  /**
   * Returns the baseline for the positive and negative {@code reviews}.
   *
   * @throws IllegalStateException if the corpus has no ratings, an unclear scale or one class
   * @throws IllegalArgumentException if no word occurs in enough reviews
   */
  public Lexicon adapt(Corpus reviews) {
    try (Job job = Job.start(Baseline.class, jobSettings)) {
      DomainWords words =
          DomainWords.of(
              reviews,
              Objects.requireNonNullElse(vocabulary, Lexicon.empty()),
              /* newWords= */ vocabulary == null,
              minReviews,
              job);
      CompositionalSemantics semantics = new CompositionalSemantics(words, job.workers(), job);
      double[] values =
          switch (kind) {
            case RANDOM -> random(words.size());
            case CS_RAW -> semantics.raw();
            case CS_NORMALISED -> semantics.normalised();
            case CS_TF_IDF -> semantics.tfIdf();
          };
      Lexicon.Builder lexicon = words.lexicon(values, Math.max(1, DomainWords.largest(values)));
      new Provenance(
              "Baseline " + kind,
              Provenance.rated(reviews),
              Lexicon.empty(),
              minReviews,
              job.seed())
          .addTo(lexicon);
      return Learning.logged(lexicon.build(), job);
    }
  }

  private double[] random(int rows) {
    Random random =
        new Random(jobSettings.seed()); // Its Gaussians are specified to the bit, on every JDK.
    double[] values = new double[rows];
    for (int row = 1; row < rows; row++) {
      values[row] = random.nextGaussian();
    }
    return values;
  }

  /** The settings. */
  public static final class Builder extends JobBuilder<Builder> {
    private Kind kind = Kind.CS_NORMALISED;
    private @Nullable Lexicon vocabulary;
    private int minReviews = Learning.MIN_REVIEWS;

    private Builder() {}

    /** Chooses the baseline. Default: {@link Kind#CS_NORMALISED}. */
    public Builder kind(Kind kind) {
      this.kind = Objects.requireNonNull(kind, "kind");
      return this;
    }

    /**
     * Keeps to the words that {@link SedLex} would learn from a lexicon, whose values play no part.
     */
    public Builder vocabulary(Lexicon lexicon) {
      vocabulary = Objects.requireNonNull(lexicon, "lexicon");
      return this;
    }

    /** Sets how many distinct rated reviews a word needs. Default: 3. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Returns the learner. */
    public Baseline build() {
      return new Baseline(this, jobSettings());
    }
  }
}
