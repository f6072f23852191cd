package dev.lexicon.core.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.io.FileFormatException;
import java.io.Closeable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of a workbook's sheets, streamed. Loading this class needs fastexcel-reader. */
public final class Workbook implements Closeable {
  /** Stands for a formula whose value was never stored. No XML can hold this character. */
  public static final String UNCALCULATED = "\uFFFF";

  /** A sheet. */
  public record Tab(int index, String name, boolean visible) {}

  /** Real sheets pack about ten to one. */
  private static final int MAX_PACKING = 100;

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final Path file;
  private final String name;
  private final int maxRowLength;
  private final boolean awaitsCalculation;
  private final ReadingOptions reading;
  private final BitSet formatted = new BitSet();
  private int dateColumn = -1;
  private ReadableWorkbook workbook;
  private boolean converted;
  private boolean anyCalculated;
  private int sheet;
  private Stream<org.dhatim.fastexcel.reader.Row> stream = Stream.empty();
  private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;
  private long rowsTaken;
  private long line;

  private Workbook(Path file, int maxRowLength, boolean withFormats) throws IOException {
    reading = new ReadingOptions(withFormats, false);
    this.file = file;
    this.name = file.toString();
    this.maxRowLength = maxRowLength;
    awaitsCalculation = awaitsCalculation(file);
    workbook = new ReadableWorkbook(file.toFile(), reading);
  }

  /** A program that cannot calculate, such as XlsxWriter, stores 0 and leaves this request. */
  private static boolean awaitsCalculation(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      ZipEntry part = zip.getEntry("xl/workbook.xml");
      return part != null
          && new String(zip.getInputStream(part).readNBytes(1 << 20), ISO_8859_1)
              .contains("fullCalcOnLoad=\"1\"");
    }
  }

  /** Opens an .xlsx file; {@link #showFormatted} needs it opened {@code withFormats}. */
  public static Workbook open(Path file, int maxRowLength, boolean withFormats) throws IOException {
    checkSizes(file);
    try {
      return new Workbook(file, maxRowLength, withFormats);
    } catch (IOException | RuntimeException e) {
      throw damaged(file.toString(), 0);
    }
  }

  /** Returns the sheets in their order. */
  public List<Tab> tabs() {
    return workbook
        .getSheets()
        .map(
            s ->
                new Tab(
                    s.getIndex(),
                    String.valueOf(s.getName()),
                    s.getVisibility() == SheetVisibility.VISIBLE))
        .toList();
  }

  /** Makes {@link #next} start at a sheet's first row. */
  public void turnTo(Tab tab) {
    sheet = tab.index();
    rows = null;
    rowsTaken = 0;
    line = 0;
  }

  /**
   * From now on, gives these columns' date cells in ISO form and their other numbers in full. In
   * the column of dates, if that is not -1, a serial number is a date whatever its format.
   */
  public void showFormatted(int[] columns, int dates) {
    IntStream.of(columns).forEach(formatted::set);
    dateColumn = dates;
  }

  /** Returns the sheet's number for the last row. */
  public long rowNumber() {
    return line;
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
        org.dhatim.fastexcel.reader.Row row = nextRow();
        if (row == null) {
          return null;
        }
        line = row.getRowNum();
        for (Cell cell : row) {
          String text = cell == null ? "" : textOf(cell, cells.size());
          cells.add(text);
          length += text.length();
        }
      } catch (FileFormatException e) {
        throw e;
      } catch (IOException | RuntimeException e) {
        Checks.notInterrupted();
        throw damaged(name, line + 1);
      }
      if (length > maxRowLength) {
        throw new FileFormatException(
            name,
            line,
            "the row is longer than the limit of "
                + maxRowLength
                + " characters; maxRecordLength(...) raises the limit");
      }
      Row row = new Row(line, cells, null);
      if (row.width() > 0) {
        return row;
      }
    }
  }

  private org.dhatim.fastexcel.reader.@Nullable Row nextRow() throws IOException {
    if (rows == null) {
      if (workbook.getSheet(sheet).orElseThrow().getId() == null) {
        convert(); // Its id is in Strict OOXML's namespace.
      }
      stream.close();
      stream = workbook.getSheet(sheet).orElseThrow().openStream();
      rows = stream.skip(rowsTaken).iterator();
    }
    try {
      if (!rows.hasNext()) {
        return null;
      }
    } catch (IllegalStateException e) {
      if (converted) {
        throw e;
      }
      convert(); // Strict's type of date cell, which some programs write in any workbook.
      return nextRow();
    }
    rowsTaken++;
    return rows.next();
  }

  private void convert() throws IOException {
    if (!converted) {
      converted = true;
      rows = null;
      close();
      workbook = new ReadableWorkbook(StrictWorkbook.asTransitional(file), reading);
    }
  }

  /** The library gives no value either for a formula that was calculated and gave "". */
  private String textOf(Cell cell, int column) {
    String formula = cell.getFormula();
    if (formula != null && cell.getValue() == null) {
      return anyCalculated && formula.contains("\"\"") ? "" : UNCALCULATED;
    }
    if (formula != null && awaitsCalculation && !anyCalculated && cell.getText().equals("0")) {
      return UNCALCULATED;
    }
    anyCalculated |= formula != null;
    if (formatted.get(column) && cell.getValue() instanceof BigDecimal number) {
      return ShownNumbers.of(
          number,
          Objects.requireNonNullElse(cell.getDataFormatId(), 0),
          cell.getDataFormatString(),
          column == dateColumn,
          workbook.isDate1904());
    }
    return unescaped(cell.getText());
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
        name, line, "not an .xlsx workbook, or a damaged one; save it again, as .xlsx or CSV");
  }

  @Override
  public void close() throws IOException {
    stream.close();
    workbook.close();
  }
}
