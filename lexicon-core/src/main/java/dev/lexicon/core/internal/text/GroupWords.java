package dev.lexicon.core.internal.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The built-in names, places and words for groups of people. They are many and only learners need
 * them, so they have resources of their own, which a first score does not wait for.
 */
public final class GroupWords {
  private static final Map<String, Set<String>> LOADED = new ConcurrentHashMap<>();

  private static final Pattern ACCENT = Pattern.compile("\\p{M}");

  /** People leave out accents, but a word this short may then be another: "él" and "el". */
  private static final int SHORT_WORD = 5;

  private GroupWords() {}

  /** Returns a language's words in normal form; none if it has no lists. */
  public static Set<String> of(String language) {
    return LanguageData.LANGUAGES.contains(language)
        ? LOADED.computeIfAbsent(language, same -> load("people", "shared", language))
        : Set.of();
  }

  /** Returns the given names and surnames that every language's words include. */
  public static Set<String> people() {
    return LOADED.computeIfAbsent("people", same -> load("people"));
  }

  /** A section's heading lists the endings that each of its stems takes; {@code -} is none. */
  private static Set<String> load(String... files) {
    Tokenizer folder = new Tokenizer(Locale.ROOT, Map.of());
    Set<String> words = new LinkedHashSet<>();
    for (String name : files) {
      List<String> endings = new ArrayList<>();
      for (String line : LanguageData.lines(GroupWords.class, "groups-" + name + ".txt")) {
        if (line.startsWith("[")) {
          endings = LanguageData.split(line.substring(1, line.indexOf(']')));
        } else if (!line.startsWith("# ")) {
          for (String stem : LanguageData.split(line)) {
            for (String ending : endings) {
              String word = folder.fold(ending.equals("-") ? stem : stem + ending);
              words.add(word);
              words.add(word.length() > SHORT_WORD ? withoutAccents(word) : word);
            }
          }
        }
      }
    }
    return Collections.unmodifiableSet(words);
  }

  private static String withoutAccents(String word) {
    return ACCENT.matcher(Normalizer.normalize(word, Normalizer.Form.NFD)).replaceAll("");
  }
}
