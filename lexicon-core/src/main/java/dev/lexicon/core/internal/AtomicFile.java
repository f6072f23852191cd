package dev.lexicon.core.internal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLockInterruptionException;
import java.nio.file.AccessDeniedException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.List;

/** Saves a file whole or not at all: a failed save leaves the old file as it was. */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;

  private AtomicFile() {}

  /** Writes a file's bytes. It may close the stream, but need not. */
  @FunctionalInterface
  public interface Content {
    /** Writes everything to {@code out}. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Replaces {@code file}, keeping its owner, its permissions and any symbolic link to it. Where
   * another file cannot take its place, because it is another user's or a mount, the finished bytes
   * are copied into it.
   */
  public static void write(Path file, Content content) throws IOException {
    Path target = writableTarget(file);
    boolean exists = Files.exists(target);
    Draft.clearAbandoned(target.resolveSibling("."));
    try (Draft draft = Draft.beside(target, /* secret= */ exists)) {
      boolean alike = !exists || copyAccess(target, draft.path());
      OutputStream out =
          new BufferedOutputStream(
              new NamedOutput(Channels.newOutputStream(draft.channel()), file.toString()),
              1 << 16) {
            @Override
            public void close() throws IOException {
              flush(); // The channel stays open, to be forced to disk.
            }
          };
      content.writeTo(out);
      out.flush();
      try {
        finish(draft, target, exists, alike);
      } catch (IOException e) {
        throw NamedOutput.named(file.toString(), e);
      }
    } catch (ClosedByInterruptException | FileLockInterruptionException e) {
      Checks.notInterrupted();
      throw e;
    }
  }

  private static void finish(Draft draft, Path target, boolean exists, boolean alike)
      throws IOException {
    if (draft.channel() instanceof FileChannel channel) {
      channel.force(true);
    }
    if (!target.getFileSystem().equals(FileSystems.getDefault())) {
      draft.channel().close(); // An archive stores a file only when it is closed.
    }
    if (!alike || !moved(draft.path(), target, exists)) {
      try (OutputStream old = Files.newOutputStream(target, WRITE, TRUNCATE_EXISTING, SYNC)) {
        Files.copy(draft.path(), old);
      }
    }
  }

  /**
   * Throws, before any time is spent, if {@code file} cannot be written, or is an input, or lies in
   * a folder that is one.
   */
  public static void requireWritable(Path file, List<Path> inputs) throws IOException {
    Path target = writableTarget(file);
    for (Path input : inputs) {
      if (Files.isDirectory(input)
          ? target.resolveSibling(".").toRealPath().startsWith(input.toRealPath())
          : Files.exists(input) && Files.exists(target) && Files.isSameFile(input, target)) {
        throw new FileAlreadyExistsException(
            file.toString(),
            null,
            Files.isDirectory(input)
                ? "it would lie among the input's files; choose another folder"
                : "it is an input, which writing would destroy; choose another name");
      }
    }
  }

  private static Path writableTarget(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(file.toString(), null, "its links go round in a circle");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException(file + " is not a regular file; give the name of a file to write");
    }
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
    }
    if (Files.exists(target) && isReadOnly(target)) {
      throw new AccessDeniedException(
          file.toString(), null, "it is read-only; make it writable, or choose another name");
    }
    return target;
  }

  /** A rename would ignore the file's mode, and so would root. */
  private static boolean isReadOnly(Path file) throws IOException {
    return !Files.isWritable(file)
        || (Draft.hasView(file, "posix")
            && Files.getPosixFilePermissions(file).stream()
                .noneMatch(permission -> permission.name().endsWith("WRITE")));
  }

  /** Returns whether the draft now has the old file's owner and permissions. */
  private static boolean copyAccess(Path old, Path draft) throws IOException {
    try {
      if (Draft.hasView(old, "posix")) {
        PosixFileAttributes wanted = Files.readAttributes(old, PosixFileAttributes.class);
        PosixFileAttributeView view =
            Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        PosixFileAttributes found = view.readAttributes();
        // File systems with one fixed owner and mode refuse even a change to the same.
        if (!found.group().equals(wanted.group())) {
          view.setGroup(wanted.group());
        }
        if (!found.owner().equals(wanted.owner())) {
          view.setOwner(wanted.owner());
        }
        if (!found.permissions().equals(wanted.permissions())) {
          view.setPermissions(wanted.permissions());
        }
      } else if (Draft.hasView(old, "acl")) {
        AclFileAttributeView view = Files.getFileAttributeView(draft, AclFileAttributeView.class);
        if (!view.getOwner().equals(Files.getOwner(old))) {
          view.setOwner(Files.getOwner(old));
        }
        view.setAcl(Files.getFileAttributeView(old, AclFileAttributeView.class).getAcl());
      }
      return true;
    } catch (FileSystemException notPermitted) {
      return false;
    }
  }

  private static boolean moved(Path draft, Path target, boolean exists) throws IOException {
    try {
      Files.move(draft, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } catch (AtomicMoveNotSupportedException e) {
      Files.move(draft, target, REPLACE_EXISTING);
    } catch (FileSystemException e) {
      if (!exists || !Files.exists(draft)) {
        throw e;
      }
      return false;
    }
    return true;
  }
}
