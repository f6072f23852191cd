package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Multi-Domain Sentiment Dataset's layout: each tag on a line of its own, and no escaping, so
 * that an XML parser cannot read it.
 */
final class MdsdBlocks extends NamedBlocks {
  static final String OPEN = "<review>";
  private static final String CLOSE = "</review>";

  MdsdBlocks(TextInput input, ReadOptions options) {
    super(input, options);
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    String line = nextFilledLine();
    if (line == null) {
      return null;
    }
    long first = input.line();
    boolean wellFormed = line.strip().equalsIgnoreCase(OPEN);
    blocks += wellFormed ? 1 : 0;
    List<String> names = new ArrayList<>();
    List<StringBuilder> values = new ArrayList<>();
    String closing = null;
    long length = 0;
    while ((line = input.readLine()) != null) {
      length += line.length() + (closing == null ? FieldValues.OVERHEAD : 1);
      input.checkLength(length, first);
      String tag = line.strip();
      if (tag.equalsIgnoreCase(OPEN)) {
        input.unread(List.of(line));
        break;
      } else if (tag.equalsIgnoreCase(CLOSE)) {
        if (wellFormed && closing == null) {
          return review(names, values, first);
        }
        break;
      } else if (closing != null && tag.equalsIgnoreCase(closing)) {
        closing = null;
      } else if (closing != null) {
        values.get(values.size() - 1).append(line).append('\n');
      } else if (tag.startsWith("<") && tag.indexOf('>') == tag.length() - 1) {
        names.add(tag.substring(1, tag.length() - 1));
        values.add(new StringBuilder());
        closing = "</" + tag.substring(1);
      } else {
        wellFormed &= tag.isEmpty();
      }
    }
    return UnparsedReview.broken(
        input.name(),
        first,
        "expected " + OPEN + ", fields and " + CLOSE + ", with each tag on a line of its own");
  }
}
