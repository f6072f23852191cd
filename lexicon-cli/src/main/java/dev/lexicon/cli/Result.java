package dev.lexicon.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.lexicon.core.internal.json.ScoreJson;
import dev.lexicon.eval.Interval;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a command has to say, both as paragraphs and as a JSON object. */
final class Result {
  /** A value that is JSON already. */
  record Json(String text) {}

  private final List<String> paragraphs = new ArrayList<>();
  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  Result say(String paragraph) {
    paragraphs.add(paragraph);
    return this;
  }

  /** Takes a number, a boolean, a result, a list, a map, or anything else as its string. */
  Result put(String key, @Nullable Object value) {
    fields.put(key, value);
    return this;
  }

  Result put(String key, Interval interval) {
    return put(
        key,
        new Result()
            .put("value", interval.value())
            .put("low", interval.low())
            .put("high", interval.high()));
  }

  /** Adds another result's paragraphs, and its fields under a key. */
  Result add(String key, Result part) {
    paragraphs.addAll(part.paragraphs);
    return put(key, part);
  }

  String text() {
    return Words.printable(String.join("\n\n", paragraphs));
  }

  /** Returns one line. */
  String json() throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      write(this, json);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Result result) {
      write(result.fields, json);
    } else if (value instanceof Json ready) {
      json.writeRawValue(ready.text());
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        json.writeFieldName(String.valueOf(field.getKey()));
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object element : list) {
        write(element, json);
      }
      json.writeEndArray();
    } else if (value instanceof Optional<?> optional) {
      write(optional.orElse(null), json);
    } else if (value instanceof Double number) {
      json.writeNumber(Double.isFinite(number) ? ScoreJson.number(number, 4) : "null");
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      json.writeObject(value);
    } else {
      json.writeString(value.toString());
    }
  }
}
