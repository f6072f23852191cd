package dev.lexicon.core.rows;

import static java.util.stream.Collectors.joining;

import dev.lexicon.core.internal.files.Transcript;
import dev.lexicon.core.internal.json.ScoreJson;
import dev.lexicon.core.internal.reviews.Original;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object a line. One that was JSON keeps its own characters, and gets keys at its end. */
final class JsonRows extends RowFormat {
  /** How the lines stand together. */
  enum Framing {
    AS_THE_INPUT,
    LINES,
    ARRAY
  }

  private final Framing framing;
  private final List<String> quotedNames;

  JsonRows(List<Added> added, Collection<String> inputNames, Framing framing) {
    super(added, inputNames);
    this.framing = framing;
    quotedNames = addedNames.stream().map(ScoreJson::string).toList();
  }

  @Override
  String start() {
    return framing == Framing.ARRAY ? "[" : "";
  }

  @Override
  String end() {
    return framing == Framing.ARRAY ? "\n]\n" : "";
  }

  @Override
  void write(Original row, Added.@Nullable Verdict verdict, boolean first, StringBuilder out) {
    if (framing == Framing.AS_THE_INPUT) {
      Transcript.Passage written = Objects.requireNonNull(row.written());
      addObject(row, verdict, out.append(written.before()));
      out.append(written.end());
    } else if (row.kind() == Original.Kind.RECORD) {
      addObject(row, verdict, out.append(framing == Framing.LINES ? "" : first ? "\n" : ",\n"));
      out.append(framing == Framing.LINES ? "\n" : "");
    }
  }

  private void addObject(Original row, Added.@Nullable Verdict verdict, StringBuilder out) {
    String json = row.json() != null ? row.json() : object(row.fields());
    if (verdict == null) {
      out.append(json);
      return;
    }
    // A later object may have a key that the first ones lacked.
    List<String> names = addedNames;
    if (quotedNames.stream().anyMatch(json::contains)) {
      Set<String> keys = row.fields().keySet();
      if (!Collections.disjoint(keys, names)) {
        names = Added.names(added, keys);
        otherNames.addAll(names);
      }
    }
    int close = json.lastIndexOf('}');
    String open = json.substring(0, close).stripTrailing();
    out.append(open);
    for (int i = 0; i < names.size(); i++) {
      out.append(i == 0 && (open.endsWith("{") || open.endsWith(",")) ? "\"" : ",\"");
      out.append(names.get(i)).append("\":").append(added.get(i).json(verdict));
    }
    out.append(json, close, json.length());
  }

  private static String object(Map<String, String> fields) {
    return fields.entrySet().stream()
        .map(field -> ScoreJson.string(field.getKey()) + ":" + ScoreJson.string(field.getValue()))
        .collect(joining(",", "{", "}"));
  }
}
