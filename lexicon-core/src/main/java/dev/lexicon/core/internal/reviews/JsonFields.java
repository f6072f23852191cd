package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.lexicon.core.internal.files.Cells;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Picks the text and the rating out of JSON objects. Thread-safe. */
final class JsonFields {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_NAME_LENGTH = 10_000;
  private static final int MAX_NAMES_KEPT = 1_000;

  private record Ranks(int text, int rating) {}

  private final String file;
  private final ReadOptions options;
  private final JsonFactory factory;
  private final FieldNames textNames;
  private final FieldNames ratingNames;
  private final Map<String, Ranks> ranks = new ConcurrentHashMap<>();
  private final List<String> firstNames;
  private final boolean scoreIsNoRating;
  private volatile boolean sawRecord;
  private volatile boolean sawText;
  private volatile boolean sawRating;

  JsonFields(TextInput input, ReadOptions options) throws IOException {
    this.file = input.name();
    this.options = options;
    factory =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxNameLength(MAX_NAME_LENGTH)
                    .maxStringLength(options.maxRecordLength())
                    .build())
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            // The default pool would leave its buffers on the caller's thread.
            .recyclerPool(JsonRecyclerPools.newConcurrentDequePool())
            // Python writes NaN for a missing rating.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    textNames = FieldNames.text(options);
    ratingNames = FieldNames.rating(options);
    firstNames = namesIn(input.start());
    // Beside a real rating, "score" counts votes: it must not stand in where that one is left out.
    int best = ratingNames.best(firstNames);
    scoreIsNoRating = best >= 0 && !Cells.key(firstNames.get(best)).equals("score");
  }

  /** Returns the keys of the records in the file's start, as far as that parses. */
  private List<String> namesIn(String start) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    // A few records are enough, and a cold JVM parses slowly.
    try (JsonParser parser = parser(start.substring(0, Math.min(start.length(), 16_000)))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.FIELD_NAME) {
          names.add(parser.currentName());
          parser.nextToken();
          parser.skipChildren();
        }
      }
    } catch (JsonProcessingException e) {
      return new ArrayList<>(names); // The start ends in mid-record; a real fault recurs later.
    }
    return new ArrayList<>(names);
  }

  JsonParser parser(String json) throws IOException {
    return factory.createParser(json);
  }

  JsonParser parser(Reader json) throws IOException {
    return factory.createParser(json);
  }

  List<String> names() {
    return firstNames;
  }

  /** Reads the value that starts at the parser's current token, up to its last token. */
  Pending read(JsonParser parser, long line) throws IOException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      parser.skipChildren();
      return Pending.broken(file, line, "expected a JSON object, such as {\"text\": \"...\"}");
    }
    String text = "";
    String rating = "";
    int textRank = FieldNames.NO_MATCH;
    int ratingRank = FieldNames.NO_MATCH;
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      Ranks rank = ranksOf(name);
      JsonToken value = parser.nextToken();
      if (rank.text() < textRank) {
        textRank = rank.text();
        text = value.isStructStart() ? null : scalar(parser);
      } else if (rank.rating() < ratingRank) {
        ratingRank = rank.rating();
        rating = value.isStructStart() ? null : scalar(parser);
      }
      parser.skipChildren();
    }
    note(textRank != FieldNames.NO_MATCH, ratingRank != FieldNames.NO_MATCH);
    if (text == null || rating == null) {
      String role = text == null ? "text" : "rating";
      return Pending.broken(
          file,
          line,
          "the " + role + " field holds an object or an array; set " + role + "Field(...)");
    }
    return options.review(text, rating, file, line);
  }

  private static String scalar(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    boolean missing =
        token == JsonToken.VALUE_NULL
            || (token == JsonToken.VALUE_NUMBER_FLOAT && parser.getText().equals("NaN"));
    return missing ? "" : parser.getText();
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
      boolean noRating =
          options.ignoreRatings()
              || (scoreIsNoRating
                  && options.ratingField() == null
                  && Cells.key(name).equals("score"));
      known =
          new Ranks(textNames.rank(name), noRating ? FieldNames.NO_MATCH : ratingNames.rank(name));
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

  /** Throws if no record of the whole file had the fields that it needs. */
  void requireFields() throws FileFormatException {
    requireText();
    if (sawRecord && !sawRating && options.ratingField() != null) {
      throw new FileFormatException(file, 1, ratingNames.missing("rating", firstNames));
    }
  }

  /** Describes a fault without Jackson's message, which quotes the input. */
  FileFormatException error(JsonProcessingException e, long line) {
    String problem;
    if (e instanceof StreamConstraintsException) {
      problem =
          "the JSON is past a limit: nesting "
              + MAX_DEPTH
              + " deep, keys of "
              + MAX_NAME_LENGTH
              + " characters, numbers of 1000 digits, or text of "
              + options.maxRecordLength()
              + " characters, which maxRecordLength(...) raises";
    } else if (e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input")) {
      problem = "the JSON is cut off";
    } else {
      problem =
          "not valid JSON"
              + (e.getLocation() == null ? "" : " at column " + e.getLocation().getColumnNr());
    }
    return new FileFormatException(file, line, problem);
  }
}
