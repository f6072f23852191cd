package dev.lexicon.core.internal.reviews;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Opens the right reader for a file, a folder or a stream. */
public final class ReviewFiles {
  /** What errors call a stream. */
  public static final String STREAM = "the stream";

  private ReviewFiles() {}

  /** Opens a file or a folder. */
  public static ReviewSource open(Path path, ReadOptions options) throws IOException {
    return Files.isDirectory(path)
        ? new FolderSource(path, options)
        : open(text(path, options), path, options);
  }

  /** Opens a stream, which closing the source leaves open. */
  public static ReviewSource open(InputStream in, ReadOptions options) throws IOException {
    InputStream kept = CloseShieldInputStream.wrap(in);
    TextInput input =
        TextInput.open(kept, STREAM, Objects.requireNonNullElse(options.charset(), UTF_8));
    return open(configured(input, options), null, options);
  }

  static TextInput text(Path file, ReadOptions options) throws IOException {
    return configured(
        TextInput.open(file, Objects.requireNonNullElse(options.charset(), UTF_8)), options);
  }

  private static TextInput configured(TextInput input, ReadOptions options) {
    input.maxLineLength(options.maxRecordLength(), "maxRecordLength(...)");
    input.charsetAdvice(
        "name the file's charset, such as charset(Charset.forName(\"windows-1252\"))");
    return input;
  }

  private static ReviewSource open(TextInput input, @Nullable Path file, ReadOptions options)
      throws IOException {
    try {
      CorpusFormat format =
          options.format() != null ? options.format() : FormatRecogniser.of(input, options);
      return switch (format) {
        case JSON -> JsonSource.open(input, options);
        case TABLE -> TableRows.open(input, options);
        case XLSX -> workbook(input, file, options);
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

  private static ReviewSource workbook(TextInput input, @Nullable Path file, ReadOptions options)
      throws IOException {
    input.close();
    if (file == null) {
      throw new FileFormatException(
          input.name(), 0, "a workbook or zip archive cannot be read as a stream; pass its path");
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
