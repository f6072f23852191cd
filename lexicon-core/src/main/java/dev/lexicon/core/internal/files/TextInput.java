package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of a plain or gzipped file, ended by LF, CRLF or CR. Unlike a {@code
 * BufferedReader} it bounds a line's length, and knows on which line an undecodable byte stands.
 */
public final class TextInput implements Closeable {
  /** The longest line, in characters, unless {@link #maxLineLength} is called. */
  public static final int MAX_LINE_LENGTH = 8_000_000;

  private static final int BUFFER = 1 << 16;

  private final InputStream in;
  private final String name;
  private final CharsetDecoder decoder;
  private final ByteBuffer bytes;
  private final CharBuffer chars;
  private final Deque<String> unread = new ArrayDeque<>();
  private final String start;
  private boolean endOfBytes;
  private boolean allowLatin1;
  private String charsetAdvice = "save the file as UTF-8";
  private int maxLineLength = MAX_LINE_LENGTH;
  private String lengthAdvice = "";

  private String chunk = "";
  private int position;
  private int nextLf = -1;
  private int nextCr = -1;
  private boolean afterCr;
  private long line;

  private TextInput(InputStream source, String name, Charset stated) throws IOException {
    this.in = Gzip.unpacked(source, name);
    this.name = name;
    // A small file gets small buffers, since a folder may hold a file for each review.
    bytes = ByteBuffer.wrap(in.readNBytes(BUFFER));
    endOfBytes = bytes.capacity() < BUFFER;
    chars = CharBuffer.allocate(bytes.capacity() + 2);
    Charset charset = stated;
    int mark = bytes.remaining() < 2 ? 0 : bytes.getChar(0);
    if (mark == 0xFEFF || mark == 0xFFFE) {
      charset = UTF_16;
    } else if (mark == 0xEFBB && bytes.remaining() > 2 && bytes.get(2) == (byte) 0xBF) {
      charset = UTF_8;
      bytes.position(3);
    }
    decoder = charset.newDecoder();
    start = new String(bytes.array(), bytes.position(), bytes.remaining(), charset);
  }

  /** Opens a file in {@code charset}, or in the one that its byte-order mark states. */
  public static TextInput open(Path file, Charset charset) throws IOException {
    InputStream in = Files.newInputStream(file);
    try {
      return new TextInput(in, file.toString(), charset);
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  /** Reads a stream, called {@code name} in errors. {@link #close} closes the stream. */
  public static TextInput open(InputStream in, String name, Charset charset) throws IOException {
    return new TextInput(in, name, charset);
  }

  /** Returns a separate input over {@link #start}, to try a reading on. */
  public TextInput sample() throws IOException {
    // The mark keeps the sample's own first bytes from being taken for one, or for gzip's.
    byte[] marked = ('\uFEFF' + start).getBytes(UTF_8);
    return new TextInput(new ByteArrayInputStream(marked), name, UTF_8);
  }

  /** For layouts that were published in Latin-1: reads bytes that are not UTF-8 as Windows-1252. */
  public void allowLatin1() {
    allowLatin1 = true;
  }

  /** Sets what the error for an undecodable byte tells the user to do. */
  public void charsetAdvice(String advice) {
    charsetAdvice = advice;
  }

  /** Sets the longest line, and the option that the error for a longer one names. */
  public void maxLineLength(int characters, String option) {
    maxLineLength = characters;
    lengthAdvice = "; " + option + " raises the limit";
  }

  /** Returns the file's name as errors give it. */
  public String name() {
    return name;
  }

  /** Returns the first 64 KB, loosely decoded, to recognise a layout by. It consumes nothing. */
  public String start() {
    return start;
  }

  /** Returns the number of the line last read, from 1. */
  public long line() {
    return line;
  }

  /** Returns an error about the line last read. */
  public FileFormatException error(String problem) {
    return new FileFormatException(name, line, problem);
  }

  /** Refuses a record of {@code length} characters that began on {@code firstLine}, if too long. */
  public void checkLength(long length, long firstLine) throws FileFormatException {
    if (length > maxLineLength) {
      throw new FileFormatException(
          name,
          firstLine,
          "the record is longer than the limit of "
              + maxLineLength
              + " characters, or its end is missing"
              + lengthAdvice);
    }
  }

  /** Returns the next line without its end, or null after the last. */
  public @Nullable String readLine() throws IOException {
    String text = unread.isEmpty() ? scanLine() : unread.pop();
    if (text != null) {
      line++;
    }
    return text;
  }

  /** Gives back the lines last read, in the order in which they were read. */
  public void unread(List<String> lines) {
    for (int i = lines.size() - 1; i >= 0; i--) {
      unread.push(lines.get(i));
    }
    line -= lines.size();
  }

  /** Returns the characters, for a parser that does not work by lines. Use it or readLine. */
  public Reader reader() {
    return new Reader() {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        if (position == chunk.length() && !decodeChunk()) {
          return -1;
        }
        int count = Math.min(length, chunk.length() - position);
        chunk.getChars(position, position + count, buffer, offset);
        position += count;
        for (int i = offset; i < offset + count; i++) {
          line += buffer[i] == '\r' || (buffer[i] == '\n' && !afterCr) ? 1 : 0;
          afterCr = buffer[i] == '\r';
        }
        return count;
      }

      @Override
      public void close() {}
    };
  }

  private @Nullable String scanLine() throws IOException {
    StringBuilder earlier = null;
    while (position < chunk.length() || decodeChunk()) {
      if (afterCr && chunk.charAt(position) == '\n') {
        position++;
        afterCr = false;
        continue;
      }
      nextLf = nextLf < position ? find('\n') : nextLf;
      nextCr = nextCr < position ? find('\r') : nextCr;
      int end = Math.min(nextLf, nextCr);
      checkLength((earlier == null ? 0L : earlier.length()) + end - position, line + 1);
      String part = chunk.substring(position, end);
      boolean ended = end < chunk.length();
      afterCr = ended && end == nextCr;
      position = ended ? end + 1 : end;
      if (ended) {
        return earlier == null ? part : earlier.append(part).toString();
      }
      earlier = earlier == null ? new StringBuilder(part) : earlier.append(part);
    }
    return earlier == null ? null : earlier.toString();
  }

  private int find(char c) {
    int found = chunk.indexOf(c, position);
    return found < 0 ? chunk.length() : found;
  }

  /** Stops short of a bad byte, so that the lines before it are counted when it is reported. */
  private boolean decodeChunk() throws IOException {
    Checks.notInterrupted();
    chars.clear();
    while (chars.position() == 0) {
      CoderResult result = decoder.decode(bytes, chars, endOfBytes);
      if (chars.position() > 0) {
        break;
      } else if (result.isError() && allowLatin1) {
        chars.put(new String(new byte[] {bytes.get()}, Charset.forName("windows-1252")));
      } else if (result.isError()) {
        throw new FileFormatException(
            name, line + 1, "bytes that are not " + decoder.charset() + "; " + charsetAdvice);
      } else if (endOfBytes) {
        return false;
      } else {
        bytes.compact();
        refill();
      }
    }
    chunk = new String(chars.array(), 0, chars.position());
    position = 0;
    nextLf = -1;
    nextCr = -1;
    return true;
  }

  private void refill() throws IOException {
    int count = in.readNBytes(bytes.array(), bytes.position(), bytes.remaining());
    endOfBytes = count < bytes.remaining();
    bytes.position(bytes.position() + count).flip();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
