package dev.lexicon.core.internal.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.text.LanguageData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a model-labelled list. Each line has a key, a tab, and items with ", " between them.
 *
 * <pre>
 * {o}       o|a|os|as              names a set of endings
 * variants  é=e, ó=o               each term is also listed with these characters replaced
 * except    sale, schon            forms that are other words, and are never generated
 * 0.7       buen{o}, vale{|n} oro  terms of that grade; braces hold alternatives or a set's name
 * </pre>
 *
 * <p>A term that is written out beats one from braces, and that beats a variant.
 */
public final class GradedWords {
  private final Map<String, String> sets = new HashMap<>();
  private final Map<String, String> variants = new HashMap<>();
  private final Set<String> excepted = new HashSet<>();
  private final Map<String, String> written = new LinkedHashMap<>();
  private final Map<String, String> generated = new LinkedHashMap<>();

  private GradedWords() {}

  /** Returns each term's grade as it is written, and closes the stream; none for a null one. */
  public static Map<String, String> read(@Nullable InputStream list) {
    try (list) {
      GradedWords words = new GradedWords();
      for (String line :
          (list == null ? "" : new String(list.readAllBytes(), UTF_8)).split("\n", -1)) {
        int tab = line.indexOf('\t');
        if (tab > 0) {
          words.add(line.substring(0, tab), line.substring(tab + 1));
        }
      }
      return words.grades();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(String key, String items) {
    List<String> terms = List.of(items.split(", ", -1));
    if (key.startsWith("{")) {
      sets.put(key.substring(1, key.length() - 1), items);
    } else if (key.equals("variants")) {
      variants.putAll(LanguageData.pairs(terms));
    } else if (key.equals("except")) {
      excepted.addAll(terms);
    } else {
      for (String term : terms) {
        if (term.indexOf('}') < 0) {
          written.put(term, key);
        } else {
          expand(term, key);
        }
      }
    }
  }

  private void expand(String term, String grade) {
    int open = term.indexOf('{');
    if (open < 0) {
      generated.putIfAbsent(term, grade);
      return;
    }
    int close = term.indexOf('}', open);
    String inside = term.substring(open + 1, close);
    String choices = sets.getOrDefault(inside, inside);
    if (choices.indexOf('|') < 0) {
      throw new IllegalArgumentException("no set is named {" + inside + "}, in " + term);
    }
    for (String choice : choices.split("\\|", -1)) {
      expand(term.substring(0, open) + choice + term.substring(close + 1), grade);
    }
  }

  private Map<String, String> grades() {
    Map<String, String> grades = new LinkedHashMap<>(written);
    generated.forEach((term, grade) -> offer(grades, term, grade));
    if (!variants.isEmpty()) {
      new ArrayList<>(grades.entrySet())
          .forEach(row -> offer(grades, variant(row.getKey()), row.getValue()));
    }
    return grades;
  }

  private void offer(Map<String, String> grades, String term, String grade) {
    if (!excepted.contains(term)) {
      grades.putIfAbsent(term, grade);
    }
  }

  private String variant(String term) {
    StringBuilder variant = new StringBuilder();
    for (int i = 0; i < term.length(); i++) {
      char c = term.charAt(i);
      String other = c < 128 ? null : variants.get(String.valueOf(c));
      variant.append(other == null ? c : other);
    }
    return variant.toString();
  }
}
