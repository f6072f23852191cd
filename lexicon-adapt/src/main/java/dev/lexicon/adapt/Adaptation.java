package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.ratings.Adapter;
import dev.lexicon.adapt.internal.ratings.Retraining;
import dev.lexicon.adapt.internal.ratings.ReviewBlock;
import dev.lexicon.adapt.internal.ratings.Settings;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import java.util.Locale;
import java.util.Map;

/**
 * Learns a domain's lexicon from rated reviews: the recommended way when there are ratings.
 *
 * <pre>{@code
 * Lexicon lexicon = Adaptation.builder().build().adapt(reviews);
 * }</pre>
 *
 * <p>The prior's opinions are kept and refined, the domain's own are added, and cues are fitted
 * around them by logistic regression. Texts labelled neutral teach when no opinion is held;
 * middle-rated, unrated and duplicated reviews are not used, nor are near copies. The result's
 * provenance records its accuracy on held-out reviews. Immutable and thread-safe.
 */
public final class Adaptation implements Learner {
  /**
   * Each thread holds counts and a gradient of its own; past this, they cost more than they gain.
   */
  private static final int MAX_THREADS = 16;

  private static final long BYTES_PER_THREAD = 12 << 20;

  private final Settings settings;
  private final JobSettings jobSettings;

  private Adaptation(Settings settings, JobSettings jobSettings) {
    this.settings = settings;
    this.jobSettings = jobSettings;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
  }

  /** The same as {@link #adapt}. */
  @Override
  public Lexicon learn(Corpus corpus) {
    return adapt(corpus);
  }

  @Override
  public Map<Locale, Lexicon> learnEach(Corpus corpus) {
    Learner each = part -> new Adaptation(settings.forPart(part, corpus), jobSettings).adapt(part);
    return each.learnEach(corpus);
  }

  /**
   * Returns the lexicon for a corpus. The same corpus and seed give the same bytes on any number of
   * threads.
   *
   * @throws IllegalStateException if the corpus has no ratings, an unclear scale or only one class,
   *     or if its ratings contradict its text
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Lexicon adapt(Corpus corpus) {
    try (Job job = Job.start(Adaptation.class, jobSettings, maxThreads())) {
      Learning.requireRatings(corpus, job);
      EncodedCorpus encoded = Internals.encoded(corpus);
      Lexicon lexicon =
          Adapter.adapt(
              LocalBlocks.of(encoded, ReviewBlock::of, job.workers()),
              encoded.vocabulary(),
              corpus.rules(),
              settings.reportingTo(job));
      return Learning.logged(lexicon, job);
    }
  }

  /**
   * Returns whether a lexicon was adapted on some of these reviews, so that judging it on them
   * would flatter it. It remembers eight of its reviews, and so may miss a small overlap.
   */
  public static boolean hasSeen(Lexicon lexicon, Corpus corpus) {
    try (Workers workers = new Workers(1)) {
      return Retraining.wasAdaptedOn(
          lexicon, LocalBlocks.of(Internals.encoded(corpus), ReviewBlock::of, workers));
    }
  }

  /** Returns how many threads a fit can put to use, and the heap can hold. */
  static int maxThreads() {
    return HeapShare.WORKERS.fitting(BYTES_PER_THREAD, MAX_THREADS);
  }

  /** The options of an {@link Adaptation}. Progress is reported on the thread that learns. */
  public static final class Builder extends FitBuilder<Builder> {

    private Builder() {}

    /** Returns the learner. */
    public Adaptation build() {
      return new Adaptation(settings(), jobSettings());
    }
  }
}
