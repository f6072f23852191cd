package dev.lexicon.eval.internal.plot;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A share in each period, as bars with their intervals. */
public final class TrendPlot {
  private static final int HEIGHT = 110;
  private static final int LABELS = 4;
  private static final double HALF_WIDTH = 0.36;

  /**
   * One period.
   *
   * @param share null if there are too few reviews
   * @param style the bar's class
   */
  public record Bar(String name, @Nullable Interval share, String style, String counts) {}

  private TrendPlot() {}

  /** Draws at least one bar, on an axis from 0 that holds them all. */
  public static DomContent draw(String description, List<Bar> bars) {
    double largest =
        bars.stream().mapToDouble(bar -> bar.share == null ? 0 : bar.share.value()).max().orElse(0);
    double step = largest < 0.08 ? 0.02 : 0.1;
    double top = Math.min(1, step * (Math.floor(1.2 * largest / step) + 1));
    Canvas canvas = new Canvas(-0.5, bars.size() - 0.5, 0, top, HEIGHT);
    for (int tick = 0; tick <= 2; tick++) {
      canvas.tickY(top * tick / 2, Figures.decimal(50 * top * tick, 0) + "%");
    }
    int every = (bars.size() + LABELS - 1) / LABELS;
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      if (i % every == (every - 1) / 2) {
        canvas.tickX(i, bar.name);
      }
      if (bar.share == null) {
        canvas.add(Canvas.text("middle", canvas.x(i), HEIGHT - 3, "×"));
      } else {
        String tooltip = bar.name + ": " + Figures.percent(bar.share.value()) + ", " + bar.counts;
        canvas.box(bar.style, i - HALF_WIDTH, 0, i + HALF_WIDTH, bar.share.value(), tooltip);
        canvas.line("margin", i, bar.share.low(), i, Math.min(top, bar.share.high()));
      }
    }
    return canvas.svg(description, "", "of reviews");
  }
}
