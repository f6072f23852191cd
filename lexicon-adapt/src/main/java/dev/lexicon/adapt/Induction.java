package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.induction.Inducer;
import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.embeddings.WordVectors;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
public final class Induction implements Learner {
  private final Settings settings;
  private final Seeds seeds;
  private final @Nullable WordVectors vectors;
  private final JobSettings jobSettings;

  private Induction(Builder builder, JobSettings jobSettings) {
    settings = builder.settings();
    seeds = builder.seeds.checked();
    vectors = builder.vectors;
    this.jobSettings = jobSettings;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
  }

  /** The same as {@link #induce}. */
  @Override
  public Lexicon learn(Corpus corpus) {
    return induce(corpus);
  }

  @Override
  public Map<Locale, Lexicon> learnEach(Corpus corpus) {
    Learner each = part -> induce(part, settings.forPart(part, corpus));
    return each.learnEach(corpus);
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
    return induce(corpus, settings);
  }

  private Lexicon induce(Corpus corpus, Settings chosen) {
    corpus.requireOneLanguage();
    try (Job job = Job.start(Induction.class, jobSettings, Adaptation.maxThreads())) {
      return Learning.logged(
          Inducer.induce(corpus, seeds, vectors, chosen.reportingTo(job), job), job);
    }
  }

  /** The options of an {@link Induction}. Progress is reported on the thread that learns. */
  public static final class Builder extends FitBuilder<Builder> {
    private Seeds seeds = Seeds.DEFAULTS;
    private @Nullable WordVectors vectors;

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

    /** Sets vectors of this domain to use, which saves training them. */
    public Builder vectors(WordVectors vectors) {
      this.vectors = Objects.requireNonNull(vectors, "vectors");
      return this;
    }

    /** Returns the learner; no seed may be on both sides. */
    public Induction build() {
      return new Induction(this, jobSettings());
    }
  }
}
