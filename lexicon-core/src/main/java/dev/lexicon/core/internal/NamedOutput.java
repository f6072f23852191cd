package dev.lexicon.core.internal;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;

/** Puts a file's name into the errors of writing it, as the system does not for a full disk. */
public final class NamedOutput extends FilterOutputStream {
  private final String name;

  /** Wraps a stream that has no buffer of its own. */
  public NamedOutput(OutputStream out, String name) {
    super(out);
    this.name = name;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw named(name, e);
    }
  }

  /** An error of a special kind stays as it is, since callers tell by that. */
  static IOException named(String name, IOException e) {
    return e.getClass() != IOException.class
        ? e
        : (IOException) new FileSystemException(name, null, e.getMessage()).initCause(e);
  }
}
