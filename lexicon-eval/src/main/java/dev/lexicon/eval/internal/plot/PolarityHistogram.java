package dev.lexicon.eval.internal.plot;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.Arrays;
import java.util.List;

/** How many opinions have each polarity. */
public final class PolarityHistogram {
  private static final int BINS = 40;

  private PolarityHistogram() {}

  /** Draws the histogram. */
  public static DomContent draw(List<Entry> entries) {
    double limit =
        Canvas.limit(entries.stream().mapToDouble(e -> Math.abs(e.polarity())).max().orElse(1));
    double width = 2 * limit / BINS;
    int[] counts = new int[BINS];
    for (Entry entry : entries) {
      // Counted outwards from 0, so that the two sides mirror each other.
      int step = Math.min(BINS / 2 - 1, (int) (Math.abs(entry.polarity()) / width + 1e-9));
      counts[entry.polarity() < 0 ? BINS / 2 - 1 - step : BINS / 2 + step]++;
    }
    int tallest = Math.max(1, Arrays.stream(counts).max().orElse(1));
    int tick = tick(tallest);
    int top = (tallest + tick - 1) / tick * tick;
    Canvas canvas = new Canvas(-limit, limit, 0, top);
    canvas.signedX();
    for (int count = 0; count <= top; count += tick) {
      canvas.tickY(count, count > 0 && tick % 1000 == 0 ? count / 1000 + "k" : "" + count);
    }
    for (int bin = 0; bin < BINS; bin++) {
      double from = (bin - BINS / 2.0) * width;
      if (counts[bin] > 0) {
        String range = Figures.signed(from, 3) + " to " + Figures.signed(from + width, 3);
        canvas.box(
            Figures.side(from + width / 2),
            from + width * 0.06,
            0,
            from + width * 0.94,
            counts[bin],
            range + ": " + Figures.count(counts[bin], "opinion"));
      }
    }
    return canvas.svg("Histogram of the polarities", "polarity", "opinions");
  }

  /** Returns 1, 2 or 5 times a power of ten, such that five ticks reach {@code tallest}. */
  private static int tick(int tallest) {
    for (int power = 1; ; power *= 10) {
      for (int digit : new int[] {1, 2, 5}) {
        if (5L * digit * power >= tallest) {
          return digit * power;
        }
      }
    }
  }
}
