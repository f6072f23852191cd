package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An array of reviews, perhaps inside an object, or objects that each span lines. Broken syntax
 * cannot be skipped.
 */
final class JsonDocument extends JsonSource {
  private final JsonParser parser;
  private final @Nullable String wrapper;
  private boolean inArray;

  JsonDocument(TextInput input, ReadOptions options, JsonOutline outline, JsonFactory factory)
      throws IOException {
    super(input, options, outline);
    wrapper = outline.wrapper();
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
      return parser.currentToken() == JsonToken.VALUE_STRING && inArray
          ? new RawReview(parser.getText(), Rating.NONE)
          : fields.read(parser, line);
    } catch (JsonProcessingException e) {
      throw JsonSyntax.error(e, input.name(), parser.currentLocation().getLineNr(), options);
    }
  }

  /** Moves to the first token of the next review; returns false at the end. */
  private boolean findReview() throws IOException {
    for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
      if (inArray) {
        inArray = token != JsonToken.END_ARRAY;
        if (inArray) {
          return true;
        }
      } else if (wrapper == null) {
        inArray = token == JsonToken.START_ARRAY;
        if (!inArray) {
          return true;
        }
      } else if (token == JsonToken.FIELD_NAME) {
        boolean named = parser.currentName().equals(wrapper);
        inArray = parser.nextToken() == JsonToken.START_ARRAY && named;
        if (!inArray) {
          parser.skipChildren();
        }
      }
    }
    return false;
  }
}
