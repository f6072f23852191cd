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
    Map<String, List<String>> lists = read(LanguageData.class, "shared.txt");
    if (LANGUAGES.contains(language)) {
      lists.putAll(read(LanguageData.class, language + ".txt"));
    }
    return lists;
  }

  /** Returns the lists by which a language's aspects are found and scored; none for another. */
  public static Map<String, List<String>> aspectLists(String language) {
    return LANGUAGES.contains(language)
        ? read(LanguageData.class, "aspects-" + language + ".txt")
        : new HashMap<>();
  }

  /**
   * Returns the lists of a resource beside a class, by name; one before any name has the name "".
   */
  public static Map<String, List<String>> read(Class<?> owner, String resource) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    String name = "";
    for (String line : lines(owner, resource)) {
      if (line.startsWith("[")) {
        name = line.substring(1, line.indexOf(']'));
      } else if (!line.startsWith("# ") && !line.isEmpty()) {
        lists.putIfAbsent(name, new ArrayList<>());
        lists.get(name).addAll(split(line));
      }
    }
    return lists;
  }

  static String[] lines(Class<?> owner, String resource) {
    try (InputStream in = owner.getResourceAsStream(resource)) {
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
