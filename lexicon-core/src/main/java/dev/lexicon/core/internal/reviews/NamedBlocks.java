package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.TextInput;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The published Amazon layouts in which each review names its own fields. */
abstract class NamedBlocks extends TextSource {
  /** How many reviews have started so far. */
  long blocks;

  private final List<FieldNames> textNames;
  private final FieldNames ratingNames;
  private List<String> names = List.of();
  private List<StringBuilder> lastValues = List.of();
  private int[] textFields = {};
  private int ratingField = -1;
  private int[] keptFields = {};

  NamedBlocks(TextInput input, ReadOptions options) {
    super(input, options);
    textNames = FieldNames.text(options).each();
    ratingNames = FieldNames.rating(options);
    if (options.charset() == null) {
      input.allowWindows1252(); // As published; copies are often UTF-8.
    }
  }

  final UnparsedReview review(List<String> recordNames, List<StringBuilder> values, long line) {
    lastValues = values;
    if (textFields.length == 0 || !recordNames.equals(names)) {
      names = recordNames;
      textFields = textNames.stream().mapToInt(wanted -> wanted.best(recordNames)).toArray();
      ratingField = options.ignoreRatings() ? -1 : ratingNames.best(names);
      keptFields = options.kept().find(names);
      IntStream.of(textFields)
          .filter(i -> i >= 0)
          .forEach(i -> options.notes().textFrom(names.get(i)));
      if (ratingField >= 0) {
        options.notes().ratingFrom(names.get(ratingField));
      }
    }
    String text = "";
    for (int i = 0; i < textFields.length; i++) {
      int field = textFields[i];
      if (field < 0) {
        return UnparsedReview.broken(input.name(), line, textNames.get(i).missing(names));
      }
      text = ReviewText.append(text, names.get(field), values.get(field).toString().strip());
    }
    if (ratingField < 0 && options.ratingField() != null) {
      return UnparsedReview.broken(input.name(), line, ratingNames.missing(names));
    }
    String rating = ratingField < 0 ? "" : values.get(ratingField).toString().strip();
    UnparsedReview review = options.review(text, rating, input.name(), line);
    return keptFields.length == 0
        ? review
        : options
            .kept()
            .addTo(review, keptFields, i -> values.get(i).toString(), input.name(), line);
  }

  @Override
  public final long row() {
    return blocks;
  }

  @Override
  public final List<String> fields() {
    return names;
  }

  @Override
  public final @Nullable RatingScale scale() {
    return options.ratingField() == null ? RatingScale.STARS : null;
  }

  @Override
  public final Original original() {
    return Original.of(names, lastValues.stream().map(value -> value.toString().strip()).toList());
  }
}
