package dev.lexicon.core.internal.files;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.io.FileFormatException;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The numbered lines of a plain or gzipped file. It adds to a {@code BufferedReader} a bound on a
 * line's length, and errors that name the line.
 */
public final class TextInput implements Closeable {
  /** The longest line, in characters, unless {@link #maxLineLength} is called. */
  public static final int MAX_LINE_LENGTH = 8_000_000;

  private static final int START_BYTES = 1 << 16;
  private static final int LONGEST_MARK = 3;

  /** Marks a bad byte until its line is read. It is half of a character that Unicode lacks. */
  private static final char UNDECODABLE = '\uDA00';

  private final InputStream bytes;
  private final String name;
  private final boolean marked;
  private final Charset charset;
  private final String start;
  private final Deque<String> unread = new ArrayDeque<>();
  private BufferedReader text;
  private boolean mixed;
  private boolean live;
  private @Nullable Transcript transcript;
  private UnaryOperator<String> lineMap = UnaryOperator.identity();
  private final byte[] head;
  private @Nullable String charsetOption;
  private int maxLineLength = MAX_LINE_LENGTH;
  private String lengthAdvice = "";
  private long fetchedForLine;
  private long line;

  private TextInput(InputStream source, String name, Charset stated) throws IOException {
    this.name = name;
    PushbackInputStream in = new PushbackInputStream(Gzip.unpacked(source, name), LONGEST_MARK);
    Charset ofMark = skipMark(in);
    marked = ofMark != null;
    charset = ofMark != null ? ofMark : stated;
    head = in.readNBytes(START_BYTES);
    start = new String(head, charset);
    // A pushback stream would wait for more before it gave the head.
    bytes = new SequenceInputStream(new ByteArrayInputStream(head), in);
    text = decoded(charset);
  }

  /** Commons IO would do this, but its 600 KB would take a scoring service's jars past 9 MB. */
  private static @Nullable Charset skipMark(PushbackInputStream in) throws IOException {
    byte[] first = in.readNBytes(LONGEST_MARK);
    in.unread(first);
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      if (new String(first, charset).startsWith("\uFEFF")) {
        in.skipNBytes("\uFEFF".getBytes(charset).length);
        return charset;
      }
    }
    return null;
  }

  private BufferedReader decoded(Charset from) {
    Reader chars =
        new InputStreamReader(
            bytes,
            from.newDecoder()
                .onMalformedInput(REPLACE)
                .onUnmappableCharacter(REPLACE)
                .replaceWith(String.valueOf(UNDECODABLE)));
    return new BufferedReader(
        new FilterReader(chars) {
          /** Stops an endless line before it fills the heap. */
          @Override
          public int read(char[] buffer, int offset, int length) throws IOException {
            Checks.notInterrupted();
            checkLength(fetchedForLine - length, line + 1);
            int count = in.read(buffer, offset, length);
            fetchedForLine += count;
            if (transcript != null && count > 0) {
              transcript.add(buffer, offset, count);
            }
            return count;
          }
        });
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
    TextInput sample = new TextInput(new ByteArrayInputStream(marked), name, UTF_8);
    sample.mapLines(lineMap);
    return sample;
  }

  /** Keeps every character until it is taken. Call it before the first read. */
  public Transcript transcribe() {
    transcript = transcript == null ? new Transcript() : transcript;
    return transcript;
  }

  /** Says that the writer may be waiting for an answer to what it has written so far. */
  public void markLive() {
    live = true;
  }

  /** Returns whether reading on would wait for such a writer. */
  public boolean isWaiting() throws IOException {
    return live && unread.isEmpty() && !text.ready();
  }

  /** Returns the charset in use. */
  public Charset charset() {
    return charset;
  }

  /** Makes {@link #readLine} rewrite each line. */
  public void mapLines(UnaryOperator<String> map) {
    lineMap = map;
  }

  /**
   * Makes {@link #readLine} take bytes that are not UTF-8 for Windows-1252, unless there is a
   * byte-order mark. Call it before the first read.
   */
  public void allowWindows1252() {
    if (!marked) {
      mixed = true;
      text = decoded(ISO_8859_1); // Keeps each byte until its line is read.
    }
  }

  /** Decides byte by byte, since a file's first byte beyond ASCII may come anywhere. */
  private static String utf8OrWindows1252(String rawLine) {
    ByteBuffer raw = ByteBuffer.wrap(rawLine.getBytes(ISO_8859_1));
    CharBuffer chars = CharBuffer.allocate(raw.remaining());
    CharsetDecoder utf8 = UTF_8.newDecoder();
    while (utf8.decode(raw, chars, true).isError()) {
      chars.put(new String(new byte[] {raw.get()}, Charset.forName("windows-1252")));
    }
    return chars.flip().toString();
  }

  /** Sets the option that the error for an undecodable byte names. */
  public void charsetOption(String option) {
    charsetOption = option;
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

  /** Returns whether a byte-order mark stated the charset. */
  public boolean hasByteOrderMark() {
    return marked;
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
    fetchedForLine = 0;
    String next = unread.isEmpty() ? fetchLine() : unread.pop();
    if (next != null) {
      checkLength(next.length(), ++line);
      if (next.indexOf(UNDECODABLE) >= 0) {
        throw undecodable(line);
      }
    }
    return next;
  }

  private @Nullable String fetchLine() throws IOException {
    String next = text.readLine();
    return next == null ? null : lineMap.apply(mixed ? utf8OrWindows1252(next) : next);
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
    maxLineLength = Integer.MAX_VALUE; // The parser bounds its own values.
    return new FilterReader(new LineNumberReader(text)) { // It makes every line end a line feed.
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        fetchedForLine = 0;
        int count = in.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
          line += buffer[i] == '\n' ? 1 : 0;
          if (buffer[i] == UNDECODABLE) {
            throw undecodable(line + 1);
          }
        }
        return count;
      }
    };
  }

  private FileFormatException undecodable(long at) {
    return new FileFormatException(name, at, "bytes that are not " + charset + "; " + remedy());
  }

  private String remedy() {
    if (charsetOption == null) {
      return "save the file as UTF-8";
    }
    long bad = start.chars().filter(c -> c == '\uFFFD').count();
    if (marked
        || (charset.equals(UTF_8) && start.chars().filter(c -> c > 127).count() > 10 * bad + 1)) {
      return "the rest of the file is, so repair or delete this line";
    }
    // Windows-1252 leaves five bytes undefined; ISO-8859-1 reads every byte.
    Charset windows = Charset.forName("windows-1252");
    boolean fits = !charset.equals(windows) && new String(head, windows).indexOf('\uFFFD') < 0;
    return "name the file's charset, such as "
        + charsetOption
        + "(Charset.forName(\""
        + (fits ? windows : ISO_8859_1)
        + "\"))";
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
