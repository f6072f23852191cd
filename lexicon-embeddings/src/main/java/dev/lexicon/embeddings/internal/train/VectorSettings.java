package dev.lexicon.embeddings.internal.train;

import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.Progress;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The settings that both trainers have, and the errors that name them. */
public record VectorSettings(
    int dimensions,
    int window,
    int epochs,
    int minCount,
    int minReviews,
    double learningRate,
    @Nullable Kernel forcedKernel) {

  /** The widest window. GloVe's packed counts cannot go much below one over this. */
  public static final int MAX_WINDOW = 10_000;

  /** Returns the words to train, of which there is at least one. */
  public TrainingWords words(EncodedCorpus corpus) {
    TrainingWords words = new TrainingWords(corpus, minCount, minReviews);
    if (words.size() == 0) {
      throw new IllegalArgumentException(
          "The vocabulary is empty: no word occurs "
              + minCount
              + " times (minCount) in "
              + minReviews
              + " distinct reviews (minReviews). Use more text, or lower those settings.");
    }
    return words;
  }

  /** Returns the kernel for matrices with so many rows. */
  public Kernel kernel(TrainingWords words, long rows) {
    return forcedKernel != null
        ? forcedKernel
        : Kernel.forJob(rows, dimensions, (double) words.total() * window * epochs);
  }

  /** Returns the error for a corpus in which no two words meet; {@code more} ends its advice. */
  public IllegalArgumentException noCooccurrences(String more) {
    return new IllegalArgumentException(
        "There are no co-occurrences to learn from: no review has two words left to train on."
            + " Use longer texts, or lower minCount ("
            + minCount
            + ") or minReviews ("
            + minReviews
            + ")"
            + more
            + ".");
  }

  /** Ends the job unless {@code value} is below a limit that only a diverging run reaches. */
  public void requireBelow(double limit, double value) {
    if (!(value < limit)) {
      throw new IllegalStateException(
          "Training diverged to values that are huge or not finite. Lower learningRate ("
              + learningRate
              + ").");
    }
  }

  /** Logs how a run will train, and what it leaves out. */
  public void log(Job job, Kernel used, TrainingWords words, EncodedCorpus corpus) {
    job.log(
        "Kernel {}, {} dimensions, window {}, {} epochs, learning rate {}",
        used.label(),
        dimensions,
        window,
        epochs,
        learningRate);
    job.log(
        "Training {} words with minCount {} and minReviews {}; {} of {} tokens are left out",
        words.size(),
        minCount,
        minReviews,
        corpus.tokenCount() - words.total(),
        corpus.tokenCount());
  }

  /** Reports the end of an epoch, counted from 1. */
  public void reportEpoch(Job job, int epoch, double loss) {
    job.onProgress(new Progress("epoch", epoch, epochs, OptionalDouble.of(loss)));
  }

  /** Returns what decides the result, in a map that the trainer can add to. */
  public Map<String, String> provenance(String method, Job job, Kernel used, TrainingWords words) {
    Map<String, String> record = new TreeMap<>();
    record.put("method", method);
    record.put("dimensions", String.valueOf(dimensions));
    record.put("window", String.valueOf(window));
    record.put("epochs", String.valueOf(epochs));
    record.put("minCount", String.valueOf(minCount));
    record.put("minReviews", String.valueOf(minReviews));
    record.put("learningRate", String.valueOf(learningRate));
    record.put("seed", String.valueOf(job.seed()));
    record.put("kernel", used.label());
    record.put("tokens", String.valueOf(words.total()));
    return record;
  }
}
