package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where the start of a JSON file shows its reviews to be. An array's path is the keys that lead to
 * it, with dots between them; the file's own objects have the path "".
 */
final class JsonOutline {
  /** As a path: every array of objects. */
  static final String EVERY_ARRAY = "*";

  /** A few records are enough, and a cold JVM parses slowly. */
  private static final int SAMPLE_CHARACTERS = 16_000;

  /** The paths of the arrays that hold the reviews; none if the file's own objects are reviews. */
  final Set<String> arrays = new LinkedHashSet<>();

  /** The caller's options, with the fields named from inside a review. */
  final ReadOptions options;

  /** Whether the caller chose the arrays. */
  final boolean stated;

  private final Map<String, FieldSample> samples = new LinkedHashMap<>();
  private final Set<String> arraysOfStrings = new HashSet<>();
  private final FieldNames textNames;
  private final FieldNames ratingNames;
  private final String start;
  private boolean enough;
  private boolean cutOff;

  JsonOutline(String start, JsonFactory factory, String file, ReadOptions given)
      throws IOException {
    this.start = start;
    textNames = FieldNames.text(given);
    ratingNames = FieldNames.rating(given);
    samples.put("", new FieldSample());
    try (JsonParser parser = factory.createParser(start)) {
      readElements(parser, "");
    } catch (JsonProcessingException e) {
      cutOff = true; // The sample ends in mid-record. A real fault is met again by the reader.
    }
    List<String> texts = given.textFields().stream().map(this::insideArray).distinct().toList();
    stated = !arrays.isEmpty();
    if (!stated) {
      findArray(file);
    }
    String rating = given.ratingField();
    options = given.withFields(texts, rating == null ? null : withoutArray(rating));
  }

  /** Reads values up to the end of an array, or of the sample. */
  private void readElements(JsonParser parser, String path) throws IOException {
    JsonToken token;
    while (!enough && (token = parser.nextToken()) != null && token != JsonToken.END_ARRAY) {
      if (token == JsonToken.START_OBJECT) {
        FieldSample sample = sampleOf(path);
        enough =
            parser.currentLocation().getCharOffset() > SAMPLE_CHARACTERS
                && sample.records() > 0
                && (path.isEmpty() || textNames.best(sample.names()) >= 0);
        if (!enough) {
          sample.next();
          readObject(parser, path, "");
        }
      } else if (token == JsonToken.START_ARRAY) {
        readElements(parser, path);
      } else if (token == JsonToken.VALUE_STRING) {
        arraysOfStrings.add(path);
      }
    }
  }

  private void readObject(JsonParser parser, String path, String prefix) throws IOException {
    while (!enough && parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = prefix + parser.currentName();
      boolean kept = prefix.isEmpty() || textNames.endsIn(name) || ratingNames.endsIn(name);
      if (kept) {
        sampleOf(path).put(name, ""); // The name counts even if its value is cut off.
      }
      JsonToken token = parser.nextToken();
      if (token == JsonToken.START_OBJECT) {
        readObject(parser, path, name + ".");
      } else if (token == JsonToken.START_ARRAY) {
        readElements(parser, path.isEmpty() ? name : path + "." + name);
      } else if (kept && token != JsonToken.VALUE_NULL) {
        sampleOf(path).put(name, parser.getText());
      }
    }
  }

  private FieldSample sampleOf(String path) {
    return samples.computeIfAbsent(path, key -> new FieldSample());
  }

  /** Takes "reviews.text" for the field "text" in the array "reviews", if that is what it is. */
  private String insideArray(String field) {
    int dot = field.lastIndexOf('.');
    if (dot < 0 || samples.values().stream().anyMatch(s -> hasKey(s, field))) {
      return field;
    }
    for (int end = dot; end > 0; end = field.lastIndexOf('.', end - 1)) {
      if (field.substring(0, end).equals(EVERY_ARRAY)
          || samples.containsKey(field.substring(0, end))) {
        arrays.add(field.substring(0, end));
        return field.substring(end + 1);
      }
    }
    if (sampleOf("").records() > 1) {
      return field;
    }
    arrays.add(field.substring(0, dot)); // One long object, with the array beyond the sample.
    return field.substring(dot + 1);
  }

  private static boolean hasKey(FieldSample sample, String field) {
    return sample.names().stream().anyMatch(name -> Cells.key(name).equals(Cells.key(field)))
        && !field.startsWith(EVERY_ARRAY);
  }

  /** Returns a field's name as it is inside a review. */
  String withoutArray(String field) {
    for (String array : arrays) {
      if (field.startsWith(array + ".")) {
        return field.substring(array.length() + 1);
      }
    }
    return field;
  }

  private void findArray(String file) throws FileFormatException {
    List<String> paths = new ArrayList<>(samples.keySet());
    paths.removeIf(path -> !holdsText(path));
    if (paths.isEmpty()) {
      // The texts are empty or nested so far, or the reviews are bare strings.
      FieldSample outer = sampleOf("");
      samples.keySet().stream()
          .filter(path -> !path.isEmpty() && textNames.best(sampleOf(path).names()) >= 0)
          .forEach(paths::add);
      if (outer.records() == 1 && outer.matching(ratingNames).isEmpty()) {
        outer.matching(textNames).stream().filter(arraysOfStrings::contains).forEach(paths::add);
      }
    }
    if (cutOff
        && start.length() > SAMPLE_CHARACTERS
        && samples.size() > 1
        && sampleOf("").records() == 1
        && paths.stream().allMatch(String::isEmpty)
        && !isRated(sampleOf("").names())
        && !textNames.isStated()) {
      throw new FileFormatException(
          file,
          1,
          "no reviews were recognised at the start of this long object; name their array and field, as in textField(\"reviews.text\")");
    }
    List<String> texts = List.copyOf(paths);
    paths.removeIf(path -> texts.stream().anyMatch(outer -> annotates(path, outer)));
    if (paths.stream().anyMatch(this::seemsReviews)) {
      paths.removeIf(path -> !seemsReviews(path));
    }
    // What lies inside a review, and is not itself rated, is a reply to it.
    List<String> all = List.copyOf(paths);
    paths.removeIf(
        path ->
            (textNames.isStated() || !isRated(sampleOf(path).names()))
                && all.stream().anyMatch(outer -> contains(outer, path)));
    if (paths.size() > 1) {
      throw either(paths, file, 1);
    }
    paths.stream().filter(path -> !path.isEmpty()).forEach(arrays::add);
  }

  /** Returns whether an array holds labelled pieces of the texts around it, such as aspects. */
  private boolean annotates(String path, String outer) {
    FieldSample around = sampleOf(outer);
    return contains(outer, path)
        && !seemsReviews(path, List.of())
        && sampleOf(path).matching(ratingNames).stream().allMatch(FieldNames::isLabel)
        && (isRated(around.names()) || (!ratingNames.isStated() && quotes(path, around)));
  }

  private boolean quotes(String path, FieldSample around) {
    FieldSample inner = sampleOf(path);
    String first = inner.values(inner.matching(textNames).get(0)).get(0);
    return around.matching(textNames).stream()
        .flatMap(name -> around.values(name).stream())
        .anyMatch(text -> !first.isBlank() && text.contains(first));
  }

  /** An API's reply has a "message" of its own beside its arrays. */
  private boolean holdsText(String path) {
    FieldSample sample = sampleOf(path);
    boolean status =
        path.isEmpty()
            && !textNames.isStated()
            && !isRated(sample.names())
            && sample.matching(textNames).stream()
                .allMatch(name -> Cells.key(name).equals("message") || samples.containsKey(name))
            && samples.keySet().stream().anyMatch(other -> !other.isEmpty() && holdsText(other));
    return !status && TextChoice.anyIn(sample, textNames);
  }

  static boolean contains(String outer, String inner) {
    return !outer.equals(inner) && (outer.isEmpty() || inner.startsWith(outer + "."));
  }

  boolean seemsReviews(String path) {
    return seemsReviews(path, sampleOf(path).names());
  }

  /** Returns whether objects with text are rated, or are called reviews. */
  boolean seemsReviews(String path, List<String> names) {
    return isRated(names)
        || Cells.key(path.substring(path.lastIndexOf('.') + 1)).contains("review");
  }

  private boolean isRated(List<String> names) {
    return names.stream()
        .anyMatch(
            name ->
                ratingNames.isStated()
                    ? ratingNames.matches(name) || ratingNames.endsIn(name)
                    : ratingNames.matches(name) && !FieldNames.isLastResort(name));
  }

  /** Returns the error for several places that hold reviews. */
  FileFormatException either(List<String> paths, String file, long line) {
    String first = paths.get(0);
    List<String> named = sampleOf(first).matching(textNames);
    String text = named.isEmpty() ? "text" : named.get(0);
    return new FileFormatException(
        file,
        line,
        "the reviews could be in any of "
            + FieldNames.list(
                paths.stream().map(p -> p.isEmpty() ? "the outer objects" : p).toList())
            + "; name the right array as in textField(\""
            + (FieldNames.looksLikeName(paths.get(1)) ? paths.get(1) : "array")
            + "."
            + text
            + "\"), or read "
            + (first.isEmpty() ? "the outer objects with textField(\"" : "all with textField(\"*.")
            + text
            + "\")");
  }

  /** Returns the first reviews. */
  FieldSample sample() {
    for (String path : arrays.contains(EVERY_ARRAY) ? samples.keySet() : arrays) {
      if (!path.isEmpty() && FieldNames.text(options).best(sampleOf(path).names()) >= 0) {
        return sampleOf(path);
      }
    }
    return sampleOf(arrays.isEmpty() ? "" : arrays.iterator().next());
  }

  /** Returns whether there is a review a line. It judges by two lines, in case one is broken. */
  boolean hasReviewALine() {
    String text = start.stripLeading();
    String first = text.lines().findFirst().orElse("").strip();
    String rest = text.substring(first.length()).stripLeading();
    return arrays.isEmpty()
        && !first.startsWith("[")
        && !first.equals("{")
        && (first.endsWith("}") || rest.isEmpty() || rest.startsWith("{"));
  }
}
