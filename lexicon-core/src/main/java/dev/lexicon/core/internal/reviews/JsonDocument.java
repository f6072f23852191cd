package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An array of reviews, perhaps inside an object, or objects that each span lines. Broken syntax
 * cannot be skipped.
 */
final class JsonDocument extends JsonSource {
  private final JsonParser parser;
  private final JsonOutline outline;
  private final FieldNames textNames;
  private boolean inArray;

  JsonDocument(TextInput input, JsonOutline outline, JsonFactory factory) throws IOException {
    super(input, outline, factory);
    this.outline = outline;
    textNames = FieldNames.text(options);
    parser = factory.createParser(input.reader());
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    countRecord();
    try {
      if (!findReview()) {
        return null;
      }
      long line = parser.currentTokenLocation().getLineNr();
      if (parser.currentToken() == JsonToken.VALUE_STRING && inArray) {
        original = Original.ofText(parser.getText());
        return new RawReview(ReviewText.append("", "", parser.getText()), Rating.NONE);
      }
      if (!options.copying()) {
        return fields.read(parser, line);
      }
      String json = JsonSyntax.copy(parser, factory);
      original = new Original(Original.Kind.RECORD, List.of(), List.of(), json, null);
      try (JsonParser again = factory.createParser(json)) {
        again.nextToken();
        return fields.read(again, line);
      }
    } catch (JsonProcessingException e) {
      throw JsonSyntax.error(e, input.name(), parser.currentLocation().getLineNr(), options);
    }
  }

  /** Moves to the first token of the next review; returns false at the end. */
  private boolean findReview() throws IOException {
    boolean every = outline.arrays.contains(JsonOutline.EVERY_ARRAY);
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (inArray) {
        inArray = token != JsonToken.END_ARRAY;
        if (inArray && (!every || token == JsonToken.START_OBJECT)) {
          return true;
        }
        parser.skipChildren();
      } else if (outline.arrays.isEmpty()) {
        inArray = token == JsonToken.START_ARRAY;
        if (!inArray) {
          return true;
        }
      } else if (token == JsonToken.START_ARRAY) {
        String path = path();
        inArray = outline.arrays.contains(path) || (every && !path.isEmpty());
        if (!inArray && outline.arrays.stream().noneMatch(a -> JsonOutline.contains(path, a))) {
          passOver(path);
        }
      }
    }
    return false;
  }

  private String path() {
    Deque<String> keys = new ArrayDeque<>();
    for (JsonStreamContext at = parser.getParsingContext(); at != null; at = at.getParent()) {
      if (at.inObject()) {
        keys.push(at.getCurrentName());
      }
    }
    return String.join(".", keys);
  }

  /** Counts the texts in another array, and asks if they could as well be the reviews. */
  private void passOver(String path) throws IOException {
    for (JsonToken token = parser.nextToken();
        token != JsonToken.END_ARRAY;
        token = parser.nextToken()) {
      if (token != JsonToken.START_OBJECT) {
        parser.skipChildren();
        continue;
      }
      boolean text = false;
      boolean reviews = false;
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = parser.currentName();
        text |= parser.nextToken() == JsonToken.VALUE_STRING && textNames.matches(name);
        reviews |= outline.seemsReviews(path, List.of(name));
        parser.skipChildren();
      }
      String chosen = outline.arrays.iterator().next();
      if (text && !outline.stated && (reviews || !outline.seemsReviews(chosen))) {
        throw outline.either(
            List.of(chosen, path), input.name(), parser.currentLocation().getLineNr());
      }
      options.notes().leaveOut(LeftOut.OTHER_RECORDS, text ? 1 : 0);
    }
  }
}
