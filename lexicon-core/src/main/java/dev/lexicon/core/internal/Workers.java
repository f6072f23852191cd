package dev.lexicon.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one job. The calling thread is worker 0; the others are borrowed from an executor,
 * or else start when first needed and end on {@link #close}. Work is offered to them and never
 * waits for one that has not begun, so no task may count on another running beside it.
 *
 * <p>A task's exception reaches the caller as it was thrown, and an interrupt of the caller becomes
 * a {@code CancellationException} before its next task.
 */
public final class Workers implements AutoCloseable {
  /** A numbered piece of work. */
  @FunctionalInterface
  public interface NumberedTask {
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
  private final @Nullable Executor executor;
  private final List<Helper> helpers = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Allows up to {@code threads} workers, the caller included. */
  public Workers(int threads) {
    this(threads, null);
  }

  /** Borrows the workers other than the caller from {@code executor}, if there is one. */
  public Workers(int threads, @Nullable Executor executor) {
    this.threads = Checks.atLeast("threads", threads, 1);
    this.executor = executor;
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
  public void forEach(int count, NumberedTask task) {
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
  public void forEachInOrder(int count, NumberedTask compute, NumberedTask merge) {
    run(
        count,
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

  /** Drains a pipeline on at most {@code maxWorkers}. */
  public <T> void run(int maxWorkers, Pipeline<T> pipeline) {
    Turns turns = new Turns();
    Object source = new Object();
    onWorkers(
        Math.min(threads, maxWorkers),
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
    guard(
        caller -> {
          for (int worker = 1; worker < count; worker++) {
            if (helpers.size() < worker) {
              helpers.add(executor == null ? new Own(worker) : new Borrowed(worker, executor));
            }
            helpers.get(worker - 1).offer(body);
          }
          body.accept(caller);
        },
        0);
    helpers.forEach(Helper::withdraw);
    helpers.forEach(Helper::awaitEnd);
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

  /** Ends the threads that were started, and waits for them. */
  @Override
  public void close() {
    helpers.forEach(Helper::close);
    helpers.clear();
  }

  /** A worker other than the caller. It takes an offer, or the caller withdraws it. */
  private abstract class Helper {
    private final int worker;
    private final AtomicReference<@Nullable IntConsumer> offer = new AtomicReference<>();
    private final Semaphore ended = new Semaphore(0);
    private int endsDue;

    Helper(int worker) {
      this.worker = worker;
    }

    /** Has a thread call {@link #takeOffer}: soon, late or never. */
    abstract void wake();

    void close() {}

    final void offer(IntConsumer body) {
      endsDue++;
      offer.set(body);
      wake();
    }

    final void takeOffer() {
      IntConsumer body = offer.getAndSet(null);
      if (body != null) {
        guard(body, worker);
        ended.release();
      }
    }

    final void withdraw() {
      if (offer.getAndSet(null) != null) {
        endsDue--;
      }
    }

    final void awaitEnd() {
      ended.acquireUninterruptibly(endsDue);
      endsDue = 0;
    }
  }

  private final class Own extends Helper {
    private final Thread thread;
    private final Semaphore woken = new Semaphore(0);
    private volatile boolean closed;

    Own(int worker) {
      super(worker);
      thread = new Thread(this::serve, "lexicon-worker-" + worker);
      thread.setDaemon(true);
      thread.start();
    }

    private void serve() {
      while (!closed) {
        woken.acquireUninterruptibly();
        takeOffer();
      }
    }

    @Override
    void wake() {
      woken.release();
    }

    @Override
    void close() {
      closed = true;
      wake();
      boolean interrupted = false;
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private final class Borrowed extends Helper {
    private final Executor lender;

    /** A queued task serves whichever offer it finds, so a busy executor's queue does not grow. */
    private final AtomicBoolean queued = new AtomicBoolean();

    Borrowed(int worker, Executor lender) {
      super(worker);
      this.lender = lender;
    }

    @Override
    void wake() {
      if (queued.getAndSet(true)) {
        return;
      }
      Thread caller = Thread.currentThread();
      try {
        lender.execute(
            () -> {
              queued.set(false);
              if (!Thread.currentThread().equals(caller)) { // The caller works as worker 0.
                takeOffer();
              }
            });
      } catch (RejectedExecutionException e) {
        queued.set(false); // The other workers do this one's share.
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
