package dev.lexicon.core.internal.reviews;

import dev.lexicon.core.internal.files.Cells;
import java.util.Set;

/** Makes a review's text of one field or several. */
final class ReviewText {
  /** What R, pandas, spreadsheets and databases write for a missing value. */
  private static final Set<String> MISSING =
      Set.of("NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "\\N");

  private static final int LONGEST_PLACEHOLDER = 20;

  private ReviewText() {}

  /** Returns the text so far with a field's value as its next paragraph, if that is any text. */
  static String append(String text, String field, String value) {
    if (value.isBlank() || isPlaceholder(field, value)) {
      return text;
    }
    return text.isEmpty() ? value : text + "\n\n" + value;
  }

  /** Returns whether a value stands for none: NULL, or "No Negative" under Negative_Review. */
  static boolean isPlaceholder(String field, String value) {
    if (value.length() > LONGEST_PLACEHOLDER) {
      return false;
    }
    String bare = value.strip();
    if (bare.length() > 6 && bare.regionMatches(true, 0, "no ", 0, 3)) {
      String absent = Cells.key(bare.substring(3));
      return absent.length() > 3 && Cells.key(field).contains(absent);
    }
    return MISSING.contains(bare);
  }
}
