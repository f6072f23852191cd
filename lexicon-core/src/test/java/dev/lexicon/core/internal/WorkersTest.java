package dev.lexicon.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
  @Test
  void mergesInOrderAndLeavesNoThread() {
    List<Integer> merged = new ArrayList<>();
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    try (Workers workers = new Workers(8)) {
      workers.forEachInOrder(
          2_000, (worker, i) -> threads.add(Thread.currentThread()), (worker, i) -> merged.add(i));
    }
    threads.remove(Thread.currentThread());
    assertThat(merged).isEqualTo(IntStream.range(0, 2_000).boxed().toList());
    assertThat(threads).noneMatch(Thread::isAlive);
  }

  @Test
  void theCallerDoesWhatAnExecutorWillNot() {
    Executor rejecting =
        task -> {
          throw new RejectedExecutionException();
        };
    for (Executor executor : List.<Executor>of(Runnable::run, rejecting, dropped -> {})) {
      List<Integer> workerOfTask = new ArrayList<>();
      try (Workers workers = new Workers(4, executor)) {
        workers.forEach(10, (worker, i) -> workerOfTask.add(worker));
        workers.forEachInOrder(10, (worker, i) -> {}, (worker, i) -> workerOfTask.add(worker));
      }
      assertThat(workerOfTask).hasSize(20).containsOnly(0);
    }
  }

  @Test
  void aBusyExecutorGetsOneTaskAWorkerWhichIsHarmlessWhenLate() {
    List<Runnable> queue = new ArrayList<>();
    AtomicInteger done = new AtomicInteger();
    try (Workers workers = new Workers(4, queue::add)) {
      for (int round = 0; round < 100; round++) {
        workers.forEach(10, (worker, i) -> done.incrementAndGet());
      }
    }
    assertThat(queue).hasSize(3);
    queue.forEach(task -> CompletableFuture.runAsync(task).join());
    assertThat(done).hasValue(1_000);
  }

  @Test
  void anIdleExecutorsThreadsWorkBesideTheCallerInEveryRound() {
    ExecutorService pool = Executors.newFixedThreadPool(2);
    Phaser together = new Phaser(3);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    try (Workers workers = new Workers(3, pool)) {
      for (int round = 0; round < 100; round++) {
        workers.forEach(
            3,
            (worker, i) -> {
              threads.add(Thread.currentThread());
              together.arriveAndAwaitAdvance();
            });
      }
    } finally {
      pool.shutdown();
    }
    assertThat(threads).hasSize(3).noneMatch(thread -> thread.getName().startsWith("lexicon"));
  }

  @Test
  void aTasksExceptionReachesTheCaller() {
    RuntimeException failure = new IllegalStateException();
    Workers.NumberedTask failing =
        (worker, i) -> {
          if (i == 77) {
            throw failure;
          }
        };
    try (Workers workers = new Workers(4)) {
      assertThatThrownBy(() -> workers.forEach(500, failing)).isSameAs(failure);
      assertThatThrownBy(() -> workers.forEachInOrder(500, failing, (w, i) -> {}))
          .isSameAs(failure);
    }
  }

  @Test
  void anInterruptCancelsAndKeepsTheFlag() {
    Thread caller = Thread.currentThread();
    try (Workers workers = new Workers(4)) {
      assertThatThrownBy(
              () -> workers.forEachInOrder(500, (w, i) -> caller.interrupt(), (w, i) -> {}))
          .isInstanceOf(CancellationException.class);
    }
    assertThat(Thread.interrupted()).isTrue();
  }
}
