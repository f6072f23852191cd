package dev.lexicon.embeddings.internal.glove;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.lexicon.core.internal.Checks;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Keeps pages of longs: in memory up to a budget, and past it in a temporary file. Thread-safe. */
public final class Shelf implements AutoCloseable {
  /** A page that was put on the shelf. */
  static final class Page {
    private long @Nullable [] values;
    private final long offset;
    private final int length;

    private Page(long @Nullable [] values, long offset, int length) {
      this.values = values;
      this.offset = offset;
      this.length = length;
    }
  }

  private final Path folder;
  private final AtomicLong free;
  private final AtomicLong spilled = new AtomicLong();
  private @Nullable FileChannel file;

  /** Holds up to {@code budget} bytes in memory. */
  public Shelf(long budget, Path folder) {
    this.folder = folder;
    this.free = new AtomicLong(budget);
  }

  /** Takes over {@code values}. */
  Page put(long[] values) {
    int bytes = values.length * Long.BYTES;
    if (free.addAndGet(-bytes) >= 0) {
      return new Page(values, 0, values.length);
    }
    free.addAndGet(bytes);
    long offset = spilled.getAndAdd(bytes);
    ByteBuffer buffer = buffer(values.length);
    buffer.asLongBuffer().put(values);
    try {
      while (buffer.hasRemaining()) {
        file().write(buffer, offset + buffer.position());
      }
    } catch (IOException e) {
      throw failure(e);
    }
    return new Page(null, offset, values.length);
  }

  /** Returns a page's values, which must not be changed. */
  long[] get(Page page) {
    if (page.values != null) {
      return page.values;
    }
    ByteBuffer buffer = buffer(page.length);
    try {
      while (buffer.hasRemaining()) {
        if (file().read(buffer, page.offset + buffer.position()) < 0) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    long[] values = new long[page.length];
    buffer.flip().asLongBuffer().get(values);
    return values;
  }

  /** Returns a page's values for the last time, and gives its memory back to the budget. */
  long[] take(Page page) {
    long[] values = get(page);
    if (page.values != null) {
      page.values = null;
      free.addAndGet((long) values.length * Long.BYTES);
    }
    return values;
  }

  private static ByteBuffer buffer(int longs) {
    return ByteBuffer.allocate(longs * Long.BYTES).order(ByteOrder.nativeOrder());
  }

  private synchronized FileChannel file() throws IOException {
    if (file == null) {
      // Owner-only; on Unix it is unlinked at once, so not even a killed JVM leaves it behind.
      file =
          FileChannel.open(
              Files.createTempFile(folder, "lexicon-glove-", ".tmp"), READ, WRITE, DELETE_ON_CLOSE);
    }
    return file;
  }

  private UncheckedIOException failure(IOException cause) {
    Checks.notInterrupted();
    return new UncheckedIOException(
        "Cannot keep co-occurrences in "
            + folder
            + "; set the corpus's temporaryFolder, or raise GloVe's memoryBudget",
        cause);
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }
}
