package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lines with one {@code __label__} word, which fastText allows anywhere in the line. */
final class FastTextLines extends TextSource {
  static final String PREFIX = "__label__";

  FastTextLines(TextInput input, ReadOptions options) {
    super(input, options);
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    String line = nextFilledLine();
    if (line == null) {
      return null;
    }
    StringBuilder text = new StringBuilder(line.length());
    String label = "";
    int labels = 0;
    int end = 0;
    for (int at = line.indexOf(PREFIX); at >= 0; at = line.indexOf(PREFIX, end)) {
      text.append(line.substring(end, at));
      end = at + PREFIX.length();
      while (end < line.length()
          && !Character.isWhitespace(line.charAt(end))
          && !Character.isSpaceChar(line.charAt(end))) {
        end++;
      }
      label = line.substring(at + PREFIX.length(), end);
      labels++;
    }
    if (labels != 1 && !options.ignoreRatings()) {
      return UnparsedReview.broken(
          input.name(), input.line(), "expected one " + PREFIX + " word, but found " + labels);
    }
    text.append(line.substring(end));
    return options.review(text.toString().strip(), label, input.name(), input.line());
  }
}
