package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.io.FileFormatException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** The rows of a workbook's first sheet, streamed. Loading this class needs fastexcel-reader. */
public final class Worksheet implements Closeable {
  /** Real sheets pack about ten to one. */
  private static final int MAX_PACKING = 100;

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final String name;
  private final ReadableWorkbook workbook;
  private final int maxRowLength;
  private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;
  private long line;

  private Worksheet(String name, ReadableWorkbook workbook, int maxRowLength) {
    this.name = name;
    this.workbook = workbook;
    this.maxRowLength = maxRowLength;
  }

  /** Opens an .xlsx file. */
  public static Worksheet first(Path file, int maxRowLength) throws IOException {
    checkSizes(file);
    try {
      return new Worksheet(file.toString(), new ReadableWorkbook(file.toFile()), maxRowLength);
    } catch (IOException | RuntimeException e) {
      throw damaged(file.toString(), 0);
    }
  }

  /** Rows are streamed, but the library holds a workbook's texts, and any one cell, whole. */
  private static void checkSizes(Path file) throws FileFormatException {
    long limit = HeapShare.WORKBOOK_PART.bytes();
    List<? extends ZipEntry> parts;
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      parts = zip.stream().toList();
    } catch (IOException | RuntimeException e) {
      throw damaged(file.toString(), 0);
    }
    for (ZipEntry part : parts) {
      long size = part.getSize();
      boolean held = part.getName().endsWith(".xml") && !part.getName().contains("worksheets/");
      if ((held && size > limit)
          || (size > limit / 8 && size / MAX_PACKING > part.getCompressedSize())) {
        throw new FileFormatException(
            file.toString(),
            0,
            "a part of the workbook unpacks to "
                + (size >> 20)
                + " MB, past the limit for "
                + HeapShare.describeHeap()
                + "; save the sheet as CSV, or raise -Xmx");
      }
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
          String text = cell == null ? "" : unescaped(cell.getText());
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

  /** Excel writes a control character as _x000D_, and the library leaves it so. */
  private static String unescaped(String text) {
    return !text.contains("_x")
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))));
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
