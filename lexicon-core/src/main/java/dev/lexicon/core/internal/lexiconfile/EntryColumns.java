package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;

/** Where each value stands in the rows of a table of terms. Other columns are the user's own. */
final class EntryColumns {
  /** The header of a table that has none. */
  static final List<String> TERM_THEN_POLARITY = List.of(Syntax.TERM, Syntax.POLARITY);

  private final List<String> header;
  private final BitSet ours = new BitSet();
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

  private int polarityDecimals = Rounding.NONE;
  private int weightDecimals = Rounding.NONE;
  private int originalDecimals = Rounding.NONE;

  EntryColumns(List<String> header) {
    this(header, names(header));
  }

  private EntryColumns(List<String> header, List<String> names) {
    this.header = header;
    term = claim(names, Syntax.TERM);
    polarity = claim(names, Syntax.POLARITY);
    positive = claim(names, Syntax.POSITIVE);
    negative = claim(names, Syntax.NEGATIVE);
    spread = claim(names, Syntax.SPREAD);
    original = claim(names, Syntax.ORIGINAL);
    kind = claim(names, Syntax.KIND);
    weight = claim(names, Syntax.WEIGHT);
    subjectivity = claim(names, Syntax.SUBJECTIVITY);
    use = claim(names, Syntax.USE);
  }

  /** A corrections file has no columns of ours but the term and the polarity. */
  static EntryColumns ofCorrections(List<String> header) {
    List<String> names = names(header);
    names.replaceAll(name -> TERM_THEN_POLARITY.contains(name) ? name : "");
    return new EntryColumns(header, names);
  }

  private int claim(List<String> names, String name) {
    int column = names.indexOf(name);
    if (column >= 0) {
      ours.set(column);
    }
    return column;
  }

  static boolean isHeader(List<String> cells) {
    return !cell(cells, 0).startsWith("# ") && names(cells).containsAll(TERM_THEN_POLARITY);
  }

  private static List<String> names(List<String> cells) {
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
    return names;
  }

  /** Finds out which columns a spreadsheet rounded, so that their rows do not count as edited. */
  void findRounding(List<Row> rows) {
    Rounding polarities = new Rounding();
    Rounding weights = new Rounding();
    Rounding originals = new Rounding();
    for (Row row : rows) {
      boolean isCue = row.cell(polarity).isBlank();
      double number = Cells.number(row.cell(isCue ? weight : polarity));
      double before = Cells.number(row.cell(original));
      if (Math.abs(number) <= 1 && Math.abs(before) <= 1) {
        (isCue ? weights : polarities).add(number, before);
        originals.add(before, number);
      }
    }
    polarityDecimals = polarities.decimals();
    weightDecimals = weights.decimals();
    originalDecimals = originals.decimals();
  }

  int polarityDecimals() {
    return polarityDecimals;
  }

  boolean hasOriginals() {
    return original >= 0;
  }

  int width() {
    return header.size();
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
    return says(cells, polarity, Syntax.REMOVE);
  }

  /** Returns the cell that may hold a comment's mark: the first, or else the term's. */
  String start(List<String> cells) {
    return cells.get(0).startsWith("#") ? cells.get(0) : cell(cells, term).stripLeading();
  }

  /** Whether the row's term is not in the lexicon, and is there only for its notes. */
  boolean onlyNotes(List<String> cells) {
    return says(cells, kind, Syntax.NOTE) && cell(cells, polarity).isBlank();
  }

  /** Starts the own columns that have a name, so that an empty one is kept too. */
  void nameOwnColumns(NoteRows notes) {
    for (int column = 0; column < header.size(); column++) {
      if (!ours.get(column) && !header.get(column).isBlank()) {
        notes.column(column, header.get(column));
      }
    }
  }

  /** Hands over the cells that mean nothing to us, even if their column has one of our names. */
  void ownCells(String key, List<String> cells, NoteRows notes) {
    boolean hasKind =
        says(cells, kind, Syntax.OPINION)
            || says(cells, kind, Syntax.CUE)
            || says(cells, kind, Syntax.NOTE);
    for (int column = 0; column < cells.size(); column++) {
      if (!ours.get(column)
          || (!hasKind && (column == kind || column == weight || column == subjectivity))
          || (column == use && !says(cells, use, Syntax.UNUSED))) {
        notes.cell(column, cell(header, column), key, cells.get(column));
      }
    }
  }

  /**
   * A row with a weight and no polarity is a cue. One whose polarity is not its original one was
   * edited by hand, and so is a pinned opinion.
   */
  Entry entry(String key, List<String> cells) {
    boolean saysCue = says(cells, kind, Syntax.CUE);
    boolean isCue = saysCue && cell(cells, polarity).isBlank();
    double value = fraction(cell(cells, isCue ? weight : polarity), isCue ? "weight" : "polarity");
    double before = Cells.number(cell(cells, original));
    if (Double.isNaN(before) && !cell(cells, original).isBlank()) {
      throw new IllegalArgumentException(
          "expected a number in the column \"original\"; empty the cell to pin the polarity");
    }
    boolean madeOpinion = saysCue && !isCue && weight >= 0;
    boolean onlyRounded =
        !madeOpinion && Rounding.gives(value, before, isCue ? weightDecimals : polarityDecimals);
    boolean edited =
        original >= 0 && !onlyRounded && !Rounding.gives(before, value, originalDecimals);
    if (isCue && edited) {
      throw new IllegalArgumentException(
          "a cue's weight is learned, and cannot be set. To overrule the cue, write a number or"
              + " \"remove\" as its polarity; or else give it back its original weight");
    }
    if (madeOpinion && !edited && cell(cells, weight).isBlank()) {
      throw new IllegalArgumentException(
          "a cue has no polarity; move its number to the column \"weight\"");
    }
    String second = isCue ? cell(cells, subjectivity) : "";
    // 1.000 is a thousand where the comma is the decimal mark, but hardly in both columns.
    boolean threeDecimals = endsInThreeZeros(cells, positive) && endsInThreeZeros(cells, negative);
    return new Entry(
        key,
        isCue ? Entry.Kind.CUE : Entry.Kind.OPINION,
        onlyRounded ? before : value,
        second.isBlank() ? 0 : fraction(second, "subjectivity"),
        count(cells, positive, threeDecimals),
        count(cells, negative, threeDecimals),
        spread(cell(cells, spread)),
        edited || madeOpinion,
        says(cells, use, Syntax.UNUSED));
  }

  private static boolean says(List<String> cells, int column, String word) {
    return cell(cells, column).strip().equalsIgnoreCase(word);
  }

  private static double fraction(String written, String what) {
    double value = Cells.number(written);
    if (!(Math.abs(value) <= 1)) {
      throw new IllegalArgumentException(
          "expected a "
              + what
              + " from -1 to 1, or \"remove\" as the polarity, in a cell of its own, but found "
              // Longer text is not quoted: the file may be somebody's reviews, passed by mistake.
              + (written.isBlank()
                  ? "nothing. If the row is a comment, begin it with \"# \""
                  : written.length() > 12 ? "text" : '"' + written + '"'));
    }
    return value;
  }

  private static OptionalDouble spread(String cell) {
    if (!cell.isBlank() && Double.isNaN(Cells.number(cell))) {
      throw new IllegalArgumentException(
          "expected a number in the column \"spread\"; if the column is your own, rename it");
    }
    return cell.isBlank() ? OptionalDouble.empty() : OptionalDouble.of(Cells.number(cell));
  }

  private static boolean endsInThreeZeros(List<String> cells, int column) {
    return cell(cells, column).endsWith(".000") || cell(cells, column).endsWith(",000");
  }

  /** A spreadsheet may group the thousands, or add zero decimals. */
  private long count(List<String> cells, int column, boolean threeDecimals) {
    String cell = cell(cells, column).strip();
    int mark = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
    boolean hasDecimals = mark >= 0 && (threeDecimals || cell.length() - mark != 4);
    long count = 0;
    for (int i = 0; i < cell.length(); i++) {
      char c = cell.charAt(i);
      boolean inDecimals = hasDecimals && i > mark;
      if (!inDecimals && c >= '0' && c <= '9' && count <= (Long.MAX_VALUE - (c - '0')) / 10) {
        count = 10 * count + (c - '0');
      } else if (inDecimals ? c != '0' : ",.'\u2019 \u00a0\u202f".indexOf(c) < 0) {
        throw new IllegalArgumentException(
            "expected a whole number of reviews in the column \""
                + header.get(column)
                + "\"; if the column is your own, rename it");
      }
    }
    return count;
  }

  private static String cell(List<String> cells, int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }
}
