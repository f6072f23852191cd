package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.lexicon.core.internal.files.TextInput;
import dev.lexicon.core.internal.files.Transcript;
import dev.lexicon.core.internal.files.Transcript.Passage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All of a record, for a read that copies it.
 *
 * @param names the names of its fields, unless it is JSON
 * @param values their values; a table's row may have fewer or more
 * @param json the object, if it is one
 * @param written its characters, if its source has a {@link Dialect}
 */
public record Original(
    Kind kind,
    List<String> names,
    List<String> values,
    @Nullable String json,
    @Nullable Passage written) {
  /** What a row is. */
  public enum Kind {
    RECORD,
    HEADER,
    BLANK
  }

  /**
   * How a file is written whose records can be copied as they stand.
   *
   * @param separator a table's; null for JSON Lines
   * @param marked whether it starts with a byte-order mark
   */
  public record Dialect(
      @Nullable Character separator, Charset charset, boolean marked, Transcript transcript) {
    static Dialect of(TextInput input, @Nullable Character separator) {
      return new Dialect(separator, input.charset(), input.hasByteOrderMark(), input.transcribe());
    }
  }

  private static final JsonFactory JSON = JsonSyntax.factory(Integer.MAX_VALUE);

  static Original of(List<String> names, List<String> values) {
    return new Original(Kind.RECORD, names, values, null, null);
  }

  /** Returns a record that has no field but its text. */
  public static Original ofText(String text) {
    return of(List.of("text"), List.of(text));
  }

  /**
   * Returns the fields in their order. A column without a name is called by its number, and a value
   * inside a JSON object stays JSON. A broken object gives the fields before the fault.
   */
  public Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>();
    for (int i = 0; i < Math.max(names.size(), values.size()); i++) {
      String name = i < names.size() ? names.get(i) : "";
      String value = i < values.size() ? values.get(i) : "";
      if (!name.isBlank() || !value.isBlank()) {
        fields.put(name.isBlank() ? "column " + (i + 1) : name, value);
      }
    }
    if (json != null) {
      try (JsonParser parser = JSON.createParser(json)) {
        parser.nextToken();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
          String name = parser.currentName();
          boolean scalar = parser.nextToken().isScalarValue();
          fields.put(name, scalar ? JsonFields.scalar(parser) : JsonSyntax.copy(parser, JSON));
        }
      } catch (IOException broken) {
        // Parsing the review reports it, with its line.
      }
    }
    return fields;
  }
}
