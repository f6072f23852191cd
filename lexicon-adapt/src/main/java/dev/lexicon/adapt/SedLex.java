package dev.lexicon.adapt;

import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.learner.Provenance;
import dev.lexicon.adapt.internal.network.BestCheckpoint;
import dev.lexicon.adapt.internal.network.Network;
import dev.lexicon.adapt.internal.network.NetworkTrainer;
import dev.lexicon.adapt.internal.network.WindowStream;
import dev.lexicon.adapt.internal.network.Windows;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Reweighting;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.Progress;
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
 * <p>The result holds the prior's single words, with their inflected forms if it is a dictionary of
 * English lemmas, that occur in enough reviews, without the words for groups of people, and then
 * the prior's pins. The same seed gives the same lexicon on any number of threads. Immutable and
 * thread-safe.
 */
public final class SedLex implements Learner {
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
  private final JobSettings jobSettings;

  private SedLex(Builder builder, JobSettings jobSettings) {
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
    this.jobSettings = jobSettings;
  }

  /** Starts from the paper's settings. */
  public static Builder builder() {
    return new Builder();
  }

  /** The same as {@link #adapt}. */
  @Override
  public Lexicon learn(Corpus corpus) {
    return adapt(corpus);
  }

  /** Returns SEDLex-trans; see {@link #train}. */
  public Lexicon adapt(Corpus reviews) {
    return train(reviews).transformed();
  }

  /**
   * Trains on the positive and negative reviews, and returns SEDLex-mod and SEDLex-trans.
   *
   * @throws IllegalStateException if the corpus has no ratings, an unclear scale or one class
   * @throws IllegalArgumentException if it has none of the prior's words
   */
  public Result train(Corpus reviews) {
    Lexicon start = Learning.prior(prior, reviews.rules());
    try (Job job = Job.start(SedLex.class, jobSettings)) {
      DomainWords words = DomainWords.of(reviews, start, learnsNewWords(start), minReviews, job);
      Subset subset = new Subset(words, developmentShare, job.seed(), job.workers());
      List<Extraction> extractions = new ArrayList<>();
      double[] modified = trainNetwork(words, subset, job, extractions);
      double[] transformed = Reweighting.fit(subset, modified, job.workers(), job);
      return new Result(
          described(subset.lexicon(modified, 1), "SEDLex-mod", reviews, start),
          Learning.logged(
              described(subset.lexicon(transformed, 1), "SEDLex-trans", reviews, start), job),
          List.copyOf(extractions));
    }
  }

  /** Without a prior, there are only new words to learn. */
  private boolean learnsNewWords(Lexicon start) {
    return newWords || start.size() == 0;
  }

  private double[] trainNetwork(
      DomainWords words, Subset subset, Job job, List<Extraction> extractions) {
    Network network = new Network(words.values(), 2 * window + 1, hiddenUnits, job.seed());
    NetworkTrainer trainer = new NetworkTrainer(network, batchSize, learningRate, job.workers());
    WindowStream stream =
        new WindowStream(words, subset, window, sampleShare, epochs, job.seed(), job.workers());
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
        job.onProgress(new Progress("windows", windows, 0, OptionalDouble.of(loss)));
      }
    }
    return selection.best();
  }

  private Lexicon described(Lexicon.Builder lexicon, String method, Corpus reviews, Lexicon start) {
    return new Provenance(method, Provenance.rated(reviews), start, minReviews, jobSettings.seed())
        .addTo(lexicon)
        .provenance("new-words", String.valueOf(learnsNewWords(start)))
        .provenance("window", String.valueOf(window))
        .provenance("sample-share", String.valueOf(sampleShare))
        .provenance("hidden-units", Arrays.toString(hiddenUnits))
        .provenance("learning-rate", String.valueOf(learningRate))
        .provenance("batch-size", String.valueOf(batchSize))
        .provenance("epochs", String.valueOf(epochs))
        .provenance("patience", String.valueOf(patience))
        .provenance("development-share", String.valueOf(developmentShare))
        .build()
        .withEditsOf(start);
  }

  /**
   * The settings. Each has the paper's value where the paper states one. Progress reports the
   * windows so far and the loss at each extraction, then the transform's steps.
   */
  public static final class Builder extends JobBuilder<Builder> {
    private @Nullable Lexicon prior;
    private boolean newWords;

    // The paper's; the rate is the highest of its range. The setters' upper limits bound memory.
    private int window = 5;
    private double sampleShare = 0.1;
    private int[] hiddenUnits = {52, 25};
    private double learningRate = 0.0005;

    // The paper states none of these. Patience ends training; the epochs only cap it.
    private int batchSize = 256;
    private int epochs = 1_000;
    private int patience = 8;
    private int minReviews = Learning.MIN_REVIEWS;
    private double developmentShare = Subset.DEVELOPMENT_SHARE;

    private Builder() {}

    /**
     * Sets the lexicon whose single words are adapted. The default is the built-in lexicon of the
     * corpus's language; without one, all words are {@linkplain #newWords new}.
     */
    public Builder prior(Lexicon prior) {
      this.prior = Objects.requireNonNull(prior, "prior");
      return this;
    }

    /**
     * Also learns the corpus's words that the prior lacks, starting them at 0. Default: off, as in
     * the paper.
     */
    public Builder newWords(boolean newWords) {
      this.newWords = newWords;
      return this;
    }

    /** Sets the words on each side of a window's centre, from 0 to 50. Default: 5. */
    public Builder window(int window) {
      this.window = Checks.fromTo("window", window, 0, 50);
      return this;
    }

    /** Sets the share of a review's distinct words that get a window in an epoch. Default: 0.1. */
    public Builder sampleShare(double share) {
      sampleShare = Checks.between("sampleShare", Checks.positive("sampleShare", share), 0, 1);
      return this;
    }

    /** Sets the sizes of up to 8 hidden layers, each up to 1,024. Default: 52 and 25. */
    public Builder hiddenUnits(int... units) {
      Checks.fromTo("the number of hidden layers", units.length, 0, 8);
      for (int size : units) {
        Checks.fromTo("hiddenUnits", size, 1, 1_024);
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
      this.batchSize = Checks.fromTo("batchSize", batchSize, 1, 8_192);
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

    /** Returns the learner. */
    public SedLex build() {
      return new SedLex(this, jobSettings());
    }
  }
}
