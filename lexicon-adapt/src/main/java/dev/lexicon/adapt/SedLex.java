package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.network.BestCheckpoint;
import dev.lexicon.adapt.internal.network.Network;
import dev.lexicon.adapt.internal.network.NetworkTrainer;
import dev.lexicon.adapt.internal.network.WindowStream;
import dev.lexicon.adapt.internal.network.Windows;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Reweighting;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * SEDLex, from Araque, Guerini, Strapparava and Iglesias, "Neural Domain Adaptation of Sentiment
 * Lexicons". A network learns to tell a review's label from short windows of its words, each given
 * as its lexicon value, and the error flows back into those values.
 *
 * <p>The result holds the prior's single words that occur in enough reviews, without the words for
 * groups of people, and then the prior's pins. The same seed gives the same lexicon on any number
 * of threads. Immutable and thread-safe.
 */
public final class SedLex {
  /**
   * Both of the paper's lexicons, and how training went.
   *
   * @param modified SEDLex-mod: the best values extracted from the network, scaled into [-1, 1]
   * @param transformed SEDLex-trans: those values after the {@link RangeTransform}
   * @param extractions each look at the network's lexicon, in order
   */
  public record Result(Lexicon modified, Lexicon transformed, List<Extraction> extractions) {}

  /**
   * The state of training when the lexicon was extracted.
   *
   * @param epochs the passes over the corpus so far
   * @param windows the windows trained on so far
   * @param loss the mean cross-entropy since the extraction before
   * @param correlation between a review's mean value and its label, on the development split
   */
  public record Extraction(double epochs, long windows, double loss, double correlation) {}

  private final @Nullable Lexicon prior;
  private final boolean newWords;
  private final int window;
  private final double sampleShare;
  private final int[] hiddenUnits;
  private final double learningRate;
  private final int batchSize;
  private final int epochs;
  private final int patience;
  private final int minReviews;
  private final double developmentShare;
  private final long seed;
  private final int threads;
  private final ProgressListener progress;

  private SedLex(Builder builder) {
    prior = builder.prior;
    newWords = builder.newWords;
    window = builder.window;
    sampleShare = builder.sampleShare;
    hiddenUnits = builder.hiddenUnits;
    learningRate = builder.learningRate;
    batchSize = builder.batchSize;
    epochs = builder.epochs;
    patience = builder.patience;
    minReviews = builder.minReviews;
    developmentShare = builder.developmentShare;
    seed = builder.seed;
    threads = builder.threads;
    progress = builder.progress;
  }

  /** Starts from the paper's settings. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns SEDLex-trans; see {@link #train}. */
  public Lexicon adapt(Corpus reviews) {
    return train(reviews).transformed();
  }

  /**
   * Trains on the positive and negative reviews, and returns SEDLex-mod and SEDLex-trans.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   * @throws IllegalArgumentException if it has one class only, or none of the prior's words
   */
  public Result train(Corpus reviews) {
    Lexicon start = prior != null ? prior : builtInPrior(reviews);
    try (Workers workers = new Workers(threads)) {
      DomainWords words = DomainWords.of(reviews, start, newWords, minReviews, workers);
      Subset subset = new Subset(words, developmentShare, seed, workers);
      List<Extraction> extractions = new ArrayList<>();
      double[] modified = trainNetwork(words, subset, workers, extractions);
      double[] transformed = Reweighting.fit(subset, modified, workers, progress);
      return new Result(
          described(subset.lexicon(modified, 1, "SEDLex-mod"), start),
          described(subset.lexicon(transformed, 1, "SEDLex-trans"), start),
          List.copyOf(extractions));
    }
  }

  private static Lexicon builtInPrior(Corpus reviews) {
    String language = reviews.rules().language().getLanguage();
    if (!language.isEmpty() && !language.equals("en")) {
      throw new IllegalArgumentException(
          "the built-in prior is English, but the corpus's language is \""
              + language
              + "\"; set prior(..), or use Adaptation, which needs none");
    }
    return Lexicons.english();
  }

  private double[] trainNetwork(
      DomainWords words, Subset subset, Workers workers, List<Extraction> extractions) {
    Network network = new Network(words.values(), 2 * window + 1, hiddenUnits, seed);
    NetworkTrainer trainer = new NetworkTrainer(network, batchSize, learningRate, workers);
    WindowStream stream =
        new WindowStream(words, subset, window, sampleShare, epochs, seed, workers);
    BestCheckpoint selection = new BestCheckpoint(subset, words.values(), patience);
    long windows = 0;
    while (stream.hasNext() && !selection.stalled()) {
      Windows pool = stream.next();
      if (pool.size() > 0) {
        double loss = trainer.train(pool) / pool.size();
        if (!Double.isFinite(loss)) {
          throw new IllegalStateException(
              "training diverged; lower learningRate from " + learningRate);
        }
        windows += pool.size();
        double correlation = selection.offer(network, stream.epochs());
        extractions.add(new Extraction(stream.epochs(), windows, loss, correlation));
        progress.onProgress(new Progress("windows", windows, 0, OptionalDouble.of(loss)));
      }
    }
    return selection.best();
  }

  private Lexicon described(Lexicon.Builder lexicon, Lexicon start) {
    String settings =
        String.join(
            ", ",
            "new words " + newWords,
            "window " + window,
            "sample share " + sampleShare,
            "hidden units " + Arrays.toString(hiddenUnits),
            "learning rate " + learningRate,
            "batch size " + batchSize,
            "epochs " + epochs,
            "patience " + patience,
            "min reviews " + minReviews,
            "development share " + developmentShare,
            "seed " + seed);
    return lexicon
        .provenance("prior", start.size() + " entries")
        .provenance("settings", settings)
        .build()
        .with(start.corrections());
  }

  /** The settings. Each has the paper's value where the paper states one. */
  public static final class Builder {
    private @Nullable Lexicon prior;
    private boolean newWords;
    private int window = 5;
    private double sampleShare = 0.1;
    private int[] hiddenUnits = {52, 25};
    private double learningRate = 0.0005;
    private int batchSize = 256;
    private int epochs = 1_000;
    private int patience = 8;
    private int minReviews = DomainWords.MIN_REVIEWS;
    private double developmentShare = Subset.DEVELOPMENT_SHARE;
    private long seed = 1;
    private int threads = Workers.defaultThreads();
    private ProgressListener progress = ProgressListener.NONE;

    private Builder() {}

    /** Sets the lexicon whose single words are adapted. Default: the built-in English one. */
    public Builder prior(Lexicon prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /**
     * Also learns the corpus's words that the prior lacks, starting them at 0. It helps most with a
     * prior of lemmas, which has no "returned" or "don't". Default: off, as in the paper.
     */
    public Builder newWords(boolean newWords) {
      this.newWords = newWords;
      return this;
    }

    /** Sets the words on each side of a window's centre, from 0 to 50. Default: 5. */
    public Builder window(int window) {
      this.window = (int) Checks.between("window", window, 0, 50);
      return this;
    }

    /** Sets the share of a review's distinct words that get a window in an epoch. Default: 0.1. */
    public Builder sampleShare(double share) {
      sampleShare = Checks.between("sampleShare", Checks.positive("sampleShare", share), 0, 1);
      return this;
    }

    /** Sets the sizes of up to 8 hidden layers, each up to 1,024. Default: 52 and 25. */
    public Builder hiddenUnits(int... units) {
      Checks.between("the number of hidden layers", units.length, 0, 8);
      for (int size : units) {
        Checks.between("hiddenUnits", size, 1, 1_024);
      }
      hiddenUnits = units.clone();
      return this;
    }

    /** Sets Adam's learning rate. Default: 0.0005. */
    public Builder learningRate(double rate) {
      learningRate = Checks.positive("learningRate", rate);
      return this;
    }

    /** Sets the windows in a mini-batch, up to 8,192; a thread works on 128. Default: 256. */
    public Builder batchSize(int batchSize) {
      this.batchSize = (int) Checks.between("batchSize", batchSize, 1, 8_192);
      return this;
    }

    /** Sets the most passes over the corpus. Default: 1,000, which only a small corpus reaches. */
    public Builder epochs(int epochs) {
      this.epochs = Checks.atLeast("epochs", epochs, 1);
      return this;
    }

    /**
     * Ends training after so many extractions, and a whole epoch, without a gain. The lexicon is
     * extracted about every 130,000 windows. Default: 8.
     */
    public Builder patience(int extractions) {
      patience = Checks.atLeast("patience", extractions, 1);
      return this;
    }

    /** Sets the distinct positive or negative reviews that a word must occur in. Default: 3. */
    public Builder minReviews(int minReviews) {
      this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
      return this;
    }

    /** Sets the share of reviews held out to choose the best lexicon, up to 0.5. Default: 0.1. */
    public Builder developmentShare(double share) {
      developmentShare = Checks.between("developmentShare", share, 0, 0.5);
      return this;
    }

    /** Sets the seed of the weights, the windows and the development split. Default: 1. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** Sets the number of threads, which does not change the result. Default: every core. */
    public Builder threads(int threads) {
      this.threads = Checks.atLeast("threads", threads, 1);
      return this;
    }

    /** Reports the windows so far and the loss at each extraction, then the transform's steps. */
    public Builder progress(ProgressListener progress) {
      this.progress = Objects.requireNonNull(progress, "progress");
      return this;
    }

    /** Returns the learner. */
    public SedLex build() {
      return new SedLex(this);
    }
  }
}
