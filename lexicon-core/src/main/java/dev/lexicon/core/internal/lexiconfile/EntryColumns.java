package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Where each value stands in the rows of a table of terms. Columns of the user's own are ignored.
 */
final class EntryColumns {
  /** A table with no header. */
  static final EntryColumns TERM_THEN_POLARITY =
      new EntryColumns(List.of(Syntax.TERM, Syntax.POLARITY));

  private final int width;
  private final int term;
  private final int polarity;
  private final int positive;
  private final int negative;
  private final int spread;
  private final int original;
  private final int kind;
  private final int weight;
  private final int subjectivity;
  private final int use;

  private EntryColumns(List<String> names) {
    width = names.size();
    term = names.indexOf(Syntax.TERM);
    polarity = names.indexOf(Syntax.POLARITY);
    positive = names.indexOf(Syntax.POSITIVE);
    negative = names.indexOf(Syntax.NEGATIVE);
    spread = names.indexOf(Syntax.SPREAD);
    original = names.indexOf(Syntax.ORIGINAL);
    kind = names.indexOf(Syntax.KIND);
    weight = names.indexOf(Syntax.WEIGHT);
    subjectivity = names.indexOf(Syntax.SUBJECTIVITY);
    use = names.indexOf(Syntax.USE);
  }

  /** Returns the columns that a row names, or null if it is not the header. */
  static @Nullable EntryColumns ofHeader(List<String> cells) {
    List<String> names = new ArrayList<>();
    for (String cell : cells) {
      names.add(Cells.key(cell));
    }
    if (!names.contains(Syntax.TERM)) {
      names.replaceAll(name -> name.equals("word") || name.equals("phrase") ? Syntax.TERM : name);
    }
    if (!names.contains(Syntax.POLARITY)) {
      names.replaceAll(
          name -> name.equals("score") || name.equals("value") ? Syntax.POLARITY : name);
    }
    return names.contains(Syntax.TERM) && names.contains(Syntax.POLARITY)
        ? new EntryColumns(names)
        : null;
  }

  int width() {
    return width;
  }

  String term(List<String> cells) {
    return Syntax.unescapeTerm(cell(cells, term));
  }

  /** Whether the row has a number or the word "remove" where its polarity or weight belongs. */
  boolean hasValue(List<String> cells) {
    return removes(cells)
        || !Double.isNaN(Cells.number(cell(cells, polarity)))
        || !Double.isNaN(Cells.number(cell(cells, weight)));
  }

  boolean removes(List<String> cells) {
    return cell(cells, polarity).strip().equalsIgnoreCase(Syntax.REMOVE);
  }

  /**
   * A row with a weight and no polarity is a cue. One whose number is not its original one was
   * edited by hand, and so is a pinned opinion.
   */
  Entry entry(String key, List<String> cells) {
    boolean saysCue = cell(cells, kind).strip().equalsIgnoreCase(Syntax.CUE);
    boolean isCue = saysCue && cell(cells, polarity).isBlank();
    String written = cell(cells, isCue ? weight : polarity);
    double value = fraction(written, isCue ? "a weight" : "a polarity");
    String before = cell(cells, original);
    boolean edited = original >= 0 && !before.equals(written) && Cells.number(before) != value;
    if (edited && !before.isBlank() && Double.isNaN(Cells.number(before))) {
      throw new IllegalArgumentException("expected a number or nothing in the column \"original\"");
    }
    String second = isCue ? cell(cells, subjectivity) : "";
    String uncertainty = cell(cells, spread);
    if (saysCue && !isCue && !edited && weight >= 0 && cell(cells, weight).isBlank()) {
      throw new IllegalArgumentException(
          "a cue has no polarity; move its number to the column \"weight\"");
    }
    return new Entry(
        key,
        isCue ? Entry.Kind.CUE : Entry.Kind.OPINION,
        value,
        second.isBlank() ? 0 : fraction(second, "a subjectivity"),
        count(cell(cells, positive)),
        count(cell(cells, negative)),
        uncertainty.isBlank()
            ? OptionalDouble.empty()
            : OptionalDouble.of(Cells.number(uncertainty)),
        edited || (saysCue && !isCue && weight >= 0),
        cell(cells, use).strip().equalsIgnoreCase(Syntax.UNUSED));
  }

  private static double fraction(String written, String what) {
    double value = Cells.number(written);
    if (!(Math.abs(value) <= 1)) {
      throw new IllegalArgumentException(
          "expected "
              + what
              + " from -1 to 1, or \"remove\" as the polarity, in a cell of its own, but found \""
              + written.substring(0, Math.min(written.length(), 30))
              + "\"");
    }
    return value;
  }

  private static long count(String cell) {
    // A spreadsheet may group the thousands, or add zero decimals.
    long count = 0;
    char[] chars = cell.toCharArray();
    int end = chars.length > 2 && chars[chars.length - 1] == '0' ? wholePart(cell) : chars.length;
    for (int i = 0; i < end; i++) {
      char c = chars[i];
      if (c >= '0' && c <= '9' && i < 18) {
        count = 10 * count + (c - '0');
      } else if (",.' \u00a0\u202f".indexOf(c) < 0) {
        throw new IllegalArgumentException("expected a whole number of reviews");
      }
    }
    return count;
  }

  private static int wholePart(String cell) {
    int mark = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    return mark >= 0 && mark >= cell.length() - 3 ? mark : cell.length();
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }
}
