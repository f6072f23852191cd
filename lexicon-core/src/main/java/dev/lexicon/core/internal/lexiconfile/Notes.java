package dev.lexicon.core.internal.lexiconfile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What people wrote in a table for each other: comments, and columns of their own. Each note
 * belongs to a row's key, so it follows its row when the table is sorted or made again.
 *
 * @param columns the own columns, from left to right
 * @param comments the comment lines above each row
 */
public record Notes(List<Column> columns, Map<String, List<String>> comments) {
  /** No notes. */
  public static final Notes NONE = new Notes(List.of(), Map.of());

  /** The most that a spreadsheet shows in a cell. */
  private static final int MAX_JOINED = 32_767;

  /** An own column, with its filled cells by key. The name may be empty. */
  public record Column(String name, Map<String, String> cells) {}

  /** Returns the key of a row that is not in the table, such as a setting's. No term is like it. */
  static String outside(String row) {
    return "\n" + row;
  }

  private static boolean isInTable(String key) {
    return !key.startsWith("\n");
  }

  /** Returns the keys of the table's rows that have a note. */
  Set<String> keys() {
    Set<String> keys = new HashSet<>(comments.keySet());
    keys.removeIf(key -> !isInTable(key));
    columns.forEach(column -> keys.addAll(column.cells().keySet()));
    return keys;
  }

  /** Returns the notes of both; where both fill a cell, {@code later} wins. */
  Notes and(Notes later) {
    List<Column> both = new ArrayList<>(columns);
    List<Column> unmatched = new ArrayList<>(later.columns);
    for (int i = 0; i < both.size(); i++) {
      Column own = both.get(i);
      int same = unmatched.stream().map(Column::name).toList().indexOf(own.name());
      if (same >= 0) {
        Map<String, String> cells = new LinkedHashMap<>(own.cells());
        cells.putAll(unmatched.remove(same).cells());
        both.set(i, new Column(own.name(), cells));
      }
    }
    both.addAll(unmatched);
    Map<String, List<String>> lines = new LinkedHashMap<>(comments);
    later.comments.forEach((key, more) -> lines.merge(key, more, Notes::joinLines));
    return new Notes(both, lines);
  }

  /** Returns these notes under other keys; those of keys that become one are joined. */
  Notes rekeyed(UnaryOperator<String> newKey) {
    Map<String, String> known = new HashMap<>();
    UnaryOperator<String> key = old -> isInTable(old) ? known.computeIfAbsent(old, newKey) : old;
    List<Column> moved = new ArrayList<>();
    for (Column column : columns) {
      Map<String, String> cells = new LinkedHashMap<>();
      column.cells().forEach((old, cell) -> cells.merge(key.apply(old), cell, Notes::joinCells));
      moved.add(new Column(column.name(), cells));
    }
    Map<String, List<String>> lines = new LinkedHashMap<>();
    comments.forEach((old, more) -> lines.merge(key.apply(old), more, Notes::joinLines));
    return new Notes(moved, lines);
  }

  static String joinCells(String first, String second) {
    // Joining all the rows of a term that is repeated without end would take quadratic time.
    return first.equals(second) || first.length() > MAX_JOINED ? first : first + "; " + second;
  }

  private static List<String> joinLines(List<String> first, Collection<String> second) {
    Set<String> present = Set.copyOf(first);
    List<String> lines = new ArrayList<>(first);
    second.stream().filter(line -> !present.contains(line)).forEach(lines::add);
    return lines;
  }
}
