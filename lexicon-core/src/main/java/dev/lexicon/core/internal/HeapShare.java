package dev.lexicon.core.internal;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How much of the heap each large thing may take. A share is of the maximum heap, since what is
 * free changes from run to run. Those above a half are limits, past which a job is refused.
 */
public enum HeapShare {
  /** By default, tokens or counts before the rest go to a temporary file. */
  BEFORE_SPILLING(0.25),
  /** A corpus's vocabulary and fingerprints, which stay on the heap beside its tokens. */
  CORPUS_TABLES(0.55),
  /** The scratch state of all of a job's workers. */
  WORKERS(0.25),
  /** A part of a workbook that is held whole. */
  WORKBOOK_PART(0.25),
  /** What the tagger remembers about words. */
  TAG_CACHE(0.125),
  /** The rows of a lexicon file while it is read. */
  LEXICON_FILE(0.8),
  /** The vectors read from a file. */
  VECTOR_FILE(0.8),
  /** A model in training. */
  MODEL(0.9);

  /** What a learner needs for a large corpus, whatever the heap. */
  private static final long LEARNER_BYTES = 192 << 20;

  private static final long HEAP_STEP = 32 << 20;

  private final double share;

  HeapShare(double share) {
    this.share = share;
  }

  /** Returns the size of this share. */
  public long bytes() {
    return (long) (share * heap());
  }

  /** Returns how many things of this size fit the share: at least 1, and at most {@code max}. */
  public int fitting(long bytesEach, int max) {
    return (int) Math.max(1, Math.min(max, bytes() / bytesEach));
  }

  /** Returns a corpus's default budget, which in a small heap leaves room for a learner. */
  public static long corpusBudget() {
    return corpusBudget(heap());
  }

  private static long corpusBudget(long heap) {
    long usual = (long) (BEFORE_SPILLING.share * heap);
    return Math.max(usual / 8, Math.min(usual, (heap - LEARNER_BYTES) / 3));
  }

  /**
   * Runs a learner that holds about {@code bytes} at its peak, or refuses it at once, naming a heap
   * in which it would fit.
   */
  public static <T> T learn(long bytes, Supplier<T> learner) {
    // The collector needs room too.
    long room = bytes + bytes / 4;
    if (room > heap()) {
      throw tooSmall(room, 0, null);
    }
    try {
      return learner.get();
    } catch (OutOfMemoryError e) {
      // The estimate knows neither the collector nor what else the program holds.
      throw tooSmall(room, heap() + heap() / 2, e);
    }
  }

  private static IllegalStateException tooSmall(
      long bytes, long leastHeap, @Nullable OutOfMemoryError cause) {
    long needed = HEAP_STEP;
    // The corpus and the learner's rows each have a budget.
    while (needed < leastHeap || needed - 2 * corpusBudget(needed) < bytes + HEAP_STEP) {
      needed += HEAP_STEP;
    }
    return new IllegalStateException(
        "Learning from this corpus does not fit "
            + describeHeap()
            + ". Give the JVM at least -Xmx"
            + (needed >> 20)
            + "m, or learn from fewer reviews.",
        cause);
  }

  /** Reads a file. */
  public interface Reading<T> {
    /** Returns what the file holds. */
    T read() throws IOException;
  }

  /** Reads a file that is held whole, and reports it by name if it does not fit. */
  public static <T> T read(String file, Reading<T> reading) throws IOException {
    try {
      return reading.read();
    } catch (OutOfMemoryError e) {
      // A reader's limits know the heap's size, but not how much of it the application holds.
      throw new FileFormatException(file, 0, tooLarge(), e);
    }
  }

  /** Returns the problem of a file that does not fit. */
  public static String tooLarge() {
    return "the file does not fit in " + describeHeap() + "; give the JVM more with -Xmx";
  }

  /** Returns words for an error, such as "a heap of 256 MB". */
  public static String describeHeap() {
    return "a heap of " + (heap() >> 20) + " MB";
  }

  /**
   * Allocates a model of about {@code bytes}, or refuses it before any time is spent on it.
   *
   * @param remedy the settings that would make it smaller
   */
  public static <T> T allocateModel(long bytes, String remedy, Supplier<T> model) {
    String refusal =
        "The model needs about "
            + (bytes >> 20)
            + " MB, more than is free in "
            + describeHeap()
            + ". "
            + remedy
            + ", or give the JVM more with -Xmx.";
    if (bytes > MODEL.bytes()) {
      throw new IllegalArgumentException(refusal);
    }
    try {
      return model.get();
    } catch (OutOfMemoryError e) {
      // How much of the used heap is garbage cannot be known without trying.
      throw new IllegalArgumentException(refusal, e);
    }
  }

  private static long heap() {
    return Runtime.getRuntime().maxMemory();
  }
}
