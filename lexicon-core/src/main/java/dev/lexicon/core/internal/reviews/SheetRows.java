package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.Workbook;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The rows of the sheet that holds a workbook's reviews. */
final class SheetRows implements RowReviews.Rows {
  /**
   * What a sheet's first rows show.
   *
   * @param header the index of the header among them, or -1
   * @param fit how well it fits; 0 if there is none, or nothing under it
   */
  private record Start(Workbook.Tab tab, int header, int fit) {}

  private final Workbook workbook;
  private int[] kept = {};
  private int date = -1;

  private SheetRows(Workbook workbook) {
    this.workbook = workbook;
  }

  static ReviewSource open(Path file, ReadOptions options) throws IOException {
    Workbook workbook =
        Workbook.open(
            file, options.maxRecordLength(), options.copying() || !options.kept().isEmpty());
    try {
      String name = file.toString();
      Start start = choose(workbook, name, options);
      List<Row> rows = firstRows(workbook, start.tab());
      workbook.turnTo(start.tab());
      Row header = new Row(0, options.fieldNames(), null);
      if (options.fieldNames().isEmpty()) {
        if (start.header() < 0) {
          throw TableHeader.notFound(rows, name, options, "; sheet(...) names another sheet");
        }
        header = rows.get(start.header());
        options.notes().leaveOut(LeftOut.ROWS_ABOVE_HEADER, start.header());
        for (int i = 0; i <= start.header(); i++) {
          workbook.next();
        }
      } else if (rows.get(0).width() > options.fieldNames().size()) {
        throw TableHeader.wrongCount(options.fieldNames().size(), rows.get(0), name);
      }
      return new RowReviews(new SheetRows(workbook), header, name, options);
    } catch (IOException | RuntimeException e) {
      workbook.close();
      throw e;
    }
  }

  /** Returns the stated sheet, or else the visible one that has the best header. */
  private static Start choose(Workbook workbook, String file, ReadOptions options)
      throws IOException {
    String stated = options.sheet();
    List<Start> best = new ArrayList<>();
    List<String> filled = new ArrayList<>();
    for (Workbook.Tab tab : workbook.tabs()) {
      List<Row> rows = firstRows(workbook, tab);
      if (rows.isEmpty()) {
        continue; // A chart has no rows either.
      }
      filled.add(tab.name());
      if (stated == null ? tab.visible() : stated.equalsIgnoreCase(tab.name())) {
        Start start = start(tab, rows, options);
        best.removeIf(other -> other.fit() < start.fit());
        if (best.isEmpty() || (start.fit() > 0 && start.fit() == best.get(0).fit())) {
          best.add(start);
        }
      }
    }
    if (best.size() == 1) {
      options.notes().leaveOut(LeftOut.SHEETS, filled.size() - 1);
      return best.get(0);
    }
    if (filled.isEmpty()) {
      throw new FileFormatException(file, 0, "the workbook is empty");
    }
    String problem =
        best.isEmpty()
            ? (stated == null ? "no visible sheet" : "no sheet \"" + stated + '"')
                + " among those with cells, "
                + FieldNames.list(filled)
            : "the reviews could be on any of the sheets "
                + FieldNames.list(best.stream().map(start -> start.tab().name()).toList());
    throw new FileFormatException(file, 0, problem + "; name the right one with sheet(...)");
  }

  private static List<Row> firstRows(Workbook workbook, Workbook.Tab tab) throws IOException {
    workbook.turnTo(tab);
    List<Row> rows = new ArrayList<>();
    Row row;
    while (rows.size() <= Table.MAX_TITLE_ROWS + 1 && (row = workbook.next()) != null) {
      rows.add(row);
    }
    return rows;
  }

  private static Start start(Workbook.Tab tab, List<Row> rows, ReadOptions options) {
    ToIntFunction<List<String>> fit = TableHeader.fit(options);
    int best = -1;
    int bestFit = 0;
    for (int i = 0; i < rows.size(); i++) {
      int rowFit = fit.applyAsInt(rows.get(i).cells());
      if (rowFit > bestFit) {
        best = i;
        bestFit = rowFit;
      }
    }
    return best < 0 || TableHeader.isData(rows.get(best), rows, options)
        ? new Start(tab, -1, 0)
        : new Start(tab, best, best == rows.size() - 1 ? 0 : bestFit);
  }

  @Override
  public @Nullable Row next() throws IOException {
    return workbook.next();
  }

  @Override
  public @Nullable String check(Row row, Row header, int[] text, int rating) {
    if (isUncalculated(row, rating)) {
      return uncalculated("rating", "ratingField");
    }
    if (isUncalculated(row, text)) {
      return uncalculated("text", "textField");
    }
    if (isUncalculated(row, date)) {
      return uncalculated("date", "dateField");
    }
    return isUncalculated(row, kept) ? uncalculated("kept field", "keepFields") : null;
  }

  private static boolean isUncalculated(Row row, int... columns) {
    for (int column : columns) {
      if (row.cell(column).equals(Workbook.UNCALCULATED)) {
        return true;
      }
    }
    return false;
  }

  private static String uncalculated(String role, String option) {
    return "the "
        + role
        + "'s formulas were never calculated; open the workbook in a spreadsheet and save it, or"
        + " name a column of values with "
        + option
        + "(...)";
  }

  @Override
  public long count() {
    return workbook.rowNumber();
  }

  @Override
  public void keep(int[] columns, int dateColumn) {
    kept = columns;
    date = dateColumn;
    workbook.showFormatted(columns, dateColumn);
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
