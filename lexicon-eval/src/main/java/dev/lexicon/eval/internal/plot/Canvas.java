package dev.lexicon.eval.internal.plot;

import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;

/** The frame of one plot: it maps values to pixels, and draws axes. */
final class Canvas {
  static final double LEFT = 48;
  static final double RIGHT = 344;
  static final double TOP = 10;
  static final double BOTTOM = 250;

  private final Html html;
  private final double minX;
  private final double maxX;
  private final double minY;
  private final double maxY;

  /** Opens the {@code svg} element, which {@link #finish} closes. */
  Canvas(Html html, String description, double minX, double maxX, double minY, double maxY) {
    this.html = html;
    this.minX = minX;
    this.maxX = maxX;
    this.minY = minY;
    this.maxY = maxY;
    html.open("svg", "viewBox", "0 0 360 290", "role", "img", "aria-label", description);
  }

  /** Returns a round limit, up to 1, for an axis that must hold {@code largest}. */
  static double limit(double largest) {
    return largest <= 0.1 ? 0.1 : Math.min(1, Math.ceil(largest * 5) / 5);
  }

  double x(double value) {
    return LEFT + (value - minX) / (maxX - minX) * (RIGHT - LEFT);
  }

  double y(double value) {
    return BOTTOM - (value - minY) / (maxY - minY) * (BOTTOM - TOP);
  }

  /** Marks an x axis that runs from minus a limit to that limit. */
  void signedX() {
    for (int step = -2; step <= 2; step++) {
      double value = maxX * step / 2;
      line(step == 0 ? "zero" : "grid", value, minY, value, maxY);
      tickX(value, signed(value, maxX));
    }
  }

  /** Marks a y axis that runs from minus a limit to that limit. */
  void signedY() {
    for (int step = -2; step <= 2; step++) {
      tickY(maxY * step / 2, signed(maxY * step / 2, maxY));
    }
  }

  void tickX(double value, String label) {
    text("middle", x(value), BOTTOM + 15, label);
  }

  void tickY(double value, String label) {
    line(value == 0 ? "zero" : "grid", minX, value, maxX, value);
    text("end", LEFT - 6, y(value) + 4, label);
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    html.element("line", "", "class", style, "x1", x(x1), "y1", y(y1), "x2", x(x2), "y2", y(y2));
  }

  /** Draws a rectangle, at least a pixel high, with a tooltip. */
  void box(String style, double x1, double y1, double x2, double y2, String tooltip) {
    double height = Math.max(1, y(y1) - y(y2));
    html.open(
            "rect",
            "class",
            style,
            "x",
            x(x1),
            "y",
            y(y1) - height,
            "width",
            x(x2) - x(x1),
            "height",
            height)
        .element("title", tooltip)
        .close();
  }

  void finish(String titleX, String titleY) {
    text("middle", (LEFT + RIGHT) / 2, BOTTOM + 34, titleX);
    html.open("g", "transform", "rotate(-90)");
    text("middle", -(TOP + BOTTOM) / 2, 10, titleY);
    html.close().close();
  }

  private void text(String anchor, double x, double y, String text) {
    html.element("text", text, "text-anchor", anchor, "x", x, "y", y);
  }

  private static String signed(double value, double limit) {
    return value == 0 ? "0" : Figures.signed(value, limit < 0.2 ? 2 : 1);
  }
}
