package dev.lexicon.embeddings;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.job.JobBuilder;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.table.VectorTable;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The settings that {@link SkipGram} and {@link GloVe} share. Each setter checks its value at once.
 * The stage "epoch" of progress carries each epoch's loss.
 *
 * @param <B> the builder that extends this class, which every setter returns
 */
public abstract class VectorBuilder<B> extends JobBuilder<B> {
  private int dimensions = 100; // As in word2vec.
  private int minCount = 5; // Likewise.
  private int minReviews = 3;
  private int window;
  private int epochs;
  private OptionalDouble learningRate = OptionalDouble.empty();
  private @Nullable Kernel kernel;

  VectorBuilder(int window, int epochs) {
    this.window = window;
    this.epochs = epochs;
  }

  /** Sets the length of each vector, from 1 to 10,000; 100 by default. */
  public final B dimensions(int dimensions) {
    this.dimensions = Checks.fromTo("dimensions", dimensions, 1, VectorTable.MAX_DIMENSIONS);
    return self();
  }

  /** Sets the most words on each side that count as context. */
  public final B window(int window) {
    this.window = Checks.fromTo("window", window, 1, VectorSettings.MAX_WINDOW);
    return self();
  }

  /** Sets the number of passes over the corpus, or over its counts. */
  public final B epochs(int epochs) {
    this.epochs = Checks.atLeast("epochs", epochs, 1);
    return self();
  }

  /** Sets how often a word must occur to get a vector; 5 by default. */
  public final B minCount(int minCount) {
    this.minCount = Checks.atLeast("minCount", minCount, 1);
    return self();
  }

  /**
   * Sets in how many distinct reviews a word must occur; 3 by default, which keeps one person's
   * details out. Use 1 for a corpus of a few long documents.
   */
  public final B minReviews(int minReviews) {
    this.minReviews = Checks.atLeast("minReviews", minReviews, 1);
    return self();
  }

  /** Sets the learning rate at the start of training. */
  public final B learningRate(double learningRate) {
    this.learningRate = OptionalDouble.of(Checks.positive("learningRate", learningRate));
    return self();
  }

  /** For tests, which run both kernels in one JVM. */
  final B kernel(Kernel kernel) {
    this.kernel = kernel;
    return self();
  }

  final VectorSettings settings(double defaultRate) {
    return new VectorSettings(
        dimensions, window, epochs, minCount, minReviews, learningRate.orElse(defaultRate), kernel);
  }
}
