package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.Worksheet;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The reviews on a workbook's first sheet. */
final class SheetRows implements ReviewSource {
  private final Worksheet sheet;
  private final ReviewColumns columns;
  private final Iterator<Row> readAhead;

  private SheetRows(Worksheet sheet, ReviewColumns columns, List<Row> readAhead) {
    this.sheet = sheet;
    this.columns = columns;
    this.readAhead = readAhead.iterator();
  }

  static ReviewSource open(Path file, ReadOptions options) throws IOException {
    Worksheet sheet = Worksheet.first(file, options.maxRecordLength());
    try {
      List<Row> rows = new ArrayList<>();
      Row row;
      while (rows.size() <= Table.MAX_TITLE_ROWS && (row = sheet.next()) != null) {
        rows.add(row);
      }
      String name = file.toString();
      if (!options.fieldNames().isEmpty()) {
        Row header = new Row(0, options.fieldNames(), null);
        return new SheetRows(sheet, new ReviewColumns(header, name, options), rows);
      }
      int header = headerAmong(rows, ReviewColumns.headerFit(options));
      if (rows.isEmpty()) {
        throw new FileFormatException(name, 0, "the first sheet is empty");
      }
      if (header < 0 || ReviewColumns.isAmidData(rows.get(header), rows, options)) {
        throw ReviewColumns.noHeader(rows, name, options, "; only the first sheet is read");
      }
      ReviewColumns columns = new ReviewColumns(rows.get(header), name, options);
      return new SheetRows(sheet, columns, rows.subList(header + 1, rows.size()));
    } catch (IOException | RuntimeException e) {
      sheet.close();
      throw e;
    }
  }

  private static int headerAmong(List<Row> rows, ToIntFunction<List<String>> fit) {
    int best = -1;
    int bestFit = 0;
    for (int i = 0; i < rows.size(); i++) {
      int rowFit = fit.applyAsInt(rows.get(i).cells());
      if (rowFit > bestFit) {
        best = i;
        bestFit = rowFit;
      }
    }
    return best;
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    Row row;
    do {
      row = readAhead.hasNext() ? readAhead.next() : sheet.next();
    } while (row != null && columns.isHeader(row));
    return row == null ? null : columns.review(row);
  }

  @Override
  public List<String> fields() {
    return columns.names();
  }

  @Override
  public void close() throws IOException {
    sheet.close();
  }
}
