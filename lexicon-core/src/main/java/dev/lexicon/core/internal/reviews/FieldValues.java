package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A review's kept fields. Neither list may change, since many reviews share the names.
 *
 * @param values one for each name, stripped; "" where there is none
 */
public record FieldValues(List<String> names, List<String> values) {
  /** No fields. */
  public static final FieldValues NONE = new FieldValues(List.of(), List.of());

  /** Counted towards a review's length for each field, to bound the memory of many tiny ones. */
  static final int OVERHEAD = 16;

  /** Returns the index of a name, whatever its letter case and punctuation, or -1. */
  public static int indexOf(List<String> names, String name) {
    int exact = names.indexOf(name);
    String key = exact >= 0 ? "" : Cells.key(name);
    for (int i = 0; i < names.size() && !key.isEmpty(); i++) {
      if (Cells.key(names.get(i)).equals(key)) {
        return i;
      }
    }
    return exact;
  }

  /** Also strips no-break spaces, which would make two groups of one product. */
  static String stripped(String value) {
    int start = 0;
    int end = value.length();
    while (start < end && isSpace(value.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(value.charAt(end - 1))) {
      end--;
    }
    return value.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  /** Returns a field's value, or "". */
  public String get(String name) {
    int index = indexOf(names, name);
    return index < 0 ? "" : values.get(index);
  }

  /** Returns these fields with one added or replaced. */
  public FieldValues with(String name, String value) {
    List<String> newNames = new ArrayList<>(names);
    List<String> newValues = new ArrayList<>(values);
    int index = indexOf(names, name);
    if (index < 0) {
      newNames.add(name);
      newValues.add(stripped(value));
    } else {
      newValues.set(index, stripped(value));
    }
    return new FieldValues(newNames, newValues);
  }

  /** Returns the fields that have a value, in their order. */
  public Map<String, String> asMap() {
    Map<String, String> map = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      if (!values.get(i).isEmpty()) {
        map.put(names.get(i), values.get(i));
      }
    }
    return Collections.unmodifiableMap(map);
  }

  int length() {
    int length = 0;
    for (int i = 0; i < values.size(); i++) {
      length += values.get(i).length() + OVERHEAD;
    }
    return length;
  }
}
