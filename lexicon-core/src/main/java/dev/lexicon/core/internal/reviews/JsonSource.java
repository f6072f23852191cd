package dev.lexicon.core.internal.reviews;

import com.fasterxml.jackson.core.JsonFactory;
import dev.lexicon.core.internal.files.TextInput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the two ways to read JSON share. */
abstract class JsonSource extends TextSource {
  /**
   * By now the workers have parsed many records, so a wrong text field need not wait for the end.
   */
  private static final int RECORDS_BEFORE_CHECK = 100_000;

  final JsonFields fields;
  final JsonFactory factory;
  @Nullable Original original;
  private long records;

  JsonSource(TextInput input, JsonOutline outline, JsonFactory factory) throws IOException {
    super(input, outline.options);
    this.factory = factory;
    fields = new JsonFields(input.name(), outline, factory);
  }

  static JsonSource open(TextInput input, ReadOptions options) throws IOException {
    JsonFactory factory = JsonSyntax.factory(options.maxRecordLength());
    JsonOutline outline = new JsonOutline(input.start(), factory, input.name(), options);
    return outline.hasReviewALine()
        ? new JsonLines(input, outline, factory)
        : new JsonDocument(input, outline, factory);
  }

  final void countRecord() throws IOException {
    if (++records == RECORDS_BEFORE_CHECK) {
      fields.requireText();
    }
  }

  @Override
  public final long row() {
    return records;
  }

  @Override
  public final List<String> fields() {
    return fields.names();
  }

  @Override
  public final EndCheck endCheck() {
    return fields;
  }

  @Override
  public final @Nullable Original original() {
    return original;
  }
}
