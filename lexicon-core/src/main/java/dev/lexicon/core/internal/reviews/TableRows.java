package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** CSV and TSV. */
final class TableRows extends TextSource {
  private final Table table;
  private final ReviewColumns columns;

  private TableRows(TextInput input, ReadOptions options, Table table, Row header)
      throws IOException {
    super(input, options);
    this.table = table;
    columns = new ReviewColumns(header, input.name(), options);
    if (table.separator() == '\t'
        && header.cells().containsAll(List.of("marketplace", "review_body"))) {
      table.quotesAreText(); // Amazon's TSV has no quoting.
    }
  }

  static ReviewSource open(TextInput input, ReadOptions options) throws IOException {
    List<String> stated = options.fieldNames();
    if (!stated.isEmpty()) {
      return new TableRows(
          input,
          options,
          new Table(input, separatorFor(stated.size(), input)),
          new Row(0, stated, null));
    }
    Table table = Table.find(input, ReviewColumns.headerFit(options));
    if (table != null) {
      Row header = Objects.requireNonNull(table.nextOrThrow());
      if (!ReviewColumns.isAmidData(header, Table.firstRows(input, table.separator()), options)) {
        return new TableRows(input, options, table, header);
      }
    }
    List<Row> rows = mostRegular(input);
    if (rows.isEmpty()) {
      return new PlainLines(input, options); // Nothing but separators.
    }
    for (int i = 0; i < rows.size(); i++) {
      input.readLine(); // A wrong charset, the likelier cause, is reported here.
    }
    throw ReviewColumns.noHeader(
        rows, input.name(), options, ", or read plain text with format(CorpusFormat.LINES)");
  }

  /** Returns the separator that gives most of the first rows {@code width} cells. */
  private static char separatorFor(int width, TextInput input) throws IOException {
    char best = Table.NO_SEPARATOR;
    long most = 0;
    for (char separator : Table.SEPARATORS) {
      long fitting = rowsOfSize(Table.firstRows(input, separator), width);
      if (width > 1 && fitting > most) {
        best = separator;
        most = fitting;
      }
    }
    return best;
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
  public @Nullable UnparsedReview next() throws IOException {
    Row row = table.next();
    while (row != null && columns.isHeader(row)) {
      row = table.next();
    }
    return row == null ? null : columns.checkedReview(row);
  }

  @Override
  public List<String> fields() {
    return columns.names();
  }
}
