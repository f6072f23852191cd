package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a lexicon file. Rows may come in any order, since spreadsheets sort them. */
public final class LexiconReader {
  private static final String[] MARKERS = {Syntax.FORMAT, Syntax.TEXT_RULES};

  private final String file;
  private final SettingRows settings;
  private final SortedMap<String, String> provenance = new TreeMap<>();

  /** The cells that each kind of setting fills, its name included. Any further ones are a note. */
  private final Map<String, Integer> widths = new HashMap<>();

  LexiconReader(String file) {
    this.file = file;
    settings = new SettingRows(file);
    for (String name :
        List.of(Syntax.FORMAT, Syntax.TEXT_RULES, Syntax.LANGUAGE, Syntax.FORMULA, Syntax.RECORD)) {
      widths.put(name, 2);
    }
    for (String name : SettingRows.NUMBERS) {
      widths.put(name, 2);
    }
    for (WordList list : WordList.values()) {
      widths.put(SettingRows.name(list), Integer.MAX_VALUE);
    }
    widths.put(Syntax.MADE, 3);
    widths.put(Syntax.END, 1);
  }

  /**
   * Reads up to the row that marks a lexicon file, and returns its separator; empty if none does.
   */
  public static OptionalInt separator(TextInput input) throws IOException {
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String bare = line.indexOf('#') >= 0 ? line.replace("\"", "") : "";
      // Either row will do, so that a file which has lost one is not taken for a plain list.
      for (String marker : MARKERS) {
        if (bare.regionMatches(true, bare.indexOf('#'), marker, 0, marker.length())) {
          String rest = bare.substring(bare.indexOf('#') + marker.length()).replace(" ", "");
          if (!rest.isEmpty() && Table.SEPARATORS.indexOf(rest.charAt(0)) >= 0) {
            return OptionalInt.of(rest.charAt(0));
          }
        }
      }
      if (input.line() > 2L * Syntax.MAX_ROWS) {
        break;
      }
    }
    return OptionalInt.empty();
  }

  /** Reads a whole file, whose separator is known. */
  public static Contents read(TextInput input, char separator) throws IOException {
    LexiconReader reader = new LexiconReader(input.name());
    List<Row> rows = new ArrayList<>();
    HeldRows held = new HeldRows(input, new Table(input, separator));
    for (Row row = held.next(); row != null; row = held.next()) {
      reader.fileIfSetting(row);
      rows.add(row);
    }
    if (!reader.settings.has(Syntax.END)) {
      throw input.error(
          "the file is cut off: it has no "
              + Syntax.END
              + " row. Use a whole copy; if only that row was deleted, add it again");
    }
    return reader.contents(rows, separator);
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
    settings.put(name, row.line(), String.join(" ", filled.cells().subList(1, width)));
    if (SettingRows.NUMBERS.contains(name) && !Double.isNaN(Cells.number(filled.cell(2)))) {
      throw settings.error(name, "expected one number after " + name + ", with a decimal point");
    }
    if (name.equals(Syntax.FORMAT)) {
      checkVersion(Syntax.FORMAT, "lexicon format", Syntax.VERSION);
    }
  }

  /** Returns entries that need no checks, with the settings that were filed. */
  Contents contents(List<Entry> entries) throws FileFormatException {
    return new Contents(
        settings.rules(),
        settings.formula(),
        provenance,
        Terms.sorted(entries),
        List.of(),
        Edits.NONE);
  }

  private Contents contents(List<Row> rows, char separator) throws IOException {
    checkVersion(Syntax.TEXT_RULES, "text rules", TextRules.VERSION);
    TextRules rules = settings.rules();
    Row header = header(rows);
    EntryColumns columns = new EntryColumns(header.cells());
    columns.findRounding(rows);
    NoteRows notes = new NoteRows(separator);
    TermRows terms = new TermRows(file, columns, rules, notes);
    long titleEnd = Math.min(settings.row(Syntax.FORMAT).line(), header.line());
    for (Row row : rows) {
      String setting = settingName(row);
      if (!setting.isEmpty()) {
        filledCells(row).stream().skip(widths.getOrDefault(setting, 1)).forEach(notes::comment);
        notes.row(Notes.outside(setting));
      } else if (row.line() == header.line()) {
        notes.row(Notes.outside(Syntax.TERM));
      } else if (row.line() < titleEnd && !columns.hasValue(row.cells())) {
        notes.comment(row);
      } else {
        terms.add(row, separator);
      }
    }
    List<Entry> entries = terms.entries();
    Originals originals = originals();
    originals.restore(settings, Math.min(columns.polarityDecimals(), decimalsOfVersion()));
    Formula formula = settings.formula();
    Map<String, String> edited =
        lostItsRecord() ? Map.of() : originals.edited(settings, SettingRows.values(rules, formula));
    RowSums sums = new RowSums(entries, terms.removed());
    Set<Edit> untraced =
        sums.untraced(originals, !SettingRows.NUMBERS.containsAll(edited.keySet()));
    if (lostItsRecord()) {
      untraced.add(Edit.untraced("any changed setting (without the row #original, none is kept)"));
    }
    if (!columns.hasOriginals()) {
      untraced.add(
          Edit.untraced("any changed polarity (without the column \"original\", none is a pin)"));
    }
    Edits edits = new Edits(notes.notes(), edited, untraced, sums.correctedByHand(originals));
    return new Contents(rules, formula, provenance, entries, terms.removed(), edits);
  }

  private Row header(List<Row> rows) throws FileFormatException {
    for (Row row : rows) {
      if (settingName(row).isEmpty() && EntryColumns.isHeader(row.cells())) {
        return row;
      }
    }
    throw new FileFormatException(
        file,
        0,
        "the header row, with \"term\" and \"polarity\", is missing, or has another separator than the rows that begin with #");
  }

  private Originals originals() throws IOException {
    if (settings.has(Syntax.RECORD)) {
      return new Originals(settings.value(Syntax.RECORD));
    }
    return lostItsRecord() ? new Originals("") : Originals.ofFormatOne(settings, provenance);
  }

  private boolean lostItsRecord() throws FileFormatException {
    return !settings.has(Syntax.RECORD) && settings.number(Syntax.FORMAT) > 1;
  }

  /** The version stands in the settings' column, so "2.00" shows how that was formatted. */
  private int decimalsOfVersion() throws FileFormatException {
    String version = settings.value(Syntax.FORMAT).replace(',', '.');
    return version.contains(".") ? version.length() - version.indexOf('.') - 1 : Rounding.NONE;
  }

  private void checkVersion(String name, String what, int known) throws FileFormatException {
    double version = settings.number(name);
    if (version < 1 || version % 1 != 0) {
      throw settings.error(name, "expected a version after " + name + ", such as " + known);
    }
    if (version > known) {
      throw settings.error(
          name,
          what
              + " version "
              + Syntax.number(version)
              + " is unknown to this release, which reads up to version "
              + known
              + "; upgrade the library");
    }
  }
}
