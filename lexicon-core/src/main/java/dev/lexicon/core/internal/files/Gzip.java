package dev.lexicon.core.internal.files;

import dev.lexicon.core.io.FileFormatException;
import java.io.EOFException;
import java.io.FilterInputStream;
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
    PushbackInputStream source = new PushbackInputStream(in, 2);
    byte[] magic = source.readNBytes(2);
    source.unread(magic);
    if (magic.length < 2 && name.toLowerCase(Locale.ROOT).endsWith(".gz")) {
      throw damaged(name, new EOFException());
    }
    if (magic.length < 2 || magic[0] != 0x1f || magic[1] != (byte) 0x8b) {
      return source;
    }
    try {
      return new Unpacked(new Packed(source), name);
    } catch (EOFException | ZipException e) {
      throw damaged(name, e);
    }
  }

  private static FileFormatException damaged(String name, IOException cause) {
    String fault = cause instanceof EOFException ? "cut off" : "damaged";
    return new FileFormatException(
        name, 0, "the gzip data is " + fault + "; copy or download the file again", cause);
  }

  /** Counts the bytes taken from a stream. */
  private static final class Packed extends FilterInputStream {
    private long taken;

    Packed(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      int next = in.read();
      taken += next < 0 ? 0 : 1;
      return next;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      taken += Math.max(count, 0);
      return count;
    }

    /** Otherwise the JDK looks for no further member when a pipe happens to be empty. */
    @Override
    public int available() {
      return 1;
    }
  }

  /** The JDK takes a later member's cut-off or damaged header for the end; this does not. */
  private static final class Unpacked extends GZIPInputStream {
    private static final int TRAILER = 8;

    private final Packed packed;
    private final String name;
    private long filledTo;

    Unpacked(Packed packed, String name) throws IOException {
      super(packed, 1 << 16);
      this.packed = packed;
      this.name = name;
    }

    @Override
    protected void fill() throws IOException {
      super.fill();
      filledTo = packed.taken;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      try {
        int count = super.read(buffer, offset, length);
        if (count < 0 && packed.taken - (filledTo - inf.getRemaining()) > TRAILER) {
          throw new ZipException("bytes after the last whole member");
        }
        return count;
      } catch (EOFException | ZipException e) {
        throw damaged(name, e);
      }
    }
  }
}
