package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.files.Row;
import dev.lexicon.core.internal.files.Table;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a lexicon or corrections file into entries and removals. */
public final class TermRows {
  private final String file;
  private final EntryColumns columns;
  private final @Nullable TextRules rules;
  private final NoteRows notes;
  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final Set<String> removed = new TreeSet<>(Terms.ORDER);

  /** Without rules, terms are kept as they were written. */
  TermRows(String file, EntryColumns columns, @Nullable TextRules rules, NoteRows notes) {
    this.file = file;
    this.columns = columns;
    this.rules = rules;
    this.notes = notes;
    columns.nameOwnColumns(notes);
  }

  /**
   * Reads a corrections file: a term and a polarity or "remove" a row, with or without a header.
   */
  public static TermRows ofCorrections(TextInput input) throws IOException {
    EntryColumns bare = EntryColumns.ofCorrections(EntryColumns.TERM_THEN_POLARITY);
    Table table =
        Table.find(
            input,
            cells ->
                EntryColumns.isHeader(cells) || (bare.hasValue(cells) && !isComment(cells, bare))
                    ? 1
                    : 0);
    table = table == null ? new Table(input, '\t') : table;
    long skipped = input.line();
    NoteRows notes = new NoteRows(table.separator());
    input.start().lines().limit(skipped).forEach(line -> notes.comment(withoutEmptyCells(line)));
    HeldRows held = new HeldRows(input, table);
    Row row = held.next();
    for (;
        row != null
            && row.cell(0).startsWith("#")
            && !EntryColumns.isHeader(row.cells())
            && isComment(row.cells(), bare);
        row = held.next()) {
      notes.comment(row);
    }
    if (row == null) {
      throw input.error(
          "the file is empty; for no corrections, keep the header row term, polarity");
    }
    boolean hasHeader = EntryColumns.isHeader(row.cells());
    if (hasHeader) {
      notes.row(Notes.outside(Syntax.TERM));
    } else {
      refuseLostRows(input, skipped);
    }
    EntryColumns columns = hasHeader ? EntryColumns.ofCorrections(row.cells()) : bare;
    TermRows rows = new TermRows(input.name(), columns, null, notes);
    for (row = hasHeader ? held.next() : row; row != null; row = held.next()) {
      rows.add(row, table.separator());
    }
    return rows;
  }

  private static String withoutEmptyCells(String line) {
    int end = line.length();
    while (end > 0 && Table.SEPARATORS.contains(line.charAt(end - 1))) {
      end--;
    }
    return line.substring(0, end);
  }

  /** With no header, a first row that has a mistake in it would pass for a title. */
  private static void refuseLostRows(TextInput input, long skipped) throws IOException {
    TextInput start = input.sample();
    for (long line = 1; line <= skipped; line++) {
      String text = start.readLine();
      if (text != null
          && !text.startsWith("#")
          && text.codePoints().anyMatch(Character::isLetter)) {
        throw start.error(
            "expected a term, then a polarity or \"remove\"; below a title, add the header row"
                + " term, polarity");
      }
    }
  }

  private static boolean isComment(List<String> cells, EntryColumns columns) {
    String start = columns.start(cells);
    return start.startsWith("# ")
        || ((start.startsWith("#") || start.isEmpty()) && !columns.hasValue(cells));
  }

  void add(Row row, char separator) throws FileFormatException {
    List<String> cells = row.cells();
    if (isComment(cells, columns)) {
      notes.comment(row);
      return;
    }
    String first = columns.start(cells);
    try {
      if (first.length() > 1 && first.charAt(0) == '#' && Character.isLetter(first.charAt(1))) {
        throw new IllegalArgumentException(
            "this is no setting; mend its name, or write \"# \" to begin a comment, or \"\\#\" to begin a term");
      }
      if (separator == ',' && row.width() > columns.width()) {
        throw new IllegalArgumentException(
            "the row has more than "
                + columns.width()
                + " cells; between commas, write 0.5 and not 0,5, and name each column of your own in the header");
      }
      String term = columns.term(cells);
      if (!term.isEmpty() && term.chars().allMatch(c -> c == '?')) {
        throw new IllegalArgumentException(
            "the term was lost in a charset that lacks it; save as UTF-8, or delete the row");
      }
      String normal = Terms.checked(term, rules == null ? TextRules.english() : rules);
      String key = rules == null ? spellings.computeIfAbsent(normal, same -> term) : normal;
      notes.row(key);
      columns.ownCells(key, cells, notes);
      if (columns.removes(cells)) {
        removed.add(key);
      } else if (!columns.onlyNotes(cells)) {
        Entry entry = columns.entry(key, cells);
        if (entry.isOpinion()) {
          Terms.requirePinnable(normal);
        }
        put(entry);
      }
      Entry entry = removed.contains(key) ? entries.get(key) : null;
      if (entry != null && (entry.pinned() || rules == null)) {
        throw new IllegalArgumentException(
            "\"" + key + "\" is both removed and given a polarity; delete one of its rows");
      }
    } catch (IllegalArgumentException e) {
      throw new FileFormatException(file, row.line(), String.valueOf(e.getMessage()), e);
    }
  }

  /** A row added by hand beats the learned one that it repeats; other repeats must agree. */
  private void put(Entry entry) {
    Entry earlier = entries.put(entry.term(), entry);
    if (earlier == null) {
      return;
    }
    if (earlier.pinned() == entry.pinned() && earlier.polarity() != entry.polarity()) {
      throw new IllegalArgumentException(
          "\""
              + entry.term()
              + "\" already has the polarity "
              + earlier.polarity()
              + "; delete one of its rows");
    }
    if (earlier.pinned()) {
      entries.put(entry.term(), earlier);
    }
  }

  /** Returns the entries that no row removes, sorted. */
  public List<Entry> entries() {
    for (String term : removed) {
      entries.remove(term);
    }
    return Terms.sorted(entries.values());
  }

  /** Returns the comments and own columns. */
  public Edits edits() {
    return Edits.of(notes.notes());
  }

  /** Returns the removed terms, sorted. */
  public List<String> removed() {
    return List.copyOf(removed);
  }
}
