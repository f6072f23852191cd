package dev.lexicon.core.internal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * A file that is being saved, under a temporary name. It is locked while it is open, and the lock
 * ends with the process, so a draft that nobody has locked was left by a killed save.
 */
record Draft(Path path, SeekableByteChannel channel) implements Closeable {
  private static final Pattern NAME = Pattern.compile("\\.lexicon-\\p{XDigit}+\\.tmp");

  /** This JVM's drafts are never probed: closing a second channel would release their lock. */
  private static final String OWN = ".lexicon-" + randomHex();

  /** Far past the end, since on Windows a lock also bars reading. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** Starts a draft in the target's folder; a secret one is at first for its owner alone. */
  static Draft beside(Path target, boolean secret) throws IOException {
    while (true) {
      Draft draft = create(target, secret);
      if (draft.lock()) {
        return draft;
      }
      draft.close();
    }
  }

  private static Draft create(Path target, boolean secret) throws IOException {
    Path path = target.resolveSibling(OWN + randomHex() + ".tmp");
    try {
      return new Draft(
          path,
          secret && hasView(path, "posix")
              ? Files.newByteChannel(
                  path,
                  Set.of(CREATE_NEW, WRITE),
                  PosixFilePermissions.asFileAttribute(
                      PosixFilePermissions.fromString("rw-------")))
              : Files.newByteChannel(path, CREATE_NEW, WRITE));
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(
          target.toString(), null, "its folder is read-only; make it writable, or choose another");
    }
  }

  /** Returns false if another process took the draft for abandoned before it was locked. */
  private boolean lock() {
    try {
      return !(channel instanceof FileChannel file)
          || (file.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path));
    } catch (IOException noLocksHere) {
      return true; // Then nobody else gets one either.
    }
  }

  /** Deletes the drafts of killed saves, as far as it may. */
  static void clearAbandoned(Path folder) {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, Draft::isAnothers)) {
      drafts.forEach(Draft::clearIfAbandoned);
    } catch (IOException | DirectoryIteratorException unlisted) {
      // A folder may take files and yet not list them.
    }
  }

  private static boolean isAnothers(Path file) {
    String name = String.valueOf(file.getFileName());
    return NAME.matcher(name).matches()
        && !name.startsWith(OWN)
        && Files.isRegularFile(file, NOFOLLOW_LINKS);
  }

  private static void clearIfAbandoned(Path draft) {
    try (SeekableByteChannel probe = Files.newByteChannel(draft, READ)) {
      if (!(probe instanceof FileChannel file) || file.tryLock(LOCKED_BYTE, 1, true) != null) {
        Files.delete(draft);
      }
    } catch (IOException | OverlappingFileLockException notOursToClear) {
      // It is another user's, or another thread is clearing it.
    }
  }

  static boolean hasView(Path file, String view) {
    return file.getFileSystem().supportedFileAttributeViews().contains(view);
  }

  private static String randomHex() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Files.deleteIfExists(path);
    }
  }
}
