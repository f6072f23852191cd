package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Picks the text, the rating and the kept fields out of one file's JSON objects. Thread-safe. */
final class JsonFields implements ReviewSource.EndCheck {
  private static final int MAX_NAMES_KEPT = 1_000;
  private static final String ONE_OBJECT_EACH =
      ". Each review must be an object on a line or in an array, as pandas saves with orient=\"records\"";

  /** A field that is wanted: a text, or the rating. */
  private static final class Wanted {
    final FieldNames names;
    final List<String> chosen;
    final Set<String> used = ConcurrentHashMap.newKeySet();

    Wanted(FieldNames names, List<String> chosen) {
      this.names = names;
      this.chosen = chosen;
    }
  }

  /**
   * What a key is good for.
   *
   * @param wanted the index of the field that it can fill, or -1
   * @param rank how well, the best lowest
   * @param onPath whether a stated name such as "a.b" leads through it
   * @param keptRanks how well it fills each kept field; empty if it fills none
   */
  private record Use(int wanted, int rank, boolean onPath, List<Integer> keptRanks) {}

  /** A record's best value so far for one field. */
  private static final class Choice {
    int rank = FieldNames.NO_MATCH;
    String name = "";
    String value = "";
    boolean structured;

    /** Returns whether the parser's current value was taken. */
    boolean offer(String key, int offered, JsonParser parser) throws IOException {
      if (offered >= rank) {
        return false;
      }
      JsonToken token = parser.currentToken();
      if (token.isStructStart()) {
        structured = true;
        return false;
      }
      value = scalar(parser);
      rank = offered;
      name = key;
      return true;
    }

    boolean found() {
      return rank != FieldNames.NO_MATCH;
    }
  }

  private final String file;
  private final ReadOptions options;
  private final List<String> firstNames;
  private final Map<String, Use> uses = new ConcurrentHashMap<>();

  /** The texts, then the rating. */
  private final List<Wanted> wanted = new ArrayList<>();

  private final int ratingIndex;
  private final List<FieldNames> kept;
  private final JsonFactory factory;
  private volatile boolean sawRecord;

  JsonFields(String file, JsonOutline outline, JsonFactory factory) throws FileFormatException {
    this.file = file;
    this.factory = factory;
    options = outline.options;
    kept = options.kept().wanted(outline::withoutArray);
    FieldSample sample = outline.sample();
    firstNames = sample.names();
    for (FieldNames names : FieldNames.text(options).each()) {
      wanted.add(new Wanted(names, TextChoice.of(sample, names, options.kept(), file, 1)));
    }
    ratingIndex = wanted.size();
    wanted.add(new Wanted(FieldNames.rating(options), RatingChoice.of(sample, options, file, 1)));
  }

  List<String> names() {
    return firstNames;
  }

  /** Reads the value that starts at the parser's current token, up to its last token. */
  UnparsedReview read(JsonParser parser, long line) throws IOException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      parser.skipChildren();
      return UnparsedReview.broken(
          file, line, "expected a JSON object, such as {\"text\": \"...\"}");
    }
    Choice[] choices = new Choice[wanted.size() + kept.size()];
    Arrays.setAll(choices, i -> new Choice());
    readObject(parser, "", choices);
    // Shared state is only written when it changes, which keeps it in every core's cache.
    if (!sawRecord) {
      sawRecord = true;
    }
    String text = "";
    for (int i = 0; i < wanted.size(); i++) {
      Choice choice = choices[i];
      if (choice.found() && !wanted.get(i).used.contains(choice.name)) {
        wanted.get(i).used.add(choice.name);
      } else if (!choice.found() && choice.structured) {
        return nested(i == ratingIndex ? "rating" : "text", line);
      }
      text = i == ratingIndex ? text : ReviewText.append(text, choice.name, choice.value);
    }
    UnparsedReview review = options.review(text, choices[ratingIndex].value, file, line);
    if (kept.isEmpty()) {
      return review;
    }
    String[] values = new String[kept.size()];
    Arrays.setAll(values, i -> choices[wanted.size() + i].value);
    return options.kept().addTo(review, values, file, line);
  }

  static String scalar(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    String text = parser.getText();
    return token == JsonToken.VALUE_NULL || (token.isNumeric() && text.equals("NaN")) ? "" : text;
  }

  private UnparsedReview nested(String role, long line) {
    return UnparsedReview.broken(
        file,
        line,
        "the "
            + role
            + " field holds an object or an array; name a value inside the object, as in "
            + role
            + "Field(\"outer.inner\"), or another field; an array must be joined first"
            + ONE_OBJECT_EACH);
  }

  private void readObject(JsonParser parser, String path, Choice[] choices) throws IOException {
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = path.isEmpty() ? parser.currentName() : path + parser.currentName();
      Use use = uses.get(name);
      if (use == null) {
        use = useOf(name);
        if (uses.size() < MAX_NAMES_KEPT) {
          uses.put(name, use);
        }
      }
      JsonToken token = parser.nextToken();
      if (use.keptRanks().isEmpty()) {
        readValue(parser, name, use, choices);
      } else if (token.isScalarValue()) {
        keep(scalar(parser), use, choices);
        readValue(parser, name, use, choices);
      } else {
        String json = JsonSyntax.copy(parser, factory);
        keep(json, use, choices);
        try (JsonParser again = factory.createParser(json)) {
          again.nextToken(); // Other fields may lie inside it.
          readValue(again, name, use, choices);
        }
      }
    }
  }

  private void readValue(JsonParser parser, String name, Use use, Choice[] choices)
      throws IOException {
    if (parser.currentToken() == JsonToken.START_OBJECT && use.onPath()) {
      readObject(parser, name + ".", choices);
    } else if (use.wanted() < 0 || !choices[use.wanted()].offer(name, use.rank(), parser)) {
      parser.skipChildren();
    }
  }

  private void keep(String value, Use use, Choice[] choices) {
    for (int i = 0; i < kept.size(); i++) {
      Choice choice = choices[wanted.size() + i];
      if (use.keptRanks().get(i) < choice.rank) {
        choice.rank = use.keptRanks().get(i);
        choice.value = value;
      }
    }
  }

  private List<Integer> keptRanks(String name) {
    boolean any = false;
    for (int i = 0; i < kept.size(); i++) {
      if (kept.get(i).matches(name)) {
        options.kept().noteFound(i);
        any = true;
      }
    }
    return any ? kept.stream().map(field -> field.rank(name)).toList() : List.of();
  }

  private Use useOf(String name) {
    boolean onPath =
        wanted.stream().anyMatch(field -> field.names.liesInside(name))
            || kept.stream().anyMatch(field -> field.liesInside(name));
    List<Integer> keptRanks = keptRanks(name);
    for (int i = 0; i < wanted.size(); i++) {
      if (wanted.get(i).chosen.contains(name)) {
        return new Use(i, wanted.get(i).chosen.indexOf(name), onPath, keptRanks);
      }
    }
    // A key that the first records lack stands in where the chosen one is missing.
    for (int i = 0; i < wanted.size() && !firstNames.contains(name); i++) {
      Wanted field = wanted.get(i);
      boolean noRating =
          options.ignoreRatings()
              || (!field.names.isStated()
                  && !field.chosen.isEmpty()
                  && FieldNames.isLastResort(name));
      if (field.names.matches(name) && !(i == ratingIndex && noRating)) {
        return new Use(i, field.chosen.size() + 1 + field.names.rank(name), onPath, keptRanks);
      }
    }
    return new Use(-1, FieldNames.NO_MATCH, onPath, keptRanks);
  }

  /** Throws if records were read and none had any text field. */
  void requireText() throws FileFormatException {
    if (wanted.subList(0, ratingIndex).stream().allMatch(field -> field.used.isEmpty())) {
      require(wanted.get(0));
    }
  }

  private void require(Wanted field) throws FileFormatException {
    if (sawRecord && field.used.isEmpty()) {
      String nested = "; a nested value is named with dots, as in \"node.text\"";
      throw new FileFormatException(
          file, 1, field.names.missing(firstNames) + nested + ONE_OBJECT_EACH);
    }
  }

  /** Any one record may lack a field, but not all of them. */
  @Override
  public void run() throws FileFormatException {
    for (Wanted field : wanted.subList(0, ratingIndex)) {
      require(field);
      new TreeSet<>(field.used).forEach(options.notes()::textFrom);
    }
    if (options.ratingField() != null) {
      require(wanted.get(ratingIndex));
    }
    new TreeSet<>(wanted.get(ratingIndex).used).forEach(options.notes()::ratingFrom);
  }
}
