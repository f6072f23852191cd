package dev.lexicon.embeddings.internal.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads word2vec text, fastText's .vec and GloVe files: a word and its numbers on each line. */
final class TextVectors {
  /** Numbers with this many decimals were written by a program, and all have about as many. */
  private static final int MACHINE_PRECISION = 6;

  /** How much shorter than the rest a whole number can be, where widths vary. */
  private static final int DROPPED_ZEROS = 2;

  private final LastByte source;
  private final TextInput input;

  /**
   * Unless a byte-order mark names the charset, lines are read as bytes, for the sake of cut words.
   */
  TextVectors(InputStream in, String name) throws IOException {
    source = new LastByte(in);
    input = TextInput.open(source, name, ISO_8859_1);
  }

  VectorTable read(int maxWords) throws IOException {
    String line = nextLine();
    if (line == null) {
      throw new FileFormatException(input.name(), 0, "the file is empty");
    }
    Header header = Header.parse(line);
    long dimensions = header == null ? TextRow.width(line) : header.dimensions();
    if (header == null && dimensions == 0) {
      throw input.error(
          "not a vector file: expected a header such as \"20000 100\", or a word and its numbers,"
              + " with decimal points and spaces between them");
    }
    VectorRows rows =
        new VectorRows(
            input.name(),
            false,
            input.line(),
            header == null ? -1 : header.rows(),
            dimensions,
            maxWords);
    String previous = "";
    String last = "";
    for (line = header == null ? line : nextLine(); line != null; line = nextLine()) {
      if (rows.complete()) {
        throw rows.tooMany(input.line());
      }
      add(line, rows);
      if (rows.enough()) {
        return rows.finish();
      }
      previous = last;
      last = line;
    }
    if (source.last > ' ' && endsShort(previous, last)) {
      throw input.error(
          "the file is cut off inside its last number; if it is whole, end it with a line break");
    }
    return rows.finish();
  }

  private @Nullable String nextLine() throws IOException {
    String line = input.readLine();
    while (line != null && new TextRow(line).isBlank()) {
      line = input.readLine();
    }
    return line;
  }

  private void add(String line, VectorRows rows) throws FileFormatException {
    float[] vector = rows.vector();
    TextRow row = new TextRow(line);
    for (int k = vector.length - 1; k >= 0; k--) {
      vector[k] = row.takeNumber();
      if (Float.isNaN(vector[k])) {
        throw wrongWidth(
            line,
            vector.length,
            "; the line is cut off, or has a value that is not a finite number");
      }
    }
    String word = row.rest();
    // "iphone 6" is a word, but "phone 0.25" is a row with a number too many.
    if (word.isEmpty() || (row.lastPrecision() > 0 && !Float.isNaN(row.takeNumber()))) {
      throw wrongWidth(line, vector.length, word.isEmpty() ? ", with no word" : "");
    }
    rows.add(
        input.hasByteOrderMark()
            ? word
            : rows.decode(word.getBytes(ISO_8859_1), word.length(), input.line()),
        input.line());
  }

  private FileFormatException wrongWidth(String line, int dimensions, String hint) {
    return input.error(
        "expected a word and "
            + dimensions
            + " numbers, as the first line has it, but this line ends in "
            + TextRow.width(line)
            + hint);
  }

  /** Whether the last number has too few decimals, going by the others in the last two rows. */
  private static boolean endsShort(String previous, String last) {
    TextRow lastRow = new TextRow(last);
    int precision = lastRow.lastPrecision();
    lastRow.takeNumber();
    IntSummaryStatistics others = new IntSummaryStatistics();
    for (TextRow row : List.of(lastRow, new TextRow(previous))) {
      for (int next = row.lastPrecision();
          !Float.isNaN(row.takeNumber());
          next = row.lastPrecision()) {
        others.accept(next);
      }
    }
    boolean fixedWidth = others.getMin() == others.getMax();
    return others.getCount() > 0
        && others.getMin() >= MACHINE_PRECISION
        && precision + (fixedWidth ? 0 : DROPPED_ZEROS) < others.getMin();
  }

  /** Remembers the last byte of a bulk read, which tells whether the last line was ended. */
  private static final class LastByte extends FilterInputStream {
    private int last;

    LastByte(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = in.read(buffer, offset, length);
      last = count > 0 ? buffer[offset + count - 1] : last;
      return count;
    }
  }
}
