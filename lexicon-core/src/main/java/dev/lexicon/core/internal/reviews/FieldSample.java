package dev.lexicon.core.internal.reviews;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The first records of a file, by which its fields are chosen. */
final class FieldSample {
  /** How many records are enough. */
  static final int RECORDS = 200;

  private final Map<String, List<@Nullable String>> columns = new LinkedHashMap<>();
  private int records;

  /** Starts the next record. */
  void next() {
    records++;
  }

  /** Sets a field of the current record. */
  void put(String name, String value) {
    List<@Nullable String> column = columns.computeIfAbsent(name, key -> new ArrayList<>());
    if (records <= RECORDS) {
      while (column.size() < records) {
        column.add(null);
      }
      column.set(records - 1, value);
    }
  }

  int records() {
    return records;
  }

  List<String> names() {
    return List.copyOf(columns.keySet());
  }

  /** Returns the names that match, the best first. */
  List<String> matching(FieldNames wanted) {
    return columns.keySet().stream()
        .filter(wanted::matches)
        .sorted(Comparator.comparingInt(wanted::rank))
        .toList();
  }

  /** Returns a field's value in each record; "" where it has none. */
  List<String> values(String name) {
    List<String> values = new ArrayList<>();
    for (int record = 0; record < Math.min(records, RECORDS); record++) {
      String value = value(name, record);
      values.add(value == null ? "" : value);
    }
    return values;
  }

  /** Returns whether any record has both fields, as those of two joined JSON files do not. */
  boolean meet(String one, String other) {
    for (int record = 0; record < Math.min(records, RECORDS); record++) {
      if (value(one, record) != null && value(other, record) != null) {
        return true;
      }
    }
    return false;
  }

  private @Nullable String value(String name, int record) {
    List<@Nullable String> column = columns.getOrDefault(name, List.of());
    return record < column.size() ? column.get(record) : null;
  }
}
