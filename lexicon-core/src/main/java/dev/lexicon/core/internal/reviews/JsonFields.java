package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Picks the text and the rating out of one file's JSON objects. Thread-safe. */
final class JsonFields implements ReviewSource.EndCheck {
  private static final int MAX_NAMES_KEPT = 1_000;

  /** What a key is good for; {@code onPath} if a stated name such as "a.b" leads through it. */
  private record Ranks(int text, int rating, boolean onPath) {}

  /** The best value so far for the text, or for the rating. */
  private static final class Choice {
    int rank = FieldNames.NO_MATCH;
    String value = "";
    boolean structured;

    /** Returns whether the parser's current value was taken. */
    boolean offer(int offered, JsonParser parser) throws IOException {
      if (offered >= rank) {
        return false;
      }
      JsonToken token = parser.currentToken();
      if (token.isStructStart()) {
        structured = true;
        return false;
      }
      String text = parser.getText();
      boolean missing = token == JsonToken.VALUE_NULL || (token.isNumeric() && text.equals("NaN"));
      value = missing ? "" : text;
      rank = offered;
      return true;
    }

    boolean found() {
      return rank != FieldNames.NO_MATCH;
    }
  }

  private final String file;
  private final ReadOptions options;
  private final FieldNames textNames;
  private final FieldNames ratingNames;
  private final List<String> firstNames;
  private final boolean scoreIsNoRating;
  private final Map<String, Ranks> ranks = new ConcurrentHashMap<>();
  private volatile boolean sawRecord;
  private volatile boolean sawText;
  private volatile boolean sawRating;

  JsonFields(String file, List<String> firstNames, ReadOptions options) throws FileFormatException {
    FieldNames.requireClearRating(firstNames, options, file, 1);
    this.file = file;
    this.options = options;
    this.firstNames = firstNames;
    textNames = FieldNames.text(options);
    ratingNames = FieldNames.rating(options);
    // Beside a real rating, "score" counts votes: it must not stand in where that one is left out.
    int best = ratingNames.best(firstNames);
    scoreIsNoRating =
        options.ratingField() == null && best >= 0 && !FieldNames.isScore(firstNames.get(best));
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
    Choice text = new Choice();
    Choice rating = new Choice();
    readObject(parser, "", text, rating);
    note(text.found(), rating.found());
    boolean nestedText = text.structured && !text.found();
    if (nestedText || (rating.structured && !rating.found())) {
      String role = nestedText ? "text" : "rating";
      return UnparsedReview.broken(
          file,
          line,
          "the "
              + role
              + " field holds an object or an array; name a value inside it, as in "
              + role
              + "Field(\"outer.inner\"); from pandas, save with orient=\"records\"");
    }
    return options.review(text.value, rating.value, file, line);
  }

  private void readObject(JsonParser parser, String path, Choice text, Choice rating)
      throws IOException {
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = path.isEmpty() ? parser.currentName() : path + parser.currentName();
      Ranks rank = ranksOf(name);
      if (parser.nextToken() == JsonToken.START_OBJECT && rank.onPath()) {
        readObject(parser, name + ".", text, rating);
      } else if (!text.offer(rank.text(), parser) && !rating.offer(rank.rating(), parser)) {
        parser.skipChildren();
      }
    }
  }

  /** Writes the shared flags only when they change, which keeps them in every core's cache. */
  private void note(boolean text, boolean rating) {
    if (!sawRecord) {
      sawRecord = true;
    }
    if (text && !sawText) {
      sawText = true;
    }
    if (rating && !sawRating) {
      sawRating = true;
    }
  }

  private Ranks ranksOf(String name) {
    Ranks known = ranks.get(name);
    if (known == null) {
      boolean noRating = options.ignoreRatings() || (scoreIsNoRating && FieldNames.isScore(name));
      known =
          new Ranks(
              textNames.rank(name),
              noRating ? FieldNames.NO_MATCH : ratingNames.rank(name),
              textNames.liesInside(name) || ratingNames.liesInside(name));
      if (ranks.size() < MAX_NAMES_KEPT) {
        ranks.put(name, known);
      }
    }
    return known;
  }

  /** Throws if records were read and none had a text field. */
  void requireText() throws FileFormatException {
    if (sawRecord && !sawText) {
      throw new FileFormatException(file, 1, textNames.missing("text", firstNames));
    }
  }

  /** Any one record may lack a field, but not all of them. */
  @Override
  public void run() throws FileFormatException {
    requireText();
    if (sawRecord && !sawRating && options.ratingField() != null) {
      throw new FileFormatException(file, 1, ratingNames.missing("rating", firstNames));
    }
  }
}
