package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.pmi.Counter;
import dev.lexicon.adapt.internal.pmi.Meetings;
import dev.lexicon.adapt.internal.seeds.Seeds;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.term.TermPolicy;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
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
public final class Pmi {
  /** What POS and NEG stand for. */
  public enum Variant {
    /** A seed word nearby. Needs no ratings. */
    WINDOW,
    /** A positive or a negative rating of the review that the word is in. */
    RATINGS
  }

  private static final Seeds ENGLISH_SEEDS = new Seeds(List.of("excellent"), List.of("terrible"));
  private static final int DEFAULT_WINDOW = 5;
  private static final int MAX_WINDOW = 1000;

  private final Variant variant;
  private final Seeds seeds;
  private final int window;
  private final int minReviews;
  private final int threads;
  private final ProgressListener listener;

  private Pmi(Builder builder) {
    variant = builder.variant;
    seeds = builder.seeds.checked();
    window = builder.window;
    minReviews = builder.minReviews;
    threads = builder.threads;
    listener = builder.listener;
  }

  /** Returns a builder; no option needs to be set. */
  public static Builder builder() {
    return new Builder();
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
    Lexicon.Builder lexicon =
        Lexicon.builder()
            .rules(corpus.rules())
            .provenance("min-reviews", Integer.toString(minReviews));
    Meetings meetings =
        variant == Variant.WINDOW ? countWindows(corpus, lexicon) : countRatings(corpus, lexicon);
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

  private Meetings countWindows(Corpus corpus, Lexicon.Builder lexicon) {
    boolean english = corpus.rules().language().getLanguage().equals("en");
    Seeds found =
        seeds
            .in(corpus, english ? ENGLISH_SEEDS : Seeds.defaultsOf(corpus))
            .requireBothSides(corpus);
    lexicon
        .provenance("method", "PMI, window")
        .provenance("window", Integer.toString(window))
        .provenance("positive-seeds", String.join(" ", found.positive()))
        .provenance("negative-seeds", String.join(" ", found.negative()));
    EncodedCorpus encoded = Internals.encoded(corpus);
    return count(encoded, Counter.ofWindows(found.signs(encoded.vocabulary()), window));
  }

  private Meetings countRatings(Corpus corpus, Lexicon.Builder lexicon) {
    corpus.requireLabels();
    lexicon.provenance("method", "PMI, ratings");
    Meetings meetings = count(Internals.encoded(corpus), Counter.ofRatings());
    if (meetings.size(true) == 0 || meetings.size(false) == 0) {
      throw new IllegalStateException(
          "Variant.RATINGS needs both classes, but no review is "
              + (meetings.size(true) == 0 ? "positive" : "negative")
              + ". Check ratingScale and ratingField, or use Variant.WINDOW");
    }
    return meetings;
  }

  private Meetings count(EncodedCorpus corpus, Counter counter) {
    int blocks = corpus.blockCount();
    long bytesPerThread = (long) Meetings.BYTES_PER_WORD * corpus.vocabulary().size();
    long affordable = Math.min(blocks, Runtime.getRuntime().maxMemory() / 4 / bytesPerThread);
    Meetings[] counted = new Meetings[(int) Math.max(1, Math.min(threads, affordable))];
    Arrays.setAll(counted, worker -> new Meetings(corpus.vocabulary()));
    AtomicInteger done = new AtomicInteger();
    try (Workers workers = new Workers(counted.length)) {
      workers.forEach(
          blocks,
          (worker, index) -> {
            if (worker == 0) {
              listener.onProgress(new Progress("counting", done.get(), blocks));
            }
            counter.countAll(corpus.block(index), counted[worker]);
            done.incrementAndGet();
          });
    }
    listener.onProgress(new Progress("counting", blocks, blocks));
    return Arrays.stream(counted).reduce(Meetings::add).orElseThrow();
  }

  private void putWords(Corpus corpus, Meetings meetings, Lexicon.Builder lexicon) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    TermPolicy policy = new TermPolicy(corpus.rules());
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

  /** The options of a {@link Pmi}. */
  public static final class Builder {
    private Variant variant = Variant.WINDOW;
    private Seeds seeds = Seeds.DEFAULTS;
    private int window = DEFAULT_WINDOW;
    private int minReviews = 3;
    private int threads = Workers.defaultThreads();
    private ProgressListener listener = ProgressListener.NONE;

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
      if (window < 1 || window > MAX_WINDOW) {
        throw new IllegalArgumentException(
            "window must be from 1 to " + MAX_WINDOW + ", not " + window);
      }
      this.window = window;
      return this;
    }

    /** Sets in how many distinct reviews of the corpus a word must occur; 3 by default. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Takes a seed, as every learner does. Counting is not random, so it changes nothing. */
    public Builder seed(long seed) {
      return this;
    }

    /** Sets the most threads to use, the caller's included; every core by default. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Sets who hears of progress, on the thread that calls {@link Pmi#induce}. */
    public Builder progress(ProgressListener listener) {
      this.listener = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /** Returns the learner; seed words and a window go with {@link Variant#WINDOW} alone. */
    public Pmi build() {
      if (variant == Variant.RATINGS
          && (!seeds.equals(Seeds.DEFAULTS) || window != DEFAULT_WINDOW)) {
        throw new IllegalArgumentException(
            "positive, negative and window cannot be used with variant(RATINGS)");
      }
      return new Pmi(this);
    }
  }
}
