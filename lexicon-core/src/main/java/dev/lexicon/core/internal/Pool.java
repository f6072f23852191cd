package dev.lexicon.core.internal;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Idle buffers for reading texts. Unlike a thread-local, a pool goes with its owner and suits
 * short-lived threads. Thread-safe.
 */
public final class Pool<T> {
  private static final int SLOTS = 64;
  private static final int STRIDE = 16; // One cache line a slot.

  /** Buffers that a longer text has blown up are not kept. */
  private static final int MAX_CHARS = 100_000;

  private final AtomicReferenceArray<@Nullable T> idle = new AtomicReferenceArray<>(SLOTS * STRIDE);

  /** Returns null if none is idle. */
  public @Nullable T take() {
    int first = firstSlot();
    for (int i = 0; i < SLOTS; i++) {
      int slot = (first + i) % SLOTS * STRIDE;
      T buffers = idle.get(slot);
      if (buffers != null && idle.compareAndSet(slot, buffers, null)) {
        return buffers;
      }
    }
    return null;
  }

  /** Takes back the buffers that have read a text. */
  public void giveBack(T buffers, String text) {
    int first = firstSlot();
    for (int i = 0; i < SLOTS && text.length() <= MAX_CHARS; i++) {
      if (idle.compareAndSet((first + i) % SLOTS * STRIDE, null, buffers)) {
        return;
      }
    }
  }

  private static int firstSlot() {
    return System.identityHashCode(Thread.currentThread()) & (SLOTS - 1);
  }
}
