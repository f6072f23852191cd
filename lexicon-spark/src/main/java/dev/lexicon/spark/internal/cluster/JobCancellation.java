package dev.lexicon.spark.internal.cluster;

import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.apache.spark.SparkContext;

/** Makes Spark's jobs end on an interrupt, as this library's other work does. */
public final class JobCancellation {
  private JobCancellation() {}

  /** Runs {@code work}; an interrupt cancels the jobs that it started, and no others. */
  public static <T> T cancellable(SparkContext context, Supplier<T> work) {
    String tag = "lexicon-" + UUID.randomUUID();
    context.addJobTag(tag);
    try {
      return work.get();
    } catch (Exception e) { // Scala throws InterruptedException without declaring it.
      if (!isInterrupt(e)) {
        throw e;
      }
      context.cancelJobsWithTag(tag);
      Thread.currentThread().interrupt();
      CancellationException cancelled = new CancellationException("interrupted");
      cancelled.initCause(e);
      throw cancelled;
    } finally {
      context.removeJobTag(tag);
    }
  }

  private static boolean isInterrupt(Throwable thrown) {
    return Thread.currentThread().isInterrupted()
        || thrown instanceof InterruptedException
        || thrown.getCause() instanceof InterruptedException;
  }
}
