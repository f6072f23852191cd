package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.io.StringWriter;

/** The JSON that is accepted, and the errors for the rest. */
final class JsonSyntax {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_NAME_LENGTH = 1_000;
  private static final int MAX_NUMBER_LENGTH = 1_000;

  private JsonSyntax() {}

  static JsonFactory factory(int maxStringLength) {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxNameLength(MAX_NAME_LENGTH)
                .maxNumberLength(MAX_NUMBER_LENGTH)
                .maxStringLength(maxStringLength)
                .build())
        .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS) // Python's NaN for a missing value.
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .build();
  }

  /** Returns the value that starts at the parser's token as JSON, with its numbers as written. */
  static String copy(JsonParser parser, JsonFactory factory) throws IOException {
    StringWriter json = new StringWriter();
    try (JsonGenerator copy = factory.createGenerator(json)) {
      int depth = 0;
      do {
        JsonToken token = parser.currentToken();
        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
        if (token.isNumeric()) {
          copy.writeNumber(parser.getText());
        } else {
          copy.copyCurrentEvent(parser);
        }
      } while (depth > 0 && parser.nextToken() != null);
    }
    return json.toString();
  }

  /** Describes a fault without Jackson's message, which quotes the input. */
  static FileFormatException error(
      JsonProcessingException e, String file, long line, ReadOptions options) {
    String problem;
    if (e instanceof StreamConstraintsException) {
      problem =
          "the JSON is past a limit: nesting "
              + MAX_DEPTH
              + " deep, keys of "
              + MAX_NAME_LENGTH
              + " characters, numbers of "
              + MAX_NUMBER_LENGTH
              + " digits, or text of "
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
