package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.aspects.Discoverer;
import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.embeddings.WordVectors;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the things that a domain's reviews judge, groups them into aspects, and learns the words
 * whose polarity depends on the thing. It needs no labels and no tagger. Immutable and thread-safe.
 *
 * <pre>{@code
 * Aspects found = AspectDiscovery.builder().build().discover(reviews, lexicon);
 * }</pre>
 */
public final class AspectDiscovery {
  private final Aspects prior;
  private final Discoverer.Settings settings;
  private final JobSettings jobSettings;

  private AspectDiscovery(Builder builder, JobSettings jobSettings) {
    this.jobSettings = jobSettings;
    prior = builder.prior;
    settings =
        new Discoverer.Settings(
            builder.maxAspects,
            builder.maxTerms,
            builder.minReviews,
            Internals.table(prior).with(Internals.table(builder.seeds.build())),
            builder.vectors);
  }

  /** Returns a builder that works with no option set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns a corpus's aspects. Its ratings, if any, help to learn the pairs. A corpus that is too
   * small to show any term gives no aspects but those that were named.
   *
   * @param lexicon whose opinions show what is judged; best adapted to the corpus
   * @throws IllegalArgumentException if the corpus, the lexicon and the prior differ in language
   */
  public Aspects discover(Corpus corpus, Lexicon lexicon) {
    corpus.requireOneLanguage();
    try (Job job = Job.start(AspectDiscovery.class, jobSettings)) {
      Aspects found =
          Internals.revised(prior, new Discoverer(corpus, lexicon, settings, job).table());
      job.log("Found {}: {}", found, found.provenance());
      return found;
    }
  }

  /** The settings of an {@link AspectDiscovery}. */
  public static final class Builder extends JobBuilder<Builder> {
    private final Aspects.Builder seeds = Aspects.builder();
    private Aspects prior = Aspects.builder().build();
    private int maxAspects = 24;
    private int maxTerms = 2_000;
    private int minReviews = Learning.MIN_REVIEWS;
    private @Nullable WordVectors vectors;

    private Builder() {}

    /**
     * Names an aspect to grow from some terms; a name that is itself a term of the reviews is a
     * seed too. Once any is named, no others are made, and the terms that belong to none are left
     * out.
     */
    public Builder aspect(String name, String... seedTerms) {
      seeds.aspect(name, seedTerms);
      return this;
    }

    /**
     * Starts from earlier aspects, such as an edited file. Their names, terms, removals, edited
     * pairs and notes stay. New terms join them, and the other pairs are learned again.
     */
    public Builder prior(Aspects prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /** Sets the most aspects to make where none is named, from 1 to 200; 24 by default. */
    public Builder maxAspects(int count) {
      maxAspects = (int) Checks.between("maxAspects", count, 1, 200);
      return this;
    }

    /**
     * Sets the most terms to find, from 1 to 20,000; 2,000 by default. The most judged are kept.
     */
    public Builder maxTerms(int count) {
      maxTerms = (int) Checks.between("maxTerms", count, 1, 20_000);
      return this;
    }

    /** Sets how many distinct reviews must judge a term; 3 by default. */
    public Builder minReviews(int count) {
      minReviews = Checks.atLeast("minReviews", count, 1);
      return this;
    }

    /** Groups the terms by these vectors. By default, skip-gram is trained on the corpus. */
    public Builder vectors(WordVectors vectors) {
      this.vectors = Objects.requireNonNull(vectors, "vectors");
      return this;
    }

    /** Builds the discovery. */
    public AspectDiscovery build() {
      return new AspectDiscovery(this, jobSettings());
    }
  }
}
