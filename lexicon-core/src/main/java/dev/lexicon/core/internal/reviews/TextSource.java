package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A source that reads a text file. */
abstract class TextSource implements ReviewSource {
  final TextInput input;
  final ReadOptions options;

  TextSource(TextInput input, ReadOptions options) {
    this.input = input;
    this.options = options;
  }

  /** Returns the next line that is not blank, or null at the end. */
  final @Nullable String nextFilledLine() throws IOException {
    String line = input.readLine();
    while (line != null && line.isBlank()) {
      line = input.readLine();
    }
    return line;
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
