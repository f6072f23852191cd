package dev.lexicon.core.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The word lists that ship with the library, one resource a language. */
public final class LanguageData {
  /** The languages that have lists. */
  public static final List<String> LANGUAGES =
      List.of("en", "es", "fr", "de", "it", "pt", "nl", "zh");

  private LanguageData() {}

  /** Returns a language's lists by name; none for a language that has no resource. */
  public static Map<String, List<String>> lists(String language) {
    Map<String, List<String>> lists = new HashMap<>();
    if (!LANGUAGES.contains(language)) {
      return lists;
    }
    try (InputStream in = LanguageData.class.getResourceAsStream(language + ".txt")) {
      List<String> current = new ArrayList<>();
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
        if (line.startsWith("[")) {
          current = new ArrayList<>();
          lists.put(line.substring(1, line.indexOf(']')), current);
        } else if (!line.isBlank() && !line.startsWith("#")) {
          current.addAll(split(line));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return lists;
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
