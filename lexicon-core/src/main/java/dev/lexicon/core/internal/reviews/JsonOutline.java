package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the start of a JSON file shows.
 *
 * @param names the keys of the first reviews
 * @param wrapper the key of the array that holds the reviews, as in {"reviews": [...]}, if any
 * @param lines whether there is an object a line
 */
record JsonOutline(List<String> names, @Nullable String wrapper, boolean lines) {
  /** A few records are enough, and a cold JVM parses slowly. */
  private static final int SAMPLE = 16_000;

  static JsonOutline of(String start, JsonFactory factory, FieldNames textNames)
      throws IOException {
    Set<String> names = new LinkedHashSet<>();
    Map<String, Set<String>> namesInArrays = new LinkedHashMap<>();
    boolean text = false;
    try (JsonParser parser =
        factory.createParser(start.substring(0, Math.min(start.length(), SAMPLE)))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          String name = parser.currentName();
          names.add(name);
          if (parser.nextToken() == JsonToken.START_ARRAY) {
            addElementNames(
                parser, namesInArrays.computeIfAbsent(name, k -> new LinkedHashSet<>()));
          } else {
            text |= textNames.rank(name) != FieldNames.NO_MATCH;
            parser.skipChildren();
          }
        }
      }
    } catch (JsonProcessingException e) {
      // The sample ends in mid-record. A real fault is met again by the reader.
    }
    for (Map.Entry<String, Set<String>> array : namesInArrays.entrySet()) {
      List<String> inner = new ArrayList<>(array.getValue());
      if (!text && textNames.best(inner) >= 0) {
        return new JsonOutline(inner, array.getKey(), false);
      }
    }
    return new JsonOutline(new ArrayList<>(names), null, hasObjectALine(start.stripLeading()));
  }

  private static void addElementNames(JsonParser parser, Set<String> names) throws IOException {
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      if (token == JsonToken.FIELD_NAME) {
        names.add(parser.currentName());
        parser.nextToken();
        parser.skipChildren();
      } else if (token == JsonToken.START_ARRAY) {
        parser.skipChildren();
      }
    }
  }

  /** Judges by the first two lines, in case one is broken. */
  private static boolean hasObjectALine(String start) {
    String first = start.lines().findFirst().orElse("").strip();
    String rest = start.substring(first.length()).stripLeading();
    return !first.startsWith("[")
        && !first.equals("{")
        && (first.endsWith("}") || rest.isEmpty() || rest.startsWith("{"));
  }
}
