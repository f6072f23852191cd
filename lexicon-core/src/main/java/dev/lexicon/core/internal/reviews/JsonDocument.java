package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array of objects, or objects that each span lines. Broken syntax cannot be skipped. */
final class JsonDocument extends TextSource {
  private final JsonFields fields;
  private final JsonParser parser;
  private boolean inArray;

  JsonDocument(TextInput input, ReadOptions options) throws IOException {
    super(input, options);
    fields = new JsonFields(input, options);
    parser = fields.parser(input.reader());
  }

  @Override
  public @Nullable Pending next() throws IOException {
    try {
      JsonToken token = parser.nextToken();
      while (token == (inArray ? JsonToken.END_ARRAY : JsonToken.START_ARRAY)) {
        inArray = !inArray;
        token = parser.nextToken();
      }
      if (token == null) {
        return null;
      }
      long line = parser.currentTokenLocation().getLineNr();
      return token == JsonToken.VALUE_STRING && inArray
          ? new RawReview(parser.getText(), Rating.NONE)
          : fields.read(parser, line);
    } catch (JsonProcessingException e) {
      throw fields.error(e, parser.currentLocation().getLineNr());
    }
  }

  @Override
  public List<String> fields() {
    return fields.names();
  }

  @Override
  public void finish() throws IOException {
    fields.requireFields();
  }
}
