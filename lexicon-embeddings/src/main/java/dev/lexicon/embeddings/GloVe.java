package dev.lexicon.embeddings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.embeddings.internal.glove.GloVeTrainer;
import dev.lexicon.embeddings.internal.train.TrainedVectors;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.util.Map;

/**
 * Learns word vectors by fitting the logarithms of co-occurrence counts (GloVe). Immutable and
 * thread-safe.
 *
 * <p>The same settings give the same vectors on any number of threads and with any memory budget,
 * given the kernel, which is faster with {@code --add-modules jdk.incubator.vector}.
 */
public final class GloVe {
  /** Refuses a number of megabytes given for bytes. */
  private static final long MIN_BUDGET = 1 << 20;

  private final VectorSettings settings;
  private final JobSettings jobSettings;
  private final double xMax;
  private final double alpha;
  private final long memoryBudget;

  private GloVe(VectorSettings settings, JobSettings jobSettings, Builder builder) {
    this.settings = settings;
    this.jobSettings = jobSettings;
    xMax = builder.xMax;
    alpha = builder.alpha;
    memoryBudget = builder.memoryBudget;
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
   * @throws java.io.UncheckedIOException if counts past the memory budget cannot be kept on disk
   */
  public WordVectors train(Corpus corpus) {
    TrainedVectors trained;
    try (Job job = Job.start(GloVe.class, jobSettings)) {
      trained =
          new GloVeTrainer(settings, job, Internals.encoded(corpus), xMax, alpha, memoryBudget)
              .train();
    }
    Map<String, String> provenance = trained.provenance();
    provenance.put("xMax", String.valueOf(xMax));
    provenance.put("alpha", String.valueOf(alpha));
    return new WordVectors(trained.table(), corpus.rules(), provenance);
  }

  /**
   * Collects the settings. By default there are 15 epochs, a window of 10 in which a word counts as
   * 1 / its distance, and a learning rate of 0.2 for AdaGrad.
   */
  public static final class Builder extends VectorBuilder<Builder> {
    // These two are the published method's.
    private double xMax = 100;
    private double alpha = 0.75;

    private long memoryBudget = HeapShare.BEFORE_SPILLING.bytes();

    private Builder() {
      super(/* window= */ 10, /* epochs= */ 15); // As published, and as in Stanford's demo.
    }

    /** Sets the count from which a pair has full weight; 100 by default. */
    public Builder xMax(double xMax) {
      this.xMax = Checks.positive("xMax", xMax);
      return this;
    }

    /** Sets the power in a rarer pair's weight, (count / xMax)^alpha; 0.75 by default. */
    public Builder alpha(double alpha) {
      this.alpha = Checks.between("alpha", alpha, 0, 1);
      return this;
    }

    /**
     * Sets the bytes of heap that counting and the counts may take, at least 1 MB; a quarter of the
     * heap by default. Counts past it go to a file in the corpus's temporary folder.
     */
    public Builder memoryBudget(long memoryBudget) {
      this.memoryBudget = Checks.atLeast("memoryBudget", memoryBudget, MIN_BUDGET);
      return this;
    }

    /** Returns the trainer. */
    public GloVe build() {
      // The published rate of 0.05 learned far less from 2M words.
      return new GloVe(settings(0.2), jobSettings(), this);
    }
  }
}
