package dev.lexicon.core.internal.reviews;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.internal.files.LeftOpen;
import dev.lexicon.core.internal.files.LiveStream;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens the right reader for a file, a folder or a stream. */
public final class ReviewFiles {
  /** What errors call a stream. */
  public static final String STREAM = "the stream";

  private static final byte[] ZIP = {'P', 'K', 3, 4};

  private ReviewFiles() {}

  /** Opens a file or a folder. */
  public static ReviewSource open(Path path, ReadOptions options) throws IOException {
    if (Files.isDirectory(path)) {
      return new FolderSource(path, options);
    }
    InputStream in = Files.newInputStream(path);
    try {
      return open(in, path.toString(), path, options);
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  /** Opens a stream, which closing the source leaves open. */
  public static ReviewSource open(InputStream in, ReadOptions options) throws IOException {
    InputStream kept = new LeftOpen(in);
    return open(options.copying() ? new LiveStream(kept) : kept, STREAM, null, options);
  }

  private static ReviewSource open(
      InputStream source, String name, @Nullable Path file, ReadOptions options)
      throws IOException {
    PushbackInputStream in = new PushbackInputStream(source, ZIP.length);
    byte[] magic = in.readNBytes(ZIP.length);
    in.unread(magic);
    boolean zip = Arrays.equals(magic, ZIP);
    if (options.format() == CorpusFormat.XLSX
        || (zip && file != null && ZippedFile.isWorkbook(file))) {
      in.close();
      return workbook(name, file, options);
    }
    Charset charset = Objects.requireNonNullElse(options.charset(), UTF_8);
    if (!zip) {
      TextInput input = TextInput.open(in, name, charset);
      if (source instanceof LiveStream live) {
        live.endSample();
        input.markLive();
      }
      return open(input, options);
    }
    ZippedFile inside = new ZippedFile(in, name, options.notes());
    return open(TextInput.open(inside, name + "/" + inside.name(), charset), options);
  }

  static TextInput text(Path file, ReadOptions options) throws IOException {
    return configured(
        TextInput.open(file, Objects.requireNonNullElse(options.charset(), UTF_8)), options);
  }

  private static TextInput configured(TextInput input, ReadOptions options) {
    input.maxLineLength(options.maxRecordLength(), "maxRecordLength(...)");
    input.charsetOption("charset");
    return input;
  }

  private static ReviewSource open(TextInput input, ReadOptions options) throws IOException {
    configured(input, options);
    try {
      CorpusFormat format =
          options.format() != null ? options.format() : FormatRecogniser.of(input, options);
      if (format == CorpusFormat.LINES || format == CorpusFormat.FASTTEXT) {
        options.kept().requireNone(input.name(), "a review a line");
      }
      ReviewSource labelled =
          format == CorpusFormat.LINES && options.format() == null
              ? LabelledLines.recognise(input, options)
              : null;
      if (labelled != null) {
        return labelled;
      }
      return switch (format) {
        case JSON -> JsonSource.open(input, options);
        case TABLE, XLSX -> TableRows.open(input, options); // A workbook does not get here.
        case FASTTEXT -> new FastTextLines(input, options);
        case SNAP -> new SnapBlocks(input, options);
        case MDSD -> new MdsdBlocks(input, options);
        case LINES -> new PlainLines(input, options);
      };
    } catch (IOException | RuntimeException e) {
      input.close();
      throw e;
    }
  }

  private static ReviewSource workbook(String name, @Nullable Path file, ReadOptions options)
      throws IOException {
    if (file == null) {
      throw new FileFormatException(name, 0, ZippedFile.WORKBOOK_NEEDS_PATH);
    }
    try {
      return SheetRows.open(file, options);
    } catch (NoClassDefFoundError | IllegalAccessError e) {
      throw new IllegalStateException(
          "Reading .xlsx needs the optional dependency org.dhatim:fastexcel-reader"
              + "; on the module path, also --add-modules org.dhatim.fastexcel.reader",
          e);
    }
  }
}
