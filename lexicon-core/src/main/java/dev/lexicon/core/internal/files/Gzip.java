package dev.lexicon.core.internal.files;

import dev.lexicon.core.io.FileFormatException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Opens bytes that may be gzipped. Cut-off or damaged data is a {@link FileFormatException}. */
public final class Gzip {
  private Gzip() {}

  /** Returns the content of {@code in}, unpacked if need be. Closing it closes {@code in}. */
  public static InputStream unpacked(InputStream in, String name) throws IOException {
    PushbackInputStream source =
        new PushbackInputStream(in, 2) {
          /** Otherwise the JDK looks for no further member when a pipe happens to be empty. */
          @Override
          public int available() {
            return 1;
          }
        };
    byte[] magic = source.readNBytes(2);
    source.unread(magic);
    boolean packed =
        magic.length < 2
            ? name.toLowerCase(Locale.ROOT).endsWith(".gz")
            : magic[0] == 0x1f && magic[1] == (byte) 0x8b;
    try {
      return packed ? new Unpacked(source, name) : source;
    } catch (EOFException | ZipException e) {
      throw damaged(name, e);
    }
  }

  private static FileFormatException damaged(String name, IOException cause) {
    String fault = cause instanceof EOFException ? "cut off" : "damaged";
    return new FileFormatException(
        name, 0, "the gzip data is " + fault + "; copy or download the file again", cause);
  }

  /** Puts the file's name into the JDK's errors. */
  private static final class Unpacked extends GZIPInputStream {
    private final String name;

    Unpacked(InputStream packed, String name) throws IOException {
      super(packed, 1 << 16);
      this.name = name;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      try {
        return super.read(buffer, offset, length);
      } catch (EOFException | ZipException e) {
        throw damaged(name, e);
      }
    }
  }
}
