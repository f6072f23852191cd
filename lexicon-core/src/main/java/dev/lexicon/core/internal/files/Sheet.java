package dev.lexicon.core.internal.files;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.io.FileFormatException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** The rows of a workbook's first sheet, streamed. Loading this class needs fastexcel-reader. */
public final class Sheet implements Closeable {
  private final String name;
  private final ReadableWorkbook workbook;
  private final int maxRowLength;
  private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;
  private long line;

  private Sheet(String name, ReadableWorkbook workbook, int maxRowLength) {
    this.name = name;
    this.workbook = workbook;
    this.maxRowLength = maxRowLength;
  }

  /** Opens an .xlsx file. */
  public static Sheet first(Path file, int maxRowLength) throws IOException {
    try {
      return new Sheet(file.toString(), new ReadableWorkbook(file.toFile()), maxRowLength);
    } catch (IOException | RuntimeException e) {
      throw damaged(file.toString(), 0);
    }
  }

  /** Returns the next row that is not blank, or null at the end. */
  public @Nullable Row next() throws IOException {
    while (true) {
      Checks.notInterrupted();
      List<String> cells = new ArrayList<>();
      long length = 0;
      try {
        rows = rows == null ? workbook.getFirstSheet().openStream().iterator() : rows;
        if (!rows.hasNext()) {
          return null;
        }
        org.dhatim.fastexcel.reader.Row row = rows.next();
        line = row.getRowNum();
        for (Cell cell : row) {
          String text = cell == null ? "" : cell.getText();
          cells.add(text);
          length += text.length();
        }
      } catch (IOException | RuntimeException e) {
        Checks.notInterrupted();
        throw damaged(name, line + 1);
      }
      if (length > maxRowLength) {
        throw new FileFormatException(
            name, line, "the row is longer than the limit of " + maxRowLength + " characters");
      }
      Row row = new Row(line, cells, null);
      if (row.width() > 0) {
        return row;
      }
    }
  }

  /** The cause is left out because it may quote a cell. */
  private static FileFormatException damaged(String name, long line) {
    return new FileFormatException(
        name,
        line,
        "not an .xlsx workbook, or a damaged one; a zip archive must be unpacked first");
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
