package dev.lexicon.core.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The word lists that ship with the library, one resource a language. */
public final class LanguageData {
  /** The languages that have lists. */
  public static final List<String> LANGUAGES =
      List.of("en", "es", "fr", "de", "it", "pt", "nl", "zh");

  private LanguageData() {}

  /** Returns a language's lists by name, with those that all languages share. */
  public static Map<String, List<String>> lists(String language) {
    Map<String, List<String>> lists = new HashMap<>();
    read("shared.txt", lists);
    if (LANGUAGES.contains(language)) {
      read(language + ".txt", lists);
    }
    return lists;
  }

  /** Returns the lists by which a language's aspects are found and scored; none for another. */
  public static Map<String, List<String>> aspectLists(String language) {
    Map<String, List<String>> lists = new HashMap<>();
    if (LANGUAGES.contains(language)) {
      read("aspects-" + language + ".txt", lists);
    }
    return lists;
  }

  private static void read(String resource, Map<String, List<String>> lists) {
    List<String> current = new ArrayList<>();
    for (String line : lines(resource)) {
      if (line.startsWith("[")) {
        current = new ArrayList<>();
        lists.put(line.substring(1, line.indexOf(']')), current);
      } else if (!line.startsWith("# ")) {
        current.addAll(split(line));
      }
    }
  }

  static String[] lines(String resource) {
    try (InputStream in = LanguageData.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8).split("\n", -1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the two sides of items that are written {@code left=right}, in their order. */
  public static Map<String, String> pairs(Collection<String> items) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String item : items) {
      int equals = item.indexOf('=');
      if (equals < 1 || equals == item.length() - 1) {
        throw new IllegalArgumentException(
            "expected an item such as dont=don't or very=1.3, not \"" + item + "\"");
      }
      pairs.putIfAbsent(item.substring(0, equals), item.substring(equals + 1));
    }
    return pairs;
  }

  /** Splits a list written with spaces between its items and underscores within them. */
  public static List<String> split(String line) {
    List<String> items = new ArrayList<>();
    for (String item : line.split(" ", -1)) {
      if (!item.isBlank()) {
        items.add(item.strip().replace('_', ' '));
      }
    }
    return items;
  }
}
