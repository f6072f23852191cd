package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A source that reads a text file. */
abstract class TextSource implements ReviewSource {
  final TextInput input;
  final ReadOptions options;
  private String lastLine = "";

  TextSource(TextInput input, ReadOptions options) {
    this.input = input;
    this.options = options;
  }

  /** Returns the next line that is not blank, or null at the end. */
  final @Nullable String nextFilledLine() throws IOException {
    String line = readLine();
    while (line != null && line.isBlank()) {
      line = readLine();
    }
    return line;
  }

  /** As {@link #nextFilledLine}, but a copy keeps its blank lines. */
  final @Nullable String nextRecordLine() throws IOException {
    return options.copying() ? readLine() : nextFilledLine();
  }

  private @Nullable String readLine() throws IOException {
    String line = input.readLine();
    lastLine = line == null ? "" : line;
    return line;
  }

  @Override
  public @Nullable Original original() {
    return Original.ofText(lastLine);
  }

  @Override
  public final boolean isWaiting() throws IOException {
    return input.isWaiting();
  }

  @Override
  public long row() {
    return input.line();
  }

  @Override
  public final void close() throws IOException {
    input.close();
  }
}
