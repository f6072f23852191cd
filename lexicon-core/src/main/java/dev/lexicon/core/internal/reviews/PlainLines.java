package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A document a line. */
final class PlainLines extends TextSource {
  PlainLines(TextInput input, ReadOptions options) {
    super(input, options);
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    String line = nextRecordLine();
    return line == null ? null : new RawReview(line, Rating.NONE);
  }
}
