package dev.lexicon.adapt.internal.network;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.Workers;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * Runs steps one after another, and each step's parts in parallel. A step lasts about as long as
 * waking a thread takes, so the workers spin. No part is reserved for a worker: one that is not
 * running holds up nothing it has not begun.
 */
final class Lockstep {
  // A waiting worker spins, then yields, then naps. The three amounts affect only speed.
  private static final int SPINS = 200;

  /** A worker that naps between steps tends to wake on the core of the one that is working. */
  private static final int YIELDS = 5_000;

  private static final long NAP_NANOS = 100_000;

  private final AtomicInteger claimed = new AtomicInteger();
  private final AtomicInteger computed = new AtomicInteger();
  private volatile int openStep;
  private volatile boolean over;

  private Lockstep() {}

  /** Runs {@code part} for indices below {@code steps * parts}, and {@code finish} after a step. */
  static void run(
      Workers workers, int steps, int parts, Workers.NumberedTask part, IntConsumer finish) {
    Lockstep state = new Lockstep();
    workers.forEach(
        Math.min(parts, workers.threads()),
        (worker, unused) -> {
          try {
            state.work(worker, steps, parts, part, finish);
          } finally {
            state.over = true; // After a failure, the others must not wait for this worker's part.
          }
        });
  }

  @SuppressWarnings("ThreadPriorityCheck") // Yielding only affects speed.
  private void work(
      int worker, int steps, int parts, Workers.NumberedTask part, IntConsumer finish) {
    int spins = 0;
    for (int index = claimed.get(); index < steps * parts && !over; index = claimed.get()) {
      Checks.notInterrupted();
      int step = index / parts;
      if (step == openStep && claimed.compareAndSet(index, index + 1)) {
        part.run(worker, index);
        if (computed.incrementAndGet() % parts == 0) {
          finish.accept(step);
          openStep = step + 1;
        }
        spins = 0;
      } else if (spins++ < SPINS) {
        Thread.onSpinWait();
      } else if (spins < SPINS + YIELDS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }
}
