package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.ratings.Trainer;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.job.ProgressListener;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Learns a domain's lexicon from rated reviews: the recommended way when there are ratings.
 *
 * <pre>{@code
 * Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
 * }</pre>
 *
 * <p>Words, two-word phrases and their negated forms are fitted by logistic regression around a
 * prior, with both classes weighted equally and the regularisation tuned on held-out reviews.
 * Middle-rated, unrated and duplicated reviews are not used. Immutable and thread-safe.
 */
public final class Adaptation {
  /**
   * Each thread holds counts and a gradient of its own; past this, they cost more than they gain.
   */
  private static final int MAX_THREADS = 16;

  private static final long HEAP_PER_THREAD = 48 << 20;

  private final Settings settings;
  private final int threads;

  private Adaptation(Settings settings, int threads) {
    this.settings = settings;
    this.threads = threads;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the lexicon for a corpus. The same corpus and seed give the same bytes on any number of
   * threads.
   *
   * @throws IllegalStateException if the corpus has no ratings, an unclear scale or only one class
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Lexicon adapt(Corpus corpus) {
    corpus.requireLabels();
    EncodedCorpus encoded = Internals.encoded(corpus);
    try (Workers workers = new Workers(affordable(threads))) {
      return Trainer.train(
          LocalBlocks.of(encoded, ReviewBlock::of, workers),
          encoded.vocabulary(),
          corpus.rules(),
          settings);
    }
  }

  /** Returns how many of the wanted threads a fit can put to use, and the heap can hold. */
  static int affordable(int threads) {
    long byHeap = Math.max(2, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD);
    return (int) Math.min(Math.min(threads, MAX_THREADS), byHeap);
  }

  /** The options of an {@link Adaptation}. */
  public static final class Builder {
    private @Nullable Lexicon prior = Settings.DEFAULTS.prior();
    private Corrections corrections = Settings.DEFAULTS.corrections();
    private int maxEntries = Settings.DEFAULTS.maxEntries();
    private int minReviews = Settings.DEFAULTS.minReviews();
    private long seed = Settings.DEFAULTS.seed();
    private ProgressListener listener = Settings.DEFAULTS.listener();
    private @Nullable Predicate<String> termFilter;
    private int threads = Workers.defaultThreads();

    private Builder() {}

    /**
     * Sets the lexicon to start from, such as an earlier result; its pins, removals and hand edits
     * are kept. The default is the built-in lexicon for English, and none for other languages.
     */
    public Builder prior(Lexicon prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /** Sets terms to pin or leave out; the others are fitted around them. They beat the prior's. */
    public Builder corrections(Corrections corrections) {
      this.corrections = Objects.requireNonNull(corrections, "corrections");
      return this;
    }

    /**
     * Admits only the terms that pass a test, which is given each key, such as {@code "[not]
     * good"}. It applies to the prior too, but not to pins. All terms are admitted by default.
     */
    public Builder termFilter(Predicate<String> termFilter) {
      this.termFilter = Objects.requireNonNull(termFilter, "termFilter");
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

    /** Sets the seed that chooses the sampled and the held-out reviews; 1 by default. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets the most threads to use, the caller's included; every core by default. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Sets who hears of progress, on the thread that calls {@link Adaptation#adapt}. */
    public Builder progress(ProgressListener listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /** Returns the learner. */
    public Adaptation build() {
      return new Adaptation(
          new Settings(prior, corrections, maxEntries, minReviews, seed, listener, termFilter),
          threads);
    }
  }
}
