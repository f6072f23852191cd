package dev.lexicon.core.internal.corpus;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;

/**
 * A learner's own arrays: on the heap while a budget lasts, then in a temporary file that {@link
 * #close} frees. Thread-safe. Disk faults are {@code UncheckedIOException}s.
 */
public final class IntStore implements AutoCloseable {
  private final Storage storage;

  IntStore(Storage storage) {
    this.storage = storage;
  }

  /** Keeps an array, which must not change afterwards, and returns the way to get it back. */
  public Supplier<int[]> keep(int[] values) {
    int length = values.length;
    int size = Math.multiplyExact(length, Integer.BYTES);
    if (storage.reserveTokens(size)) {
      return () -> values;
    }
    ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
    bytes.asIntBuffer().put(values);
    Storage.Extent extent = storage.write(bytes.array(), size);
    return () -> {
      int[] copy = new int[length];
      ByteBuffer.wrap(storage.read(extent)).order(ByteOrder.nativeOrder()).asIntBuffer().get(copy);
      return copy;
    };
  }

  @Override
  public void close() {
    storage.release();
  }
}
