package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object a line. Lines are only cut here, and parsed on the workers. */
final class JsonLines extends TextSource {
  /** By now the workers have parsed many lines, so a wrong text field need not wait for the end. */
  private static final int LINES_BEFORE_CHECK = 1 << 20;

  private final JsonFields fields;

  JsonLines(TextInput input, ReadOptions options) throws IOException {
    super(input, options);
    fields = new JsonFields(input, options);
  }

  @Override
  public @Nullable Pending next() throws IOException {
    String text = nextFilledLine();
    if (input.line() == LINES_BEFORE_CHECK) {
      fields.requireText();
    }
    return text == null ? null : new Line(text, input.line());
  }

  @Override
  public List<String> fields() {
    return fields.names();
  }

  @Override
  public void finish() throws IOException {
    fields.requireFields();
  }

  private final class Line implements Pending {
    private final String json;
    private final long number;

    Line(String json, long number) {
      this.json = json;
      this.number = number;
    }

    @Override
    public RawReview parse() throws FileFormatException {
      Pending record;
      try (JsonParser parser = fields.parser(json)) {
        parser.nextToken();
        record = fields.read(parser, number);
        if (parser.nextToken() != null) {
          record = Pending.broken(input.name(), number, "expected one JSON object on the line");
        }
      } catch (JsonProcessingException e) {
        throw fields.error(e, number);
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
