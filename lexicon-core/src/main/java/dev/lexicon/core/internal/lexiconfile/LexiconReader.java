package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Reads a lexicon file. */
public final class LexiconReader {
  private final String file;
  private final MarkedTable table;
  private final SettingRows settings;

  LexiconReader(String file) {
    this.file = file;
    table = new MarkedTable(file, Syntax.FORMAT, Syntax.VERSION);
    settings = table.settings;
    for (String name :
        List.of(Syntax.TEXT_RULES, Syntax.FORMULA, Syntax.RECORD, AspectFile.MARKER)) {
      table.expect(name, 2);
    }
    for (String name : SettingRows.NUMBERS) {
      table.expect(name, 2);
    }
    for (WordList list : WordList.values()) {
      table.expect(SettingRows.name(list), Integer.MAX_VALUE);
    }
  }

  /**
   * Reads up to the row that marks a lexicon file, and returns its separator; empty if none does.
   */
  public static OptionalInt separator(TextInput input) throws IOException {
    // Either row will do, so that a file which has lost one is not taken for a plain list.
    return MarkedTable.separator(input, Syntax.FORMAT, Syntax.TEXT_RULES, AspectFile.MARKER);
  }

  /** Reads a whole file, whose separator is known. */
  public static Contents read(TextInput input, char separator) throws IOException {
    LexiconReader reader = new LexiconReader(input.name());
    reader.table.read(input, separator);
    if (reader.settings.has(AspectFile.MARKER)) {
      throw reader.settings.error(
          AspectFile.MARKER, "this is an aspects file; open it with Aspects.read");
    }
    reader.table.requireEnd(input);
    return reader.contents(separator);
  }

  void fileIfSetting(Row row) throws FileFormatException {
    table.fileIfSetting(row);
  }

  /** Returns entries that need no checks, with the settings that were filed. */
  Contents contents(List<Entry> entries) throws FileFormatException {
    return new Contents(
        settings.rules(),
        settings.formula(),
        table.provenance,
        Terms.sorted(entries),
        List.of(),
        Edits.NONE);
  }

  private Contents contents(char separator) throws IOException {
    table.checkVersion(Syntax.TEXT_RULES, "text rules", TextRules.VERSION);
    TextRules rules = settings.rules();
    Row header = table.header(EntryColumns::isHeader, "\"term\" and \"polarity\"");
    EntryColumns columns = new EntryColumns(header.cells());
    columns.findRounding(table.rows);
    NoteRows notes = new NoteRows(separator);
    TermRows terms = new TermRows(file, columns, rules, notes);
    table.checkVersion(Syntax.FORMAT, "lexicon format", Syntax.VERSION);
    table.walk(header, notes, columns::hasValue, row -> terms.add(row, separator));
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
    return new Contents(rules, formula, table.provenance, entries, terms.removed(), edits);
  }

  private Originals originals() throws IOException {
    if (settings.has(Syntax.RECORD)) {
      return new Originals(settings.value(Syntax.RECORD));
    }
    return lostItsRecord() ? new Originals("") : Originals.ofFormatOne(settings, table.provenance);
  }

  private boolean lostItsRecord() throws FileFormatException {
    return !settings.has(Syntax.RECORD) && settings.number(Syntax.FORMAT) > 1;
  }

  /** The version stands in the settings' column, so "2.00" shows how that was formatted. */
  private int decimalsOfVersion() throws FileFormatException {
    String version = settings.value(Syntax.FORMAT).replace(',', '.');
    return version.contains(".") ? version.length() - version.indexOf('.') - 1 : Rounding.NONE;
  }
}
