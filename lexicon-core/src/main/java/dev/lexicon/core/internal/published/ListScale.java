package dev.lexicon.core.internal.published;

import dev.lexicon.core.io.FileFormatException;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** What a plain list's numbers show of its scale. */
final class ListScale {
  /** A shorter list of high fractions may well be just a few good words. */
  private static final int TOO_MANY_FOR_ONE_SIDE = 20;

  /** So many values inside (-1, 1) make a single one far outside it look like a slip. */
  private static final int MANY_FRACTIONS = 5;

  final DoubleSummaryStatistics values = new DoubleSummaryStatistics();
  private long fractions;
  private long beyondOne;
  private @Nullable ListRow lastBeyondOne;

  void add(ListRow row, double value) {
    values.accept(value);
    if (Math.abs(value) > 1) {
      beyondOne++;
      lastBeyondOne = row;
    } else if (value % 1 != 0) {
      fractions++;
    }
  }

  double largest() {
    return Math.max(-values.getMin(), values.getMax());
  }

  void requireClear(ListFile file) throws FileFormatException {
    double min = values.getMin();
    double max = values.getMax();
    // On a scale from 0 to 1, a value below a half would be negative.
    boolean couldBeCentred = min == 0 || max > 1 || (min < 0.5 && max > 0.5);
    if (min >= 0 && min < max && (couldBeCentred || values.getCount() >= TOO_MANY_FOR_ONE_SIDE)) {
      throw file.error(
          0,
          "no value is negative, so the scale's neutral point is unknown; give negative terms"
              + " negative numbers or labels, or name Layout.TERM_LIST to take 0 as neutral");
    }
    if (lastBeyondOne != null && beyondOne == 1 && fractions >= MANY_FRACTIONS && largest() >= 2) {
      throw lastBeyondOne.error(
          "only this value is outside -1 to 1, and all others would be divided by it; correct it,"
              + " or name Layout.TERM_LIST if it is meant");
    }
  }
}
