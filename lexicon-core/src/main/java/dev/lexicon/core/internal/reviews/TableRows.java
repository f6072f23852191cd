package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.internal.files.Backslashes;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.files.Transcript;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** CSV and TSV. */
final class TableRows implements RowReviews.Rows {
  private static final String OR_PLAIN_TEXT =
      ", or read plain text with format(CorpusFormat.LINES)";

  private static final int LINES_CHECKED = 100;

  private final TextInput input;
  private final Table table;
  private final ReadOptions options;

  /** A copy reads no ratings, but they still show where a cell has swallowed rows. */
  private final int unreadRating;

  private final Original.@Nullable Dialect dialect;
  private Transcript.@Nullable Passage written;

  private TableRows(TextInput input, Table table, Row header, ReadOptions options) {
    this.input = input;
    this.table = table;
    this.options = options;
    unreadRating = options.copying() ? FieldNames.rating(options).best(header.cells()) : -1;
    dialect = options.copying() ? Original.Dialect.of(input, table.separator()) : null;
    if (dialect != null) {
      table.giveBlankRows();
      written = dialect.transcript().take(header.line(), input.line());
    }
  }

  static ReviewSource open(TextInput input, ReadOptions options) throws IOException {
    if (options.copying()) {
      input.transcribe();
    }
    if (options.backslashEscapes()) {
      input.mapLines(Backslashes::masked);
    }
    if (!options.fieldNames().isEmpty()) {
      return withoutHeader(input, options);
    }
    Table table = Table.find(input, TableHeader.fit(options));
    if (table != null) {
      Row header = Objects.requireNonNull(table.nextOrThrow());
      List<Row> rows = Table.firstRows(input, table.separator());
      if (!TableHeader.isData(header, rows, options)) {
        List<Row> below = rows.stream().filter(row -> row.line() > header.line()).toList();
        options.notes().leaveOut(LeftOut.ROWS_ABOVE_HEADER, rows.size() - below.size() - 1);
        return under(withRowNames(header, below, input), table, input, options);
      }
    }
    List<Row> rows = mostRegular(input);
    if (rows.isEmpty()) {
      return new PlainLines(input, options); // Nothing but separators.
    }
    for (int i = 0; i < rows.size(); i++) {
      input.readLine(); // A wrong charset, the likelier cause, is reported here.
    }
    throw TableHeader.notFound(rows, input.name(), options, OR_PLAIN_TEXT);
  }

  private static ReviewSource under(Row header, Table table, TextInput input, ReadOptions options)
      throws IOException {
    table.expectCells(header.cells().size());
    if (table.separator() == '\t'
        && header.cells().containsAll(List.of("marketplace", "review_body"))) {
      table.quotesAreText(); // Amazon's TSV has no quoting.
    }
    return new RowReviews(
        new TableRows(input, table, header, options), header, input.name(), options);
  }

  /** R's write.table starts each row with its number, for which the header has no cell. */
  private static Row withRowNames(Row header, List<Row> below, TextInput input) {
    int size = header.cells().size();
    // The sample's last row may be cut off.
    List<Row> rows = below.size() > 2 ? below.subList(0, below.size() - 1) : below;
    boolean quoted = input.start().startsWith('"' + header.cell(0));
    boolean named =
        (quoted || input.start().startsWith(header.cell(0) + '\t'))
            && rows.stream().anyMatch(row -> row.width() == size + 1)
            && rowsOfSize(rows, size + 1) == rows.size()
            && rows.stream().map(row -> row.cell(0)).distinct().count() == rows.size()
            && rows.stream().allMatch(row -> row.cell(0).matches("\\d+"));
    if (!named) {
      return header;
    }
    List<String> names = new ArrayList<>(List.of(""));
    names.addAll(header.cells());
    return new Row(header.line(), names, null);
  }

  /** Takes the separator that gives most of the first rows a cell for each stated name. */
  private static ReviewSource withoutHeader(TextInput input, ReadOptions options)
      throws IOException {
    int width = options.fieldNames().size();
    char best = Table.NO_SEPARATOR;
    long most = 0;
    for (char separator : Table.SEPARATORS) {
      long fitting = rowsOfSize(Table.firstRows(input, separator), width);
      if (width > 1 && fitting > most) {
        best = separator;
        most = fitting;
      }
    }
    List<Row> rows = mostRegular(input);
    long regular = regularRows(rows);
    if (width > 1 && 2 * most < regular && 2 * regular > rows.size()) {
      for (Row row : rows) {
        if (row.cells().size() > 1 && rowsOfSize(rows, row.cells().size()) == regular) {
          throw TableHeader.wrongCount(width, row, input.name());
        }
      }
    }
    return under(new Row(0, options.fieldNames(), null), new Table(input, best), input, options);
  }

  /** Returns the first rows, cut at the separator that makes most of them equally long. */
  static List<Row> mostRegular(TextInput input) throws IOException {
    List<Row> best = List.of();
    long most = -1;
    for (char separator : Table.SEPARATORS) {
      List<Row> rows = Table.firstRows(input, separator);
      if (rows.isEmpty()) {
        return rows;
      }
      long regular = regularRows(rows);
      if (regular > most) {
        best = rows;
        most = regular;
      }
    }
    return best;
  }

  /** Returns how many rows have the commonest number of cells above one. */
  static long regularRows(List<Row> rows) {
    long most = 0;
    for (Row row : rows) {
      most = row.cells().size() > 1 ? Math.max(most, rowsOfSize(rows, row.cells().size())) : most;
    }
    return most;
  }

  private static long rowsOfSize(List<Row> rows, int size) {
    return rows.stream().filter(row -> row.cells().size() == size).count();
  }

  @Override
  public @Nullable Row next() throws IOException {
    Row row = table.next();
    if (row == null) {
      options.notes().leaveOut(LeftOut.BLANK_ROWS, table.takeBlankRows());
    } else if (dialect != null) {
      written = dialect.transcript().take(row.line(), input.line());
    }
    return row != null && options.backslashEscapes() ? Backslashes.unescaped(row) : row;
  }

  @Override
  public long count() {
    return table.rowCount();
  }

  @Override
  public Transcript.@Nullable Passage written() {
    return written;
  }

  @Override
  public Original.@Nullable Dialect dialect() {
    return dialect;
  }

  @Override
  public boolean isWaiting() throws IOException {
    return input.isWaiting();
  }

  /** Checks that no separator has shifted the row's cells. */
  @Override
  public @Nullable String check(Row row, Row header, int[] text, int rating) {
    if (row.problem() != null) {
      return row.problem() + orEscapes(table.sawEscapedQuote());
    }
    int cells = row.cells().size();
    // Columns without a name are real if the row is exactly as long as the header.
    int widest = cells == header.cells().size() ? cells : header.width();
    if (cells < header.width() || row.width() > widest) {
      return "expected "
          + header.width()
          + " fields, but found "
          + cells
          + "; text that holds the separator or a line break must be in quotes"
          + orEscapes(row.cells().stream().anyMatch(cell -> cell.contains("\\")));
    }
    for (String cell : row.cells()) {
      if (cell.indexOf('\n') >= 0
          && hasTightSeparator(cell)
          && holdsRows(cell, cells, Math.max(rating, unreadRating))) {
        options.notes().runOnAt(input.name(), row.line());
        break;
      }
    }
    return null;
  }

  private String orEscapes(boolean likely) {
    return likely && !options.backslashEscapes()
        ? "; if a backslash escapes them, as Spark writes by default, set backslashEscapes()"
        : "; skipBrokenRecords() goes on after such rows";
  }

  /** Prose has a space after its commas. */
  private boolean hasTightSeparator(String text) {
    int at = text.indexOf(table.separator());
    while (at >= 0 && text.startsWith(" ", at + 1)) {
      at = text.indexOf(table.separator(), at + 1);
    }
    return at >= 0;
  }

  /** Returns whether a quoted cell holds what looks like the start or the end of another row. */
  private boolean holdsRows(String cell, int width, int rating) {
    String separator = String.valueOf(table.separator());
    String[] lines = cell.lines().limit(LINES_CHECKED).toArray(String[]::new);
    for (int i = 0; i < lines.length; i++) {
      if (!hasTightSeparator(lines[i])) {
        continue;
      }
      Row inner = new Row(0, List.of(lines[i].split("\\" + separator, width + 1)), null);
      int size = inner.cells().size();
      // The first line would be a row's end, and the last its start.
      String value = inner.cell(i == 0 ? rating - (width - size) : rating);
      boolean whole = size == width || (size < width && (i == 0 || i == lines.length - 1));
      if (rating < 0
          ? size == width && i > 0
          : whole && TableHeader.holdsRating(List.of(value)) && !value.matches("\\d{3}")) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() throws IOException {
    input.close();
  }
}
