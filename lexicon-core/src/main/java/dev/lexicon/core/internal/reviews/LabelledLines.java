package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lines that end or start with their label, as "Sales rose .@positive" and "1 a fine film" do. */
final class LabelledLines extends TextSource {
  private static final List<String> MARKS = List.of("@", "::", ":", "#", "=", "~", "^", " - ", " ");

  private static final int SAMPLE_LINES = 50;

  /** Fewer lines of prose could all start with a number by chance. */
  private static final int LINES_FOR_NUMBERS = 4;

  private final String mark;
  private final boolean atEnd;

  private LabelledLines(TextInput input, ReadOptions options, String mark, boolean atEnd) {
    super(input, options);
    this.mark = mark;
    this.atEnd = atEnd;
  }

  /** Returns null, with nothing consumed, unless nine in ten of the first lines have a label. */
  static @Nullable LabelledLines recognise(TextInput input, ReadOptions options) {
    List<String> lines =
        input
            .start()
            .lines()
            .map(String::strip)
            .filter(s -> !s.isEmpty())
            .limit(SAMPLE_LINES)
            .toList();
    for (String mark : MARKS) {
      for (boolean atEnd : new boolean[] {true, false}) {
        LabelledLines layout = new LabelledLines(input, options, mark, atEnd);
        if (lines.size() > 1 && layout.fits(lines)) {
          options.notes().ratingFrom(layout.pattern());
          return layout;
        }
      }
    }
    return null;
  }

  private boolean fits(List<String> lines) {
    Set<Rating> seen = new HashSet<>();
    int labelled = 0;
    for (String line : lines) {
      int at = markIn(line);
      String label = at < 0 ? "" : label(line, at);
      Rating rating = options.ratings().parseAnywhere(label);
      // Ordinary sentences start with "Good" and end with "bad."
      boolean prose =
          mark.isBlank() && !label.matches("(?i)(pos|neg|neu)[a-z]*|[+-]?\\d{1,2}(/\\d+)?");
      if (rating != null && rating.isPresent() && Math.abs(rating.value()) <= 10 && !prose) {
        labelled++;
        seen.add(rating);
      }
    }
    // Labels repeat, unlike the numbers of a list.
    boolean numbers = seen.stream().anyMatch(Rating::isNumber);
    return labelled * 10 >= lines.size() * 9
        && (!numbers || (lines.size() >= LINES_FOR_NUMBERS && seen.size() * 2 <= labelled));
  }

  private int markIn(String line) {
    return atEnd ? line.lastIndexOf(mark) : line.indexOf(mark);
  }

  private String label(String line, int at) {
    String label = atEnd ? line.substring(at + mark.length()) : line.substring(0, at);
    boolean bracketed =
        (label.startsWith("[") && label.endsWith("]"))
            || (label.startsWith("(") && label.endsWith(")"));
    return bracketed ? label.substring(1, label.length() - 1) : label;
  }

  private String pattern() {
    return atEnd ? "text" + mark + "label" : "label" + mark + "text";
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    String next = nextFilledLine();
    if (next == null) {
      return null;
    }
    String line = next.strip();
    int at = markIn(line);
    if (at < 0 || (!options.ignoreRatings() && options.ratings().parse(label(line, at)) == null)) {
      return UnparsedReview.broken(
          input.name(),
          input.line(),
          "expected \""
              + pattern()
              + "\", like the first lines; say what a label means with ratingLabels(...), or read"
              + " whole lines with format(CorpusFormat.LINES)");
    }
    String text = atEnd ? line.substring(0, at) : line.substring(at + mark.length());
    return options.review(text.strip(), label(line, at), input.name(), input.line());
  }
}
