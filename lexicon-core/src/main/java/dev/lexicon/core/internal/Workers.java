package dev.lexicon.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one job. The calling thread is worker 0; the others start when first needed and
 * end on {@link #close}. A task's exception reaches the caller as it was thrown, and an interrupt
 * of the caller becomes a {@code CancellationException} before its next task.
 */
public final class Workers implements AutoCloseable {
  /** A numbered piece of work. */
  @FunctionalInterface
  public interface Task {
    /**
     * Does piece {@code index}; {@code worker} is below {@link #threads}, to pick scratch state.
     */
    void run(int worker, int index);
  }

  /** A stream of work whose results are merged in the order in which it was taken. */
  public interface Pipeline<T> {
    /** Returns the next piece, or null at the end. Calls never overlap. */
    @Nullable T next(int worker);

    /** Works on a piece, in parallel with other workers. */
    void compute(int worker, T piece);

    /** Merges a piece, on the worker that computed it. Calls never overlap. */
    void merge(int worker, T piece);
  }

  private final int threads;
  private final List<Helper> helpers = new ArrayList<>();
  private final Semaphore finished = new Semaphore(0);
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Allows up to {@code threads} workers, the caller included. */
  public Workers(int threads) {
    this.threads = Checks.atLeast("threads", threads, 1);
  }

  /** Returns the default for a {@code threads} setting: every core. */
  public static int defaultThreads() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** Returns the number of workers. */
  public int threads() {
    return threads;
  }

  /** Runs tasks 0 to {@code count - 1} in any order, and returns when all are done. */
  public void forEach(int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    onWorkers(
        Math.min(threads, count),
        worker -> {
          for (int i = next.getAndIncrement(); i < count && running(); i = next.getAndIncrement()) {
            task.run(worker, i);
          }
        });
  }

  /** Runs {@code compute} in parallel, each followed on the same worker by an in-order merge. */
  public void forEachInOrder(int count, Task compute, Task merge) {
    run(
        Math.min(threads, count),
        new Pipeline<Integer>() {
          private int next;

          @Override
          public @Nullable Integer next(int worker) {
            return next < count ? next++ : null;
          }

          @Override
          public void compute(int worker, Integer index) {
            compute.run(worker, index);
          }

          @Override
          public void merge(int worker, Integer index) {
            merge.run(worker, index);
          }
        });
  }

  /** Drains a pipeline. At most one piece per worker is alive at a time. */
  public <T> void run(Pipeline<T> pipeline) {
    run(threads, pipeline);
  }

  private <T> void run(int workers, Pipeline<T> pipeline) {
    Turns turns = new Turns();
    Object source = new Object();
    onWorkers(
        workers,
        worker -> {
          try {
            while (running()) {
              T piece;
              long ticket;
              synchronized (source) {
                if (turns.drained) {
                  return;
                }
                turns.drained = true; // Stays so if next() throws.
                piece = pipeline.next(worker);
                if (piece == null) {
                  return;
                }
                turns.drained = false;
                ticket = turns.issued++;
              }
              pipeline.compute(worker, piece);
              if (!turns.await(ticket)) {
                return;
              }
              pipeline.merge(worker, piece);
              turns.advance();
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            turns.abandon();
          }
        });
  }

  private boolean running() {
    Checks.notInterrupted();
    return failure.get() == null;
  }

  private void onWorkers(int count, IntConsumer body) {
    int others = Math.max(0, count - 1);
    while (helpers.size() < others) {
      Helper helper = new Helper(helpers.size() + 1);
      helper.thread.start();
      helpers.add(helper);
    }
    for (int i = 0; i < others; i++) {
      helpers.get(i).assign(body);
    }
    guard(body, 0);
    finished.acquireUninterruptibly(others);
    Throwable thrown = failure.getAndSet(null);
    Checks.notInterrupted();
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown != null) {
      throw thrown instanceof RuntimeException e ? e : new IllegalStateException(thrown);
    }
  }

  private void guard(IntConsumer body, int worker) {
    try {
      body.accept(worker);
    } catch (Throwable e) {
      failure.compareAndSet(null, e);
    }
  }

  /** Ends the threads and waits for them. */
  @Override
  public void close() {
    boolean interrupted = false;
    for (Helper helper : helpers) {
      helper.assign(null);
      while (helper.thread.isAlive()) {
        try {
          helper.thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    helpers.clear();
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Helper {
    private final Thread thread;
    private final Semaphore assigned = new Semaphore(0);
    private @Nullable IntConsumer work;

    Helper(int worker) {
      thread = new Thread(() -> serve(worker), "lexicon-worker-" + worker);
      thread.setDaemon(true);
    }

    void assign(@Nullable IntConsumer body) {
      work = body;
      assigned.release();
    }

    private void serve(int worker) {
      while (true) {
        assigned.acquireUninterruptibly();
        IntConsumer body = work;
        if (body == null) {
          return;
        }
        guard(body, worker);
        finished.release();
      }
    }
  }

  private static final class Turns {
    private boolean drained;
    private long issued;
    private long current;
    private boolean abandoned;

    synchronized boolean await(long ticket) {
      while (current != ticket && !abandoned) {
        try {
          wait();
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          Checks.notInterrupted();
        }
      }
      return !abandoned;
    }

    synchronized void advance() {
      current++;
      notifyAll();
    }

    synchronized void abandon() {
      abandoned = true;
      notifyAll();
    }
  }
}
