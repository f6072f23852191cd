package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks of "review/score: 5.0" lines, with a blank line between two reviews. */
final class SnapBlocks extends NamedBlocks {
  SnapBlocks(TextInput input, ReadOptions options) {
    super(input, options);
  }

  /** Returns where the colon after a line's name stands, or -1 if it starts with no name. */
  static int nameEnd(String line) {
    int at = 0;
    boolean slash = false;
    for (; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == '/') {
        slash = true;
      } else if (!Character.isLetter(c)) {
        break;
      }
    }
    return slash && line.startsWith(":", at) ? at : -1;
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    String line = nextFilledLine();
    if (line == null) {
      return null;
    }
    long first = input.line();
    if (nameEnd(line) < 0) {
      return UnparsedReview.broken(
          input.name(), first, "expected a line such as \"review/text: ...\"");
    }
    blocks++;
    List<String> names = new ArrayList<>();
    List<StringBuilder> values = new ArrayList<>();
    long length = 0;
    for (; line != null && !line.isBlank(); line = input.readLine()) {
      length += line.length() + FieldValues.OVERHEAD;
      input.checkLength(length, first);
      int colon = nameEnd(line);
      if (colon < 0) {
        // The published files have line breaks inside some names of reviewers.
        values.get(values.size() - 1).append('\n').append(line);
      } else if (!names.isEmpty() && names.get(0).equals(line.substring(0, colon))) {
        input.unread(List.of(line)); // The blank line before this review is missing.
        break;
      } else {
        names.add(line.substring(0, colon));
        values.add(new StringBuilder(line.substring(colon + 1)));
      }
    }
    return review(names, values, first);
  }
}
