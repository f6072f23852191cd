package dev.lexicon.core.internal.corpus;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps values on the heap while a budget lasts, then in a file that {@link #close} frees. A value
 * must not change once it is kept. Thread-safe. Disk faults are {@code UncheckedIOException}s.
 */
public final class SpillStore implements AutoCloseable {
  /** The way to get a value back. */
  public final class Kept<T> implements Supplier<T> {
    private final int size;
    private final long position;
    private final Function<ByteBuffer, T> reader;
    private @Nullable T onHeap;

    private Kept(@Nullable T onHeap, int size, long position, Function<ByteBuffer, T> reader) {
      this.onHeap = onHeap;
      this.size = size;
      this.position = position;
      this.reader = reader;
    }

    @Override
    public T get() {
      if (onHeap != null) {
        return onHeap;
      }
      byte[] bytes = new byte[size];
      file.read(position, bytes);
      return reader.apply(wrap(bytes));
    }

    /** Returns the value for the last time, and gives its memory back to the budget. */
    public T take() {
      T value = get();
      if (onHeap != null) {
        onHeap = null;
        reserve(-size);
      }
      return value;
    }
  }

  private final SpillFile file;
  private long freeBytes;

  /** Holds up to {@code budget} bytes on the heap. */
  public SpillStore(long budget, SpillFile file) {
    this.file = file;
    freeBytes = budget;
  }

  /** Keeps an array of ints. */
  public Kept<int[]> keep(int[] values) {
    return keep(
        values,
        Math.multiplyExact(values.length, Integer.BYTES),
        out -> out.asIntBuffer().put(values),
        in -> {
          int[] copy = new int[in.remaining() / Integer.BYTES];
          in.asIntBuffer().get(copy);
          return copy;
        });
  }

  /** Keeps an array of longs. */
  public Kept<long[]> keep(long[] values) {
    return keep(
        values,
        Math.multiplyExact(values.length, Long.BYTES),
        out -> out.asLongBuffer().put(values),
        in -> {
          long[] copy = new long[in.remaining() / Long.BYTES];
          in.asLongBuffer().get(copy);
          return copy;
        });
  }

  /** Keeps the first so many bytes. They go to disk uncopied, since a page of text can be huge. */
  Kept<byte[]> keep(byte[] bytes, int size) {
    return reserve(size)
        ? new Kept<>(Arrays.copyOf(bytes, size), size, -1, ByteBuffer::array)
        : new Kept<>(null, size, file.append(bytes, size), ByteBuffer::array);
  }

  /** Keeps a value that {@code writer} puts into {@code size} bytes. */
  <T> Kept<T> keep(T value, int size, Consumer<ByteBuffer> writer, Function<ByteBuffer, T> reader) {
    if (reserve(size)) {
      return new Kept<>(value, size, -1, reader);
    }
    byte[] bytes = new byte[size];
    writer.accept(wrap(bytes));
    return new Kept<>(null, size, file.append(bytes, size), reader);
  }

  private synchronized boolean reserve(int bytes) {
    boolean fits = bytes <= freeBytes;
    freeBytes -= fits ? bytes : 0;
    return fits;
  }

  private static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  @Override
  public void close() {
    file.close();
  }
}
