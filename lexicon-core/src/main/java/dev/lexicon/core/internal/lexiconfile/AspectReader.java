package dev.lexicon.core.internal.lexiconfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.aspect.AspectRow.State;
import dev.lexicon.core.internal.aspect.AspectTable;
import dev.lexicon.core.internal.aspect.Grammar;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Reads an aspects file, or a bare table of aspects and terms. */
public final class AspectReader {
  private static final int MAX_BYTES = 16 << 20;

  private final String file;
  private final MarkedTable table;
  private final TextRules rules;
  private final Row header;
  private final AspectColumns columns;
  private final NoteRows notes;
  private final Map<String, AspectRow> rows = new LinkedHashMap<>();

  private AspectReader(String file, MarkedTable table, char separator) throws FileFormatException {
    this.file = file;
    this.table = table;
    rules =
        TextRules.of(table.settings.has(Syntax.LANGUAGE) ? table.settings.language() : Locale.ROOT);
    header = table.header(AspectColumns::isHeader, "\"aspect\" and \"term\"");
    columns = new AspectColumns(header.cells());
    notes = new NoteRows(separator);
  }

  /** Reads a file. */
  public static AspectFile read(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException(path + " is a folder; give the name of an aspects file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      return read(in, path.toString());
    }
  }

  /** Reads a stream to its end, and leaves it open. */
  public static AspectFile read(InputStream in, String name) throws IOException {
    return HeapShare.read(name, () -> readWhole(in, name));
  }

  private static AspectFile readWhole(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new FileFormatException(
          name, 0, "an aspects file may hold at most " + (MAX_BYTES >> 20) + " MB");
    }
    OptionalInt marked =
        MarkedTable.separator(open(bytes, name), AspectFile.MARKER, Syntax.SAVED_ROWS);
    Table bare =
        marked.isPresent()
            ? null
            : Table.find(open(bytes, name), cells -> AspectColumns.isHeader(cells) ? 1 : 0);
    if (marked.isEmpty() && bare == null) {
      throw new FileFormatException(
          name, 0, "expected an aspects file, or a table with the columns \"aspect\" and \"term\"");
    }
    char separator = bare != null ? bare.separator() : (char) marked.orElseThrow();
    MarkedTable table = new MarkedTable(name, AspectFile.MARKER, AspectFile.VERSION);
    table.expect(Syntax.SAVED_ROWS, 2);
    Grammar.LISTS.forEach(list -> table.expect("#" + list, Integer.MAX_VALUE));
    TextInput input = open(bytes, name);
    table.read(input, separator);
    if (marked.isPresent()) {
      table.requireEnd(input);
    }
    return new AspectReader(name, table, separator).contents(separator);
  }

  private static TextInput open(byte[] bytes, String name) throws IOException {
    return TextInput.open(new ByteArrayInputStream(bytes), name, UTF_8);
  }

  private AspectFile contents(char separator) throws FileFormatException {
    columns.findRounding(table.rows);
    columns.nameOwnColumns(notes);
    table.walk(header, notes, columns::hasValue, row -> add(row, separator));
    compareWithSavedRows();
    Map<String, List<String>> lists = new HashMap<>();
    for (String list : Grammar.LISTS) {
      if (table.settings.has("#" + list)) {
        String words = Syntax.unescapeText(table.settings.value("#" + list));
        lists.put(list, LanguageData.split(words.toLowerCase(rules.language())));
      }
    }
    return new AspectFile(
        new AspectTable(rules.language(), lists, table.provenance, List.copyOf(rows.values())),
        Edits.of(notes.notes()));
  }

  private void add(Row row, char separator) throws FileFormatException {
    if (columns.isComment(row.cells())
        || (row.line() < header.line() && !columns.hasWords(row.cells()))) {
      notes.comment(row);
      return;
    }
    try {
      if (separator == ',' && row.width() > header.cells().size()) {
        throw new IllegalArgumentException(
            "the row has more cells than the header; between commas, write 0.5 and not 0,5, and give each term a row of its own");
      }
      for (AspectRow typed : columns.rows(row.cells())) {
        AspectRow own = typed.normalised(rules);
        notes.row(own.key());
        // A row with a note stays as it is, or the next discovery could drop the note with it.
        put(columns.ownCells(own.key(), row.cells(), notes) ? own.edited() : own);
      }
    } catch (IllegalArgumentException e) {
      throw new FileFormatException(file, row.line(), String.valueOf(e.getMessage()), e);
    }
  }

  /** A row added by hand beats the learned one that it repeats; other repeats must agree. */
  private void put(AspectRow row) {
    AspectRow earlier = rows.putIfAbsent(row.key(), row);
    if (earlier == null || (row.state() == State.LEARNED && earlier.state() != State.LEARNED)) {
      return;
    }
    if (earlier.state() == State.LEARNED && row.state() != State.LEARNED) {
      rows.put(row.key(), row.withMentions(earlier.mentions()));
    } else if (!AspectColumns.value(earlier).equalsIgnoreCase(AspectColumns.value(row))) {
      throw new IllegalArgumentException(
          "\""
              + row.key().strip().replace('\t', ' ')
              + "\" already has a row that says otherwise; delete one of them");
    }
  }

  /** A saved row that is gone was removed, and one that was not saved as it is now was edited. */
  private void compareWithSavedRows() throws FileFormatException {
    Map<String, AspectRow> saved = new HashMap<>();
    Set<String> keys = new HashSet<>();
    for (String line : table.savedRows) {
      for (String key : Syntax.unescapeText(line).strip().split(" +", -1)) {
        keys.add(key);
        try {
          AspectRow removal = AspectFile.removal(key).normalised(rules);
          saved.put(removal.key(), removal);
        } catch (IllegalArgumentException e) {
          throw new FileFormatException(
              file, 0, "a row " + Syntax.SAVED_ROWS + " is damaged; delete all such rows", e);
        }
      }
    }
    saved.remove(AspectRow.key("", ""));
    if (!saved.isEmpty()) {
      rows.replaceAll((key, row) -> keys.contains(AspectFile.savedKey(row)) ? row : row.edited());
    }
    saved.forEach(rows::putIfAbsent);
  }
}
