package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a table that is held whole, refused before they fill the heap. */
final class HeldRows {
  /** The row, its entry, and their places in lists and maps. */
  private static final int BYTES_PER_ROW = 250;

  private static final int BYTES_PER_FILLED_CELL = 50;

  /** A spreadsheet's width. */
  private static final int MAX_COLUMNS = 16_384;

  private final TextInput input;
  private final Table table;
  private int widest;
  private long rows;
  private long bytes;

  HeldRows(TextInput input, Table table) {
    this.input = input;
    this.table = table;
  }

  /** Returns the next row that is not blank, or null at the end. */
  @Nullable Row next() throws IOException {
    Row row = table.nextOrThrow();
    if (row == null) {
      return null;
    }
    if (++rows > Syntax.MAX_ROWS) {
      throw input.error("more rows than the limit of " + Syntax.MAX_ROWS + "; keep fewer terms");
    }
    if (row.width() > MAX_COLUMNS) {
      throw input.error("more columns than the limit of " + MAX_COLUMNS + "; delete some");
    }
    widest = Math.max(widest, row.cells().size());
    table.expectCells(widest);
    bytes += BYTES_PER_ROW;
    for (String cell : row.cells()) {
      bytes += cell.isEmpty() ? Integer.BYTES : BYTES_PER_FILLED_CELL + 2L * cell.length();
    }
    if (bytes > HeapShare.LEXICON_FILE.bytes()) {
      throw input.error(HeapShare.tooLarge());
    }
    return row;
  }
}
