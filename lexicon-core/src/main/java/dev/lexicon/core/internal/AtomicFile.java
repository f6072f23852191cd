package dev.lexicon.core.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Saves a file whole or not at all: a failed save leaves the old file as it was. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes a file's bytes. It may close the stream, but need not. */
  @FunctionalInterface
  public interface Content {
    /** Writes everything to {@code out}. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Replaces {@code file}, keeping its permissions and any link that points to it. */
  public static void write(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new IOException(file + " is not a regular file; give the name of a file to write");
    }
    String suffix = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".lexicon-" + suffix + ".tmp");
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        PosixFileAttributeView old =
            Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (exists && old != null) {
          Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        OutputStream out =
            new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
              @Override
              public void close() throws IOException {
                flush(); // The channel stays open, to be forced to disk.
              }
            };
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, target, ATOMIC_MOVE);
    } catch (ClosedByInterruptException e) {
      Checks.notInterrupted();
      throw e;
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
