package dev.lexicon.core.internal.corpus;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The heap budget and the temporary file that a corpus shares with its views. Thread-safe. */
public final class Storage {
  /** Where some bytes lie in the file. */
  record Extent(long position, int length) {}

  private final long memoryBudget;
  private final Path folder;
  private long tokenBudget;
  private long textBudget;
  private int users = 1;

  // Not a FileChannel: an interrupt would close that, so cancelling a learner would lose the
  // corpus.
  private @Nullable RandomAccessFile file;
  private @Nullable Path undeleted;
  private long length;

  /** Gives tokens most of the budget, since learners read them many times and text rarely. */
  public Storage(long memoryBudget, @Nullable Path folder) {
    this.memoryBudget = memoryBudget;
    this.folder = folder != null ? folder : Path.of(System.getProperty("java.io.tmpdir"));
    textBudget = memoryBudget / 4;
    tokenBudget = memoryBudget - textBudget;
  }

  Path folder() {
    return folder;
  }

  /** Returns an unused storage with the same settings. */
  Storage another() {
    return new Storage(memoryBudget, folder);
  }

  /** Returns whether these bytes of tokens may stay on the heap, and if so counts them. */
  synchronized boolean reserveTokens(int bytes) {
    boolean fits = bytes <= tokenBudget;
    tokenBudget -= fits ? bytes : 0;
    return fits;
  }

  /** Returns whether these bytes of text may stay on the heap, and if so counts them. */
  synchronized boolean reserveText(int bytes) {
    boolean fits = bytes <= textBudget;
    textBudget -= fits ? bytes : 0;
    return fits;
  }

  synchronized Extent write(byte[] bytes, int count) {
    try {
      RandomAccessFile out = file();
      out.seek(length);
      out.write(bytes, 0, count);
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException(
              "The corpus is larger than its memoryBudget, and cannot be written to "
                  + folder
                  + "; set temporaryFolder(...) to a folder with room",
              e));
    }
    length += count;
    return new Extent(length - count, count);
  }

  byte[] read(Extent extent) {
    byte[] bytes = new byte[extent.length()];
    synchronized (this) {
      try {
        RandomAccessFile in = file();
        in.seek(extent.position());
        in.readFully(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException("The corpus's temporary file cannot be read", e);
      }
    }
    return bytes;
  }

  private RandomAccessFile file() throws IOException {
    requireUsers();
    if (file == null) {
      Path path = Files.createTempFile(folder, "lexicon-", ".corpus");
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
    return file;
  }

  private void requireUsers() {
    if (users == 0) {
      throw new IllegalStateException("The corpus is closed");
    }
  }

  synchronized void retain() {
    requireUsers();
    users++;
  }

  /** Ends one use; the last one frees the file. */
  public synchronized void release() {
    if (--users > 0 || file == null) {
      return;
    }
    try {
      file.close();
      if (undeleted != null) {
        Files.deleteIfExists(undeleted);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("The corpus's temporary file cannot be removed", e);
    }
  }
}
