package dev.lexicon.benchmarks.support;

import java.io.IOException;
import java.util.Arrays;

/** Wall time, in seconds. */
public final class Clock {
  private static final int RUNS = 3;

  @SuppressWarnings("UnusedVariable") // Writing it keeps the JIT from dropping the work.
  private static volatile int sink;

  private Clock() {}

  /** Work to time. */
  public interface Work<T> {
    /** Does it once. */
    T run() throws IOException;
  }

  /** Times one run. */
  public static double once(Work<?> work) throws IOException {
    long start = System.nanoTime();
    Object result = work.run();
    double seconds = since(start);
    sink = System.identityHashCode(result);
    return seconds;
  }

  /** Returns the median time of three runs. */
  public static double median(Work<?> work) throws IOException {
    return medianOf(() -> once(work));
  }

  /** Returns the median of three runs of work that times itself. */
  public static double medianOf(Work<Double> timed) throws IOException {
    double[] times = new double[Data.isQuick() ? 1 : RUNS];
    for (int run = 0; run < times.length; run++) {
      times[run] = timed.run();
    }
    Arrays.sort(times);
    return times[times.length / 2];
  }

  /** Returns the time since a reading of {@link System#nanoTime}. */
  public static double since(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
