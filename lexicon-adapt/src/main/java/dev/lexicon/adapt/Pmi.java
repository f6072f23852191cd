package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.pmi.Counter;
import dev.lexicon.adapt.internal.pmi.Meetings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.Progress;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Gives each word its semantic orientation by pointwise mutual information, SO(w) = PMI(w, POS) -
 * PMI(w, NEG). A published baseline: {@link Induction} and {@link Adaptation} are more accurate.
 *
 * <pre>{@code
 * Lexicon nearSeeds = Pmi.builder().build().induce(reviews);
 * Lexicon byStars = Pmi.builder().variant(Pmi.Variant.RATINGS).build().induce(reviews);
 * }</pre>
 *
 * <p>A word's polarity is tanh(SO / 2), and a word that meets neither side has no entry. Duplicated
 * reviews count once. Immutable and thread-safe.
 */
public final class Pmi implements Learner {
  /** What POS and NEG stand for. */
  public enum Variant {
    /** A seed word nearby. Needs no ratings. */
    WINDOW,
    /** A positive or a negative rating of the review that the word is in. */
    RATINGS
  }

  // The seeds and the window of García-Pablos, Cuadros and Rigau.
  private static final Seeds ENGLISH_SEEDS = new Seeds(List.of("excellent"), List.of("terrible"));
  private static final int DEFAULT_WINDOW = 5;

  /** Without a limit, the work would grow with the square of a long text's length. */
  private static final int MAX_WINDOW = 1000;

  private final Variant variant;
  private final Seeds seeds;
  private final int window;
  private final int minReviews;
  private final JobSettings jobSettings;

  private Pmi(Builder builder, JobSettings jobSettings) {
    variant = builder.variant;
    seeds = builder.seeds.checked();
    window = builder.window;
    minReviews = builder.minReviews;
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

  /**
   * Returns the lexicon for a corpus, the same on any number of threads.
   *
   * @throws IllegalArgumentException if a seed does not occur
   * @throws IllegalStateException if ratings are needed, but missing, unclear or of one class; or
   *     if no word is common enough
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public Lexicon induce(Corpus corpus) {
    corpus.requireOneLanguage();
    int maxThreads =
        HeapShare.WORKERS.fitting(
            (long) Meetings.BYTES_PER_WORD * Internals.encoded(corpus).vocabulary().size(),
            Internals.encoded(corpus).blockCount());
    try (Job job = Job.start(Pmi.class, jobSettings, maxThreads)) {
      return Learning.logged(induce(corpus, job), job);
    }
  }

  private Lexicon induce(Corpus corpus, Job job) {
    Lexicon.Builder lexicon = Lexicon.builder().rules(corpus.rules());
    Counter counter =
        variant == Variant.WINDOW
            ? windowCounter(corpus, lexicon)
            : ratingCounter(corpus, lexicon, job);
    Meetings meetings = count(Internals.encoded(corpus), counter, job);
    if (meetings.size(true) == 0 || meetings.size(false) == 0) {
      throw new IllegalStateException(
          "the " + (meetings.size(true) == 0 ? "positive" : "negative") + " reviews hold no words");
    }
    putWords(corpus, meetings, lexicon);
    Lexicon result = lexicon.build();
    if (result.size() == 0) {
      throw new IllegalStateException(
          "no word that was counted occurs in "
              + minReviews
              + " distinct reviews; add reviews, or lower minReviews");
    }
    return result;
  }

  private Counter windowCounter(Corpus corpus, Lexicon.Builder lexicon) {
    boolean english = corpus.rules().language().getLanguage().equals("en");
    Seeds found =
        seeds
            .in(corpus, english ? ENGLISH_SEEDS : Seeds.defaultsOf(corpus))
            .requireBothSides(corpus);
    provenance("PMI, window", Provenance.unrated(corpus))
        .addTo(lexicon)
        .provenance("window", Integer.toString(window))
        .provenance("positive-seeds", String.join(" ", found.positive()))
        .provenance("negative-seeds", String.join(" ", found.negative()));
    return Counter.ofWindows(found.signs(Internals.encoded(corpus).vocabulary()), window);
  }

  private Counter ratingCounter(Corpus corpus, Lexicon.Builder lexicon, Job job) {
    Learning.requireRatings(corpus, job);
    provenance("PMI, ratings", Provenance.rated(corpus)).addTo(lexicon);
    return Counter.ofRatings();
  }

  private Provenance provenance(String method, String reviews) {
    return new Provenance(method, reviews, Lexicon.empty(), minReviews, jobSettings.seed());
  }

  private static Meetings count(EncodedCorpus corpus, Counter counter, Job job) {
    int blocks = corpus.blockCount();
    Meetings[] counted = new Meetings[job.workers().threads()];
    Arrays.setAll(counted, worker -> new Meetings(corpus.vocabulary()));
    AtomicInteger done = new AtomicInteger();
    job.workers()
        .forEach(
            blocks,
            (worker, index) -> {
              if (worker == 0) {
                job.onProgress(new Progress("counting", done.get(), blocks));
              }
              counter.countAll(corpus.block(index), counted[worker]);
              done.incrementAndGet();
            });
    job.onProgress(new Progress("counting", blocks, blocks));
    return Arrays.stream(counted).reduce(Meetings::add).orElseThrow();
  }

  private void putWords(Corpus corpus, Meetings meetings, Lexicon.Builder lexicon) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    TermPolicy policy = new TermPolicy(corpus.rules(), encoded.vocabulary());
    for (int id = Vocabulary.FIRST_WORD; id < encoded.vocabulary().size(); id++) {
      Checks.notInterrupted();
      long positive = meetings.reviews(id, true);
      long negative = meetings.reviews(id, false);
      if (positive + negative == 0 || encoded.reviewsWith(id) < minReviews) {
        continue;
      }
      String word = encoded.vocabulary().word(id);
      String term = corpus.rules().normalize(word);
      if (!term.isEmpty() && TermPolicy.allowsWord(policy.traits(word)) && policy.allows(term)) {
        Entry entry = Entry.of(term, meetings.polarity(id));
        lexicon.put(variant == Variant.RATINGS ? entry.withSupport(positive, negative) : entry);
      }
    }
  }

  /** The options of a {@link Pmi}. Progress is reported on the thread that learns. */
  public static final class Builder extends JobBuilder<Builder> {
    private Variant variant = Variant.WINDOW;
    private Seeds seeds = Seeds.DEFAULTS;
    private int window = DEFAULT_WINDOW;
    private int minReviews = Learning.MIN_REVIEWS;

    private Builder() {}

    /** Sets what POS and NEG stand for; {@link Variant#WINDOW} by default. */
    public Builder variant(Variant variant) {
      this.variant = Objects.requireNonNull(variant, "variant");
      return this;
    }

    /**
     * Sets the positive seeds; by default "excellent", or those of a language other than English.
     */
    public Builder positive(String... words) {
      return positive(List.of(words));
    }

    /** Sets the positive seeds. */
    public Builder positive(Collection<String> words) {
      seeds = seeds.withPositive(words);
      return this;
    }

    /**
     * Sets the negative seeds; by default "terrible", or those of a language other than English.
     */
    public Builder negative(String... words) {
      return negative(List.of(words));
    }

    /** Sets the negative seeds. */
    public Builder negative(Collection<String> words) {
      seeds = seeds.withNegative(words);
      return this;
    }

    /** Sets how many words on each side of a seed meet it, from 1 to 1,000; 5 by default. */
    public Builder window(int window) {
      this.window = Checks.fromTo("window", window, 1, MAX_WINDOW);
      return this;
    }

    /** Sets in how many distinct reviews of the corpus a word must occur; 3 by default. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Returns the learner; seed words and a window go with {@link Variant#WINDOW} alone. */
    public Pmi build() {
      if (variant == Variant.RATINGS
          && (!seeds.equals(Seeds.DEFAULTS) || window != DEFAULT_WINDOW)) {
        throw new IllegalArgumentException(
            "positive, negative and window cannot be used with variant(RATINGS)");
      }
      return new Pmi(this, jobSettings());
    }
  }
}
