package dev.lexicon.core.internal.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.lexicon.core.internal.Checks;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands FastCSV one row's lines at a time, so that after broken quoting reading can go on at the
 * row's second line.
 */
final class QuotedRows {
  /** A few long reviews' worth of characters. */
  private static final int REREAD_PER_LINE = 10_000;

  private final TextInput input;
  private final char separator;
  private @Nullable Iterator<String[]> parser;
  private long charactersReread;

  private String first = "";
  private Reader current = Reader.nullReader();
  private final List<String> further = new ArrayList<>();
  private long line;
  private long length;
  private boolean unclosed;
  private boolean firstIsWhole;

  QuotedRows(TextInput input, char separator) {
    this.input = input;
    this.separator = separator;
  }

  /** Returns the row that begins with the line last read. */
  Row startingWith(String text, int expectedCells) throws IOException {
    firstIsWhole = separator == '\t' && tabs(text) + 1 >= expectedCells;
    first = text;
    current = new StringReader(text + '\n');
    further.clear();
    line = input.line();
    length = text.length();
    unclosed = false;
    try {
      parser = parser == null ? newParser() : parser;
      String[] cells = parser.next();
      further.clear(); // A cell of very many lines takes more room in them than whole.
      return new Row(line, Arrays.asList(cells), null);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (CsvParseException e) {
      // FastCSV wraps whatever is thrown inside it.
      Checks.notInterrupted();
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      parser = null;
      return broken();
    }
  }

  /** Returns whether the last row had a backslash before a quote. */
  boolean hadEscapedQuote() {
    return first.contains("\\\"") || further.stream().anyMatch(text -> text.contains("\\\""));
  }

  private Iterator<String[]> newParser() {
    return CsvReader.builder()
        .fieldSeparator(separator == Table.NO_SEPARATOR ? '\uFFFF' : separator)
        .trimWhitespacesAroundQuotes(true)
        .allowUnclosedQuote(false)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .maxBufferSize(Integer.MAX_VALUE)
        .build(
            StringArrayHandler.builder()
                .maxFields(Table.MAX_CELLS)
                .maxRecordSize(Integer.MAX_VALUE)
                .maxFieldSize(Integer.MAX_VALUE)
                .build(),
            new Lines())
        .iterator();
  }

  private Row broken() throws IOException {
    String problem =
        unclosed
            ? "a quote is opened and never closed"
            : "a quoted cell is not closed, or holds a quote that is not doubled (\"\")";
    input.unread(further);
    charactersReread += length - first.length();
    // Keeps the time linear where every row opens a quote that runs on to the end.
    if (charactersReread > TextInput.MAX_LINE_LENGTH + REREAD_PER_LINE * line) {
      throw input.error(problem + ", here and in too many other rows to go on");
    }
    return new Row(line, List.of(), problem);
  }

  /** Keeps a lone quote in an unquoted TSV from swallowing the rows below it. */
  private boolean isRowOfItsOwn(String text) {
    return firstIsWhole && text.indexOf('\t') >= 0 && tabs(text) == tabs(first);
  }

  private static long tabs(String text) {
    return text.chars().filter(c -> c == '\t').count();
  }

  /** The row's lines. The parser asks for one more only inside a quoted cell. */
  private final class Lines extends Reader {
    @Override
    public int read(char[] buffer, int offset, int most) throws IOException {
      int count = current.read(buffer, offset, most);
      if (count >= 0 || unclosed) {
        return count;
      }
      String text = input.readLine();
      if (text != null) {
        further.add(text);
        length += text.length() + 1;
        input.checkLength(length, line);
      }
      unclosed = text == null || isRowOfItsOwn(text);
      current = new StringReader(unclosed ? "" : text + '\n');
      return current.read(buffer, offset, most);
    }

    @Override
    public void close() {}
  }
}
