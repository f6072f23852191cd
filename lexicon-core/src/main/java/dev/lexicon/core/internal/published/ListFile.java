package dev.lexicon.core.internal.published;

import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A lexicon file, whose first rows can be tried with several separators before it is read once. */
final class ListFile {
  /** As a separator: the last space in the line. */
  static final char SPACES = ' ';

  private static final int SAMPLE_ROWS = 200;

  /** Takes a row. */
  interface RowReader {
    void read(ListRow row) throws FileFormatException;
  }

  private final TextInput input;
  private final List<String> comments = new ArrayList<>();

  ListFile(TextInput input) {
    this.input = input;
  }

  String name() {
    return input.name();
  }

  FileFormatException error(long line, String problem) {
    return new FileFormatException(name(), line, problem);
  }

  /** Returns the first rows that {@code separator} can cut, without comments. */
  List<ListRow> sample(char separator) throws IOException {
    Table table = table(input.sample(), separator);
    List<ListRow> rows = new ArrayList<>();
    for (Row row = table.next(); row != null && rows.size() < SAMPLE_ROWS; row = table.next()) {
      ListRow cut = cut(row, separator);
      if (cut.size() > 0 && !cut.isComment()) {
        rows.add(cut);
      }
    }
    return rows;
  }

  /** Hands over the rows from {@code firstLine} on, without blank ones and comments. */
  void read(char separator, long firstLine, RowReader reader) throws IOException {
    Table table = table(input, separator);
    for (Row row = table.next(); row != null; row = table.next()) {
      ListRow cut = cut(row, separator);
      if (cut.isComment()) {
        comments.add(String.join(String.valueOf(separator), row.cells().subList(0, row.width())));
      } else if (row.line() >= firstLine && row.problem() != null) {
        throw error(row.line(), row.problem());
      } else if (row.line() >= firstLine && cut.size() > 0) {
        reader.read(cut);
      }
    }
  }

  /** Returns the comments that {@link #read} has passed over since the last call. */
  List<String> takeComments() {
    List<String> taken = List.copyOf(comments);
    comments.clear();
    return taken;
  }

  private static Table table(TextInput input, char separator) {
    boolean wholeLines = separator == Table.NO_SEPARATOR || separator == SPACES;
    Table table = new Table(input, wholeLines ? Table.NO_SEPARATOR : separator);
    if (wholeLines) {
      table.quotesAreText();
    }
    return table;
  }

  private ListRow cut(Row row, char separator) {
    List<String> cells = row.cells();
    if (separator == SPACES) {
      String line = row.cell(0).strip();
      int space = line.lastIndexOf(SPACES);
      cells = space < 0 ? cells : List.of(line.substring(0, space), line.substring(space));
    }
    return new ListRow(name(), row.line(), cells);
  }
}
