package dev.lexicon.core.internal.corpus;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A temporary file that only its owner can read, made on the first write. Thread-safe. */
public final class SpillFile implements AutoCloseable {
  private final Path folder;
  private final String owner;

  // Not a FileChannel: an interrupt would close that, so a cancelled learner would lose the corpus.
  private @Nullable RandomAccessFile file;
  private @Nullable Path undeleted;
  private long length;
  private boolean closed;

  /** Errors tell the user to raise the {@code memoryBudget} of {@code owner}. */
  public SpillFile(Path folder, String owner) {
    this.folder = folder;
    this.owner = owner;
  }

  /** Returns where the bytes went. */
  synchronized long append(byte[] bytes, int size) {
    try {
      at(length).write(bytes, 0, size);
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException(
              "Cannot write a temporary file in "
                  + folder
                  + "; set the corpus's temporaryFolder to a folder with room, or raise the"
                  + " memoryBudget of "
                  + owner,
              e));
    }
    length += size;
    return length - size;
  }

  synchronized void read(long position, byte[] into) {
    try {
      at(position).readFully(into);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the temporary file of " + owner, e);
    }
  }

  private RandomAccessFile at(long position) throws IOException {
    if (closed) {
      throw new IllegalStateException("The temporary file of " + owner + " is closed");
    }
    if (file == null) {
      Path path = Files.createTempFile(folder, "lexicon-", ".tmp");
      try {
        file = new RandomAccessFile(path.toFile(), "rw");
      } finally {
        // Without a name the file goes with the process, even a killed one. Windows refuses that.
        if (!path.toFile().delete()) {
          undeleted = path;
          path.toFile().deleteOnExit();
        }
      }
    }
    file.seek(position);
    return file;
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      if (file != null) {
        file.close();
      }
      if (undeleted != null) {
        Files.deleteIfExists(undeleted);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot remove the temporary file of " + owner, e);
    }
  }
}
