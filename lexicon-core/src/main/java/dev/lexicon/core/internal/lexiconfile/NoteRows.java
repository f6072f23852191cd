package dev.lexicon.core.internal.lexiconfile;

import dev.lexicon.core.internal.files.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Gathers a file's {@link Notes}, as its rows go by from top to bottom. */
final class NoteRows {
  private final char separator;
  private final SortedMap<Integer, Notes.Column> columns = new TreeMap<>();
  private final Map<String, List<String>> comments = new LinkedHashMap<>();
  private final List<String> waiting = new ArrayList<>();

  NoteRows(char separator) {
    this.separator = separator;
  }

  /** Keeps a comment or a title, for the next row that is neither. */
  void comment(Row row) {
    // In a comment, commas and semicolons are more often punctuation than the ends of cells.
    comment(String.join(String.valueOf(separator), filled(row.cells().subList(0, row.width()))));
  }

  void comment(String text) {
    for (String line : text.lines().map(String::strip).toList()) {
      // Only "# " keeps a line from passing for a setting or a term, wherever it is put.
      boolean marked = line.startsWith("# ") || line.matches("#(?:#[^\t]*+)?");
      if (!line.isEmpty()) {
        waiting.add(marked ? line : "# " + line.substring(line.startsWith("#") ? 1 : 0));
      }
    }
  }

  private static List<String> filled(List<String> cells) {
    return cells.stream().dropWhile(String::isBlank).toList();
  }

  /** Gives the comments above it to a row. */
  void row(String key) {
    if (!waiting.isEmpty()) {
      comments.computeIfAbsent(key, first -> new ArrayList<>()).addAll(waiting);
      waiting.clear();
    }
  }

  /** Returns the cells of the own column at this place, which is kept even if they stay empty. */
  Map<String, String> column(int place, String name) {
    return columns
        .computeIfAbsent(place, first -> new Notes.Column(oneLine(name), new LinkedHashMap<>()))
        .cells();
  }

  private static String oneLine(String name) {
    return String.join(" ", name.strip().lines().toList());
  }

  void cell(int place, String name, String key, String text) {
    if (text.isBlank()) {
      return;
    }
    // With tabs in it, a cell's later line could pass for a row.
    String cell = text.lines().count() > 1 ? text.replace('\t', ' ') : text;
    column(place, name).merge(key, cell, Notes::joinCells);
  }

  Notes notes() {
    row(Notes.outside(Syntax.END));
    return new Notes(List.copyOf(columns.values()), comments);
  }
}
