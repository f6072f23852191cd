package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Reads what a lexicon file and an aspects file share: a table among settings, comments and a
 * record of how it was made. Rows may come in any order, since spreadsheets sort them.
 */
final class MarkedTable {
  /** Takes a row of the table itself. */
  interface RowReader {
    void add(Row row) throws FileFormatException;
  }

  /** A row of a term is shorter than this, but for its notes. */
  private static final int LONG_ROW = 128;

  /** So much text beyond that shows a file of prose, which need not be read to its end. */
  private static final long MOST_NOTES = 32 << 20;

  final SettingRows settings;
  final SortedMap<String, String> provenance = new TreeMap<>();

  /** The rows that were read, of every kind. */
  final List<Row> rows = new ArrayList<>();

  /** The values of the rows {@link Syntax#SAVED_ROWS}, the one setting that may be repeated. */
  final List<String> savedRows = new ArrayList<>();

  private final String file;
  private final String marker;
  private final int version;

  /** The cells that each kind of setting fills, its name included. Any further ones are a note. */
  private final Map<String, Integer> widths = new HashMap<>();

  /** Takes the name of the row that states the version, and the highest that can be read. */
  MarkedTable(String file, String marker, int version) {
    this.file = file;
    this.marker = marker;
    this.version = version;
    settings = new SettingRows(file);
    expect(marker, 2);
    expect(Syntax.LANGUAGE, 2);
    expect(Syntax.MADE, 3);
    expect(Syntax.END, 1);
  }

  /** Makes a setting known that fills up to so many cells. */
  void expect(String name, int width) {
    widths.put(name, width);
  }

  /** Reads up to a row with one of the markers, and returns its separator; empty if none has. */
  static OptionalInt separator(TextInput input, String... markers) throws IOException {
    long prose = 0;
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String bare = line.indexOf('#') >= 0 ? line.replace("\"", "") : "";
      for (String marker : markers) {
        if (bare.regionMatches(true, bare.indexOf('#'), marker, 0, marker.length())) {
          String rest = bare.substring(bare.indexOf('#') + marker.length()).replace(" ", "");
          if (!rest.isEmpty() && Table.SEPARATORS.indexOf(rest.charAt(0)) >= 0) {
            return OptionalInt.of(rest.charAt(0));
          }
        }
      }
      prose += line.length() - LONG_ROW;
      if (input.line() > 2L * Syntax.MAX_ROWS || prose > MOST_NOTES) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Reads all rows, and files the settings. */
  void read(TextInput input, char separator) throws IOException {
    HeldRows held = new HeldRows(input, new Table(input, separator));
    for (Row row = held.next(); row != null; row = held.next()) {
      fileIfSetting(row);
      rows.add(row);
    }
  }

  void requireEnd(TextInput input) throws FileFormatException {
    if (!settings.has(Syntax.END)) {
      throw input.error(
          "the file is cut off: it has no "
              + Syntax.END
              + " row. Use a whole copy; if only that row was deleted, add it again");
    }
  }

  /** Returns the name of the setting that a row holds, or "". */
  private String settingName(Row row) {
    for (String cell : row.cells()) {
      if (!cell.isBlank()) {
        String name = cell.indexOf('#') >= 0 ? Cells.plain(cell) : "";
        return widths.containsKey(name) ? name : "";
      }
    }
    return "";
  }

  /** A column that is inserted in a spreadsheet puts an empty cell in every setting's row. */
  private static List<String> filledCells(Row row) {
    List<String> cells = new ArrayList<>();
    for (String cell : row.cells()) {
      if (!cell.isBlank()) {
        cells.add(cell);
      }
    }
    return cells;
  }

  void fileIfSetting(Row row) throws FileFormatException {
    String name = settingName(row);
    if (name.isEmpty()) {
      return;
    }
    Row filled = new Row(row.line(), filledCells(row), null);
    if (name.equals(Syntax.MADE)) {
      provenance.put(Syntax.unescapeText(filled.cell(1)), Syntax.unescapeText(filled.cell(2)));
      return;
    }
    int width = Math.min(widths.getOrDefault(name, 1), filled.width());
    String value = String.join(" ", filled.cells().subList(1, width));
    if (name.equals(Syntax.SAVED_ROWS)) {
      savedRows.add(value);
      return;
    }
    settings.put(name, row.line(), value);
    if (SettingRows.NUMBERS.contains(name) && !Double.isNaN(Cells.number(filled.cell(2)))) {
      throw settings.error(name, "expected one number after " + name + ", with a decimal point");
    }
    if (name.equals(marker)) {
      checkVersion(marker, marker.substring(1) + " format", version);
    }
  }

  void checkVersion(String name, String what, int known) throws FileFormatException {
    double stated = settings.number(name);
    if (stated < 1 || stated % 1 != 0) {
      throw settings.error(name, "expected a version after " + name + ", such as " + known);
    }
    if (stated > known) {
      throw settings.error(
          name,
          what
              + " version "
              + Syntax.number(stated)
              + " is unknown to this release, which reads up to version "
              + known
              + "; upgrade the library");
    }
  }

  /** Returns the first row that passes for the header, which has the columns that are named. */
  Row header(Predicate<List<String>> isHeader, String columns) throws FileFormatException {
    for (Row row : rows) {
      if (settingName(row).isEmpty() && isHeader.test(row.cells())) {
        return row;
      }
    }
    throw new FileFormatException(
        file,
        0,
        "the header row, with "
            + columns
            + ", is missing, or has another separator than the rows that begin with #");
  }

  /** Hands the table's rows to a reader, and the titles and the settings' notes to the notes. */
  void walk(Row header, NoteRows notes, Predicate<List<String>> hasValue, RowReader reader)
      throws FileFormatException {
    long titleEnd =
        settings.has(marker) ? Math.min(settings.row(marker).line(), header.line()) : header.line();
    for (Row row : rows) {
      String setting = settingName(row);
      if (!setting.isEmpty()) {
        filledCells(row).stream().skip(widths.getOrDefault(setting, 1)).forEach(notes::comment);
        notes.row(Notes.outside(setting));
      } else if (row.line() == header.line()) {
        notes.row(Notes.outside(Syntax.TERM));
      } else if (row.line() < titleEnd && !hasValue.test(row.cells())) {
        notes.comment(row);
      } else {
        reader.add(row);
      }
    }
  }
}
