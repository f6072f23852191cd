package dev.lexicon.embeddings.internal.train;

import java.util.function.Supplier;

/** Refuses a model that cannot fit, before any time is spent on it. */
public final class Heap {
  private Heap() {}

  /**
   * Allocates a model of about {@code bytes}.
   *
   * @param remedy the settings that would make it smaller
   */
  public static <T> T allocate(long bytes, String remedy, Supplier<T> model) {
    long heap = Runtime.getRuntime().maxMemory();
    String refusal =
        "The model needs about "
            + (bytes >> 20)
            + " MB, more than is free in a heap of "
            + (heap >> 20)
            + " MB. "
            + remedy
            + ", or give the JVM more with -Xmx.";
    if (bytes > heap * 0.9) {
      throw new IllegalArgumentException(refusal);
    }
    try {
      return model.get();
    } catch (OutOfMemoryError e) {
      // How much of the used heap is garbage cannot be known without trying.
      throw new IllegalArgumentException(refusal, e);
    }
  }
}
