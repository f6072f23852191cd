package dev.lexicon.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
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
  void aTasksExceptionReachesTheCaller() {
    RuntimeException failure = new IllegalStateException();
    Workers.Task failing =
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
