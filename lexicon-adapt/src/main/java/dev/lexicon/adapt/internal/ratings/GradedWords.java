package dev.lexicon.adapt.internal.ratings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a model-labelled list: on each line a grade, a tab, and terms with ", " between them. */
public final class GradedWords {
  private GradedWords() {}

  /** Returns each term's grade as it is written; none if there is no such resource. */
  public static Map<String, String> read(Class<?> owner, String resource) {
    Map<String, String> grades = new LinkedHashMap<>();
    try (InputStream in = owner.getResourceAsStream(resource)) {
      String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
      for (String line : text.split("\n", -1)) {
        int tab = line.indexOf('\t');
        for (String term : tab < 0 ? new String[0] : line.substring(tab + 1).split(", ", -1)) {
          grades.put(term, line.substring(0, tab));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return grades;
  }
}
