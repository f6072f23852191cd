package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object a line. Lines are only cut here, and parsed on the workers. */
final class JsonLines extends JsonSource {
  private final Original.@Nullable Dialect dialect;

  JsonLines(TextInput input, JsonOutline outline, JsonFactory factory) throws IOException {
    super(input, outline, factory);
    dialect = options.copying() ? Original.Dialect.of(input, null) : null;
  }

  @Override
  public @Nullable UnparsedReview next() throws IOException {
    countRecord();
    String text = nextRecordLine();
    if (text != null && dialect != null) {
      original =
          new Original(
              text.isBlank() ? Original.Kind.BLANK : Original.Kind.RECORD,
              List.of(),
              List.of(),
              text,
              dialect.transcript().take(input.line(), input.line()));
    }
    return text == null ? null : new Line(text, input.line());
  }

  @Override
  public Original.@Nullable Dialect dialect() {
    return dialect;
  }

  private final class Line implements UnparsedReview {
    private final String json;
    private final long number;

    Line(String json, long number) {
      this.json = json;
      this.number = number;
    }

    @Override
    public RawReview parse() throws FileFormatException {
      UnparsedReview record;
      try (JsonParser parser = factory.createParser(json)) {
        parser.nextToken();
        record = fields.read(parser, number);
        if (parser.nextToken() != null) {
          record =
              UnparsedReview.broken(input.name(), number, "expected one JSON object on the line");
        }
      } catch (JsonProcessingException e) {
        throw JsonSyntax.error(e, input.name(), number, options);
      } catch (IOException e) {
        throw new FileFormatException(input.name(), number, "not valid JSON");
      }
      return record.parse();
    }

    @Override
    public int length() {
      return json.length();
    }
  }
}
