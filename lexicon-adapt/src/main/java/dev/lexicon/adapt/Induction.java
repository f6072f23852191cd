package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.induction.Inducer;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.embeddings.WordVectors;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Learns a domain's lexicon from text alone: the recommended way when there are no ratings.
 *
 * <pre>{@code
 * Lexicon lexicon = Induction.builder().build().induce(reviews);
 * }</pre>
 *
 * <p>A few seed words, word vectors and the prior together label the clearer reviews, and the
 * lexicon is fitted to those labels as {@link Adaptation} fits it to ratings. Ratings are never
 * read. Immutable and thread-safe.
 */
public final class Induction {
  private final Settings settings;
  private final Seeds seeds;
  private final @Nullable WordVectors vectors;
  private final int threads;

  private Induction(Settings settings, Builder builder) {
    this.settings = settings;
    seeds = builder.seeds.checked();
    vectors = builder.vectors;
    threads = builder.threads;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the lexicon for a corpus. The same corpus and seed give the same bytes on any number of
   * threads; {@code --add-modules jdk.incubator.vector} makes it faster, and changes them.
   *
   * @throws IllegalArgumentException if a seed that was set does not occur, given vectors lack a
   *     side's seeds, or there is neither a prior nor a seed for each side
   * @throws IllegalStateException if there is no prior and too few reviews have a seed
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Lexicon induce(Corpus corpus) {
    try (Workers workers = new Workers(Adaptation.affordable(threads))) {
      return new Inducer(corpus, seeds, settings, workers).induce(vectors);
    }
  }

  /** The options of an {@link Induction}. */
  public static final class Builder {
    private Seeds seeds = Seeds.DEFAULTS;
    private @Nullable WordVectors vectors;
    private @Nullable Lexicon prior = Settings.DEFAULTS.prior();
    private Corrections corrections = Settings.DEFAULTS.corrections();
    private int maxEntries = Settings.DEFAULTS.maxEntries();
    private int minReviews = Settings.DEFAULTS.minReviews();
    private long seed = Settings.DEFAULTS.seed();
    private ProgressListener listener = Settings.DEFAULTS.listener();
    private int threads = Workers.defaultThreads();

    private Builder() {}

    /** Sets the positive seeds: common words of praise. Each language has its defaults. */
    public Builder positive(String... words) {
      return positive(List.of(words));
    }

    /** Sets the positive seeds. */
    public Builder positive(Collection<String> words) {
      seeds = seeds.withPositive(words);
      return this;
    }

    /** Sets the negative seeds: common words of complaint. Each language has its defaults. */
    public Builder negative(String... words) {
      return negative(List.of(words));
    }

    /** Sets the negative seeds. */
    public Builder negative(Collection<String> words) {
      seeds = seeds.withNegative(words);
      return this;
    }

    /** Sets vectors of this domain to use, which saves training them: most of the time. */
    public Builder vectors(WordVectors vectors) {
      this.vectors = Objects.requireNonNull(vectors, "vectors");
      return this;
    }

    /**
     * Sets the lexicon to start from, whose pins, removals and hand edits are kept. The default is
     * the built-in lexicon for English, and none for other languages.
     */
    public Builder prior(Lexicon prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /** Sets terms to pin or leave out. They beat the prior's corrections, and the seeds. */
    public Builder corrections(Corrections corrections) {
      this.corrections = Objects.requireNonNull(corrections, "corrections");
      return this;
    }

    /** Sets the most entries in the result; 20,000 by default. */
    public Builder maxEntries(int maxEntries) {
      this.maxEntries = Checks.atLeast("maxEntries", maxEntries, 1);
      return this;
    }

    /** Sets in how many distinct reviews a term must occur to be learned; 3 by default. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Sets the seed of all random choices, which is no seed word; 1 by default. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets the most threads to use, the caller's included; every core by default. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Sets who hears of progress, on the thread that calls {@link Induction#induce}. */
    public Builder progress(ProgressListener listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /** Returns the learner; no seed may be on both sides. */
    public Induction build() {
      return new Induction(
          new Settings(prior, corrections, maxEntries, minReviews, seed, listener), this);
    }
  }
}
