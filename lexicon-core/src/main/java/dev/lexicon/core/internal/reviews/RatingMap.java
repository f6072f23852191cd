package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the caller says that some values of the rating field mean. */
public final class RatingMap {
  static final String ZERO_IS_UNRATED = "ratingLabels(Map.of(\"0\", Label.NO_EVIDENCE))";

  private final Map<String, Rating> words = new HashMap<>();

  /** By value, so that "1" also stands for 1.0, and "0" for 0/5. */
  private final Map<Double, Rating> numbers = new HashMap<>();

  /** Copies the meanings. */
  public RatingMap(Map<String, Rating> meanings) {
    meanings.forEach(
        (written, meaning) -> {
          double number = Cells.number(written);
          Rating other =
              Double.isNaN(number)
                  ? words.put(Cells.plain(written), meaning)
                  : numbers.put(number, meaning);
          if (other != null && !other.equals(meaning)) {
            throw new IllegalStateException("the rating \"" + written + "\" has two meanings");
          }
        });
  }

  /** Returns what a field means: as mapped, or else as usual; null if it is no rating. */
  @Nullable Rating parse(String field) {
    return parse(field, RatingParser::parse);
  }

  /** Returns what a folder's name means, where "no" is more likely Norway than an answer. */
  @Nullable Rating parseAnywhere(String name) {
    return parse(name, RatingParser::parseAnywhere);
  }

  private @Nullable Rating parse(String field, Function<String, @Nullable Rating> parser) {
    Rating mapped = words.isEmpty() ? null : words.get(Cells.plain(field));
    if (mapped != null) {
      return mapped;
    }
    Rating usual = parser.apply(field);
    return usual == null ? null : apply(usual);
  }

  /** Returns what a rating that has been read means. */
  public Rating apply(Rating rating) {
    return rating.isNumber() && !numbers.isEmpty()
        ? numbers.getOrDefault(rating.value(), rating)
        : rating;
  }
}
