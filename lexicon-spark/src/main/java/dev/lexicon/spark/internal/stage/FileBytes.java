package dev.lexicon.spark.internal.stage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Values as the bytes of their own files, in which they travel and are saved. */
public final class FileBytes {
  /** Such as {@code lexicon::write}. */
  public interface Writer {
    void write(OutputStream out) throws IOException;
  }

  /** Such as {@code Lexicon::read}. */
  public interface Reader<T> {
    T read(InputStream in) throws IOException;
  }

  private FileBytes() {}

  /** Returns all that {@code writer} writes. */
  public static byte[] of(Writer writer) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      writer.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Returns what {@code reader} makes of a file. */
  public static <T> T read(byte[] file, Reader<T> reader) {
    try {
      return reader.read(new ByteArrayInputStream(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
