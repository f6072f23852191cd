package dev.lexicon.core.internal.files;

import dev.lexicon.core.io.FileFormatException;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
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
    boolean packed =
        magic.length < 2
            ? name.toLowerCase(Locale.ROOT).endsWith(".gz")
            : magic[0] == 0x1f && magic[1] == (byte) 0x8b;
    try {
      return packed ? new Unpacked(new Packed(source), name) : source;
    } catch (EOFException | ZipException e) {
      throw damaged(name, e);
    }
  }

  private static FileFormatException damaged(String name, IOException cause) {
    String fault = cause instanceof EOFException ? "cut off" : "damaged";
    return new FileFormatException(
        name, 0, "the gzip data is " + fault + "; copy or download the file again", cause);
  }

  /** Counts the bytes taken from a stream, and notes where the zeros at their end begin. */
  private static final class Packed extends FilterInputStream {
    private long taken;
    private long zerosFrom;

    Packed(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      for (int i = 0; i < count; i++) {
        taken++;
        zerosFrom = buffer[offset + i] == 0 ? zerosFrom : taken;
      }
      return count;
    }

    /** Otherwise the JDK looks for no further member when a pipe happens to be empty. */
    @Override
    public int available() {
      return 1;
    }
  }

  /** The JDK takes whatever is no member's header for the end, which would silently lose rows. */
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
        if (count < 0) {
          packed.transferTo(OutputStream.nullOutputStream());
          if (packed.zerosFrom > filledTo - inf.getRemaining() + TRAILER) {
            throw new ZipException("more than zeros after the last whole member");
          }
        }
        return count;
      } catch (EOFException | ZipException e) {
        throw damaged(name, e);
      }
    }
  }
}
