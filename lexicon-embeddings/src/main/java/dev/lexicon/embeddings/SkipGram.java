package dev.lexicon.embeddings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.embeddings.internal.skipgram.HierarchicalSoftmax;
import dev.lexicon.embeddings.internal.skipgram.NegativeSampling;
import dev.lexicon.embeddings.internal.skipgram.SkipGramTrainer;
import dev.lexicon.embeddings.internal.train.TrainedVectors;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.util.Map;

/**
 * Learns word vectors by predicting each word's neighbours (word2vec's skip-gram). Immutable and
 * thread-safe.
 *
 * <p>The same settings give the same vectors on any number of threads. Two defaults depend on the
 * machine, and are {@linkplain WordVectors#provenance recorded}: the {@linkplain Builder#copies
 * copies}, and the kernel, which is faster with {@code --add-modules jdk.incubator.vector}.
 */
public final class SkipGram {
  /** The most with which the vectors' quality has been measured. */
  private static final int MAX_COPIES = 32;

  /** Only a guard against a mistyped number: word2vec's authors advise 2 to 20. */
  private static final int MAX_NEGATIVES = 1000;

  private final VectorSettings settings;
  private final JobSettings jobSettings;
  private final boolean hierarchicalSoftmax;
  private final int negatives;
  private final int pairsPerDraw;
  private final double sample;
  private final int copies;

  private SkipGram(VectorSettings settings, JobSettings jobSettings, Builder builder) {
    this.settings = settings;
    this.jobSettings = jobSettings;
    hierarchicalSoftmax = builder.hierarchicalSoftmax;
    negatives = builder.negatives;
    pairsPerDraw = builder.pairsPerDraw;
    sample = builder.sample;
    copies = builder.copies;
  }

  /** Returns a builder, which works with no option set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Trains on every review, rated or not. Windows stay within a review, however long it is.
   *
   * @throws IllegalArgumentException if no word is frequent enough, no two words meet, or the model
   *     would not fit in the heap
   * @throws IllegalStateException if training diverges
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public WordVectors train(Corpus corpus) {
    TrainedVectors trained;
    try (Job job = Job.start(SkipGram.class, jobSettings)) {
      trained =
          new SkipGramTrainer(
                  settings,
                  job,
                  Internals.encoded(corpus),
                  words ->
                      hierarchicalSoftmax
                          ? new HierarchicalSoftmax(words)
                          : new NegativeSampling(words, negatives, pairsPerDraw),
                  sample,
                  copies)
              .train();
    }
    Map<String, String> provenance = trained.provenance();
    provenance.put("hierarchicalSoftmax", String.valueOf(hierarchicalSoftmax));
    if (!hierarchicalSoftmax) {
      provenance.put("negatives", String.valueOf(negatives));
      provenance.put("pairsPerDraw", String.valueOf(pairsPerDraw));
    }
    provenance.put("sample", String.valueOf(sample));
    return new WordVectors(trained.table(), corpus.rules(), provenance);
  }

  /**
   * Collects the settings. By default there are 5 epochs, each window takes a random width up to 5,
   * and the learning rate falls evenly to almost 0 from 0.04, or from 0.025 with hierarchical
   * softmax.
   */
  public static final class Builder extends VectorBuilder<Builder> {
    private boolean hierarchicalSoftmax;
    private int pairsPerDraw = 10; // Both sides of the default window.
    private int copies = Math.min(MAX_COPIES, Workers.defaultThreads());

    // These two are word2vec's defaults.
    private int negatives = 5;
    private double sample = 1e-3;

    private Builder() {
      super(/* window= */ 5, /* epochs= */ 5); // Also word2vec's.
    }

    /** Uses hierarchical softmax in place of negative sampling; off by default. */
    public Builder hierarchicalSoftmax(boolean hierarchicalSoftmax) {
      this.hierarchicalSoftmax = hierarchicalSoftmax;
      return this;
    }

    /** Sets how many random words each pair is told apart from; 5 by default. */
    public Builder negatives(int negatives) {
      this.negatives = Checks.fromTo("negatives", negatives, 1, MAX_NEGATIVES);
      return this;
    }

    /**
     * Sets how many of a window's pairs may share one draw of negatives, from 1 to 10; 10 by
     * default. With 1 every pair has its own, as in word2vec, and training takes about three times
     * as long.
     */
    public Builder pairsPerDraw(int pairsPerDraw) {
      this.pairsPerDraw = Checks.fromTo("pairsPerDraw", pairsPerDraw, 1, 10);
      return this;
    }

    /**
     * Sets the share of the text above which a word's uses are thinned out; 0.001 by default. 0
     * keeps them all.
     */
    public Builder sample(double sample) {
      this.sample = Checks.between("sample", sample, 0, 1);
      return this;
    }

    /**
     * Sets how many copies of the model's output layer are trained side by side, from 1 to 32.
     * This, and not the number of threads, decides the result, and no more threads than copies can
     * train at once. The default is the machine's number of cores; set it to get the same vectors
     * on another machine.
     */
    public Builder copies(int copies) {
      this.copies = Checks.fromTo("copies", copies, 1, MAX_COPIES);
      return this;
    }

    /** Returns the trainer. */
    public SkipGram build() {
      // 0.025 is word2vec's; with negative sampling, 0.04 learns small corpora better.
      return new SkipGram(settings(hierarchicalSoftmax ? 0.025 : 0.04), jobSettings(), this);
    }
  }
}
