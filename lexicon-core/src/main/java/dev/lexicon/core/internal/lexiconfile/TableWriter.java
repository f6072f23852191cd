package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.files.TextInput;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes tab-separated rows, each with its {@link Notes}, within the limits of the readers. */
final class TableWriter {
  /** LibreOffice cuts at commas and semicolons as well as at tabs, and pandas at a bare "#". */
  private static final String QUOTED = ",;#\"\t\n\r";

  private final Writer out;
  private final List<Notes.Column> ownColumns;
  private final Map<String, List<String>> commentsLeft;
  private int width;
  private long rows;

  TableWriter(OutputStream stream, Notes notes) {
    out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    ownColumns = notes.columns();
    commentsLeft = new LinkedHashMap<>(notes.comments());
  }

  /** Writes the version, and the record of how the file was made. */
  void opening(String marker, int version, Map<String, String> provenance) throws IOException {
    setting(marker, Integer.toString(version));
    for (Map.Entry<String, String> fact : provenance.entrySet()) {
      setting(Syntax.MADE, Syntax.escapeText(fact.getKey()), Syntax.escapeText(fact.getValue()));
    }
  }

  /** Writes what is left, and the row that shows a file to be whole. */
  void ending() throws IOException {
    remainingComments();
    setting(Syntax.END);
    flush();
  }

  /** Writes a row outside the table. */
  void setting(String name, String... values) throws IOException {
    comments(Notes.outside(name));
    line(values.length == 0 ? name : name + '\t' + joined(List.of(values)));
  }

  void header(List<String> names) throws IOException {
    width = names.size();
    comments(Notes.outside(Syntax.TERM));
    List<String> cells = new ArrayList<>(names);
    ownColumns.forEach(column -> cells.add(column.name()));
    line(joined(cells));
  }

  /** Writes a row of the table, which may be shorter than the header. */
  void row(String key, List<String> values) throws IOException {
    comments(key);
    List<String> cells = new ArrayList<>(values);
    for (int i = 0; i < ownColumns.size(); i++) {
      String cell = ownColumns.get(i).cells().get(key);
      while (cell != null && cells.size() <= width + i) {
        cells.add(cells.size() < width + i ? "" : cell);
      }
    }
    line(joined(cells));
  }

  void blankRow() throws IOException {
    out.append('\n');
  }

  /** Writes the comments whose rows were not written. */
  void remainingComments() throws IOException {
    for (String key : List.copyOf(commentsLeft.keySet())) {
      comments(key);
    }
  }

  void flush() throws IOException {
    out.flush();
  }

  private void comments(String key) throws IOException {
    List<String> lines = commentsLeft.remove(key);
    for (String comment : lines == null ? List.<String>of() : lines) {
      List<String> cells = new ArrayList<>(List.of(comment.split("\t", -1)));
      cells.subList(1, cells.size()).replaceAll(cell -> cell.contains("\"") ? quoted(cell) : cell);
      line(String.join("\t", cells));
    }
  }

  private static String joined(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (String cell : cells) {
      line.append(quoted(cell)).append('\t');
    }
    return line.substring(0, line.length() - 1);
  }

  private static String quoted(String cell) {
    for (int i = 0; i < cell.length(); i++) {
      if (QUOTED.indexOf(cell.charAt(i)) >= 0) {
        return '"' + cell.replace("\"", "\"\"") + '"';
      }
    }
    return cell;
  }

  private void line(String line) throws IOException {
    if (++rows > Syntax.MAX_ROWS || line.length() > TextInput.MAX_LINE_LENGTH) {
      throw new IOException(
          "the file could not be read back: it may have "
              + Syntax.MAX_ROWS
              + " rows, each of "
              + TextInput.MAX_LINE_LENGTH
              + " characters. Save less, for example with LexiconFilter");
    }
    out.append(line).append('\n');
  }
}
