package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.words.CompositionalSemantics;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.job.ProgressListener;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The lexicons that {@link SedLex} is compared with in its paper. Given SedLex's prior as their
 * {@linkplain Builder#vocabulary vocabulary}, they hold the same words. Immutable and thread-safe.
 */
public final class Baseline {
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
  private final long seed;
  private final int threads;
  private final ProgressListener progress;

  private Baseline(Builder builder) {
    kind = builder.kind;
    vocabulary = builder.vocabulary;
    minReviews = builder.minReviews;
    seed = builder.seed;
    threads = builder.threads;
    progress = builder.progress;
  }

  /** Starts from compositional semantics on normalised counts, over all of the corpus's words. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the baseline for the positive and negative {@code reviews}.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   * @throws IllegalArgumentException if it has one class only, or no word in enough reviews
   */
  public Lexicon adapt(Corpus reviews) {
    try (Workers workers = new Workers(threads)) {
      DomainWords words =
          DomainWords.of(
              reviews,
              Objects.requireNonNullElse(vocabulary, Lexicon.empty()),
              /* newWords= */ vocabulary == null,
              minReviews,
              workers);
      CompositionalSemantics semantics = new CompositionalSemantics(words, workers, progress);
      double[] values =
          switch (kind) {
            case RANDOM -> random(words.size());
            case CS_RAW -> semantics.raw();
            case CS_NORMALISED -> semantics.normalised();
            case CS_TF_IDF -> semantics.tfIdf();
          };
      return words
          .lexicon(values, Math.max(1, DomainWords.largest(values)), "Baseline " + kind)
          .provenance("settings", "min reviews " + minReviews + ", seed " + seed)
          .build();
    }
  }

  private double[] random(int rows) {
    Random random = new Random(seed); // Its Gaussians are specified to the bit, on every JDK.
    double[] values = new double[rows];
    for (int row = 1; row < rows; row++) {
      values[row] = random.nextGaussian();
    }
    return values;
  }

  /** The settings. */
  public static final class Builder {
    private Kind kind = Kind.CS_NORMALISED;
    private @Nullable Lexicon vocabulary;
    private int minReviews = DomainWords.MIN_REVIEWS;
    private long seed = 1;
    private int threads = Workers.defaultThreads();
    private ProgressListener progress = ProgressListener.NONE;

    private Builder() {}

    /** Chooses the baseline. Default: {@link Kind#CS_NORMALISED}. */
    public Builder kind(Kind kind) {
      this.kind = Objects.requireNonNull(kind, "kind");
      return this;
    }

    /** Keeps to the single words of a lexicon, whose values play no part. */
    public Builder vocabulary(Lexicon lexicon) {
      vocabulary = Objects.requireNonNull(lexicon, "lexicon");
      return this;
    }

    /** Sets how many distinct rated reviews a word needs. Default: 3. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Sets the seed of {@link Kind#RANDOM}. Default: 1. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets the number of threads, which does not change the result. Default: every core. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Reports each block of reviews that has been counted. */
    public Builder progress(ProgressListener progress) {
      this.progress = Objects.requireNonNull(progress, "progress");
      return this;
    }

    /** Returns the learner. */
    public Baseline build() {
      return new Baseline(this);
    }
  }
}
