package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The published Amazon layouts in which each review names its own fields. */
abstract class NamedBlocks extends TextSource {
  /** Counted towards a record's length for each field, to bound the memory of many tiny ones. */
  static final int FIELD_OVERHEAD = 16;

  private final FieldNames textNames;
  private final FieldNames ratingNames;
  private List<String> names = List.of();
  private int textField = -1;
  private int ratingField = -1;

  NamedBlocks(TextInput input, ReadOptions options) {
    super(input, options);
    textNames = FieldNames.text(options);
    ratingNames = FieldNames.rating(options);
    if (options.charset() == null) {
      input.allowWindows1252(); // As published; copies are often UTF-8.
    }
  }

  final UnparsedReview review(List<String> recordNames, List<StringBuilder> values, long line) {
    if (!recordNames.equals(names)) {
      names = recordNames;
      textField = textNames.best(names);
      ratingField = ratingNames.best(names);
    }
    if (textField < 0) {
      return UnparsedReview.broken(input.name(), line, textNames.missing("text", names));
    }
    if (ratingField < 0 && options.ratingField() != null) {
      return UnparsedReview.broken(input.name(), line, ratingNames.missing("rating", names));
    }
    String rating = ratingField < 0 ? "" : values.get(ratingField).toString().strip();
    return options.review(values.get(textField).toString().strip(), rating, input.name(), line);
  }

  @Override
  public final List<String> fields() {
    return names;
  }

  @Override
  public final @Nullable RatingScale scale() {
    return options.ratingField() == null ? RatingScale.STARS : null;
  }
}
