package dev.lexicon.eval.internal.plot;

import static dev.lexicon.eval.internal.html.Figures.coordinate;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.title;

import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** The frame of one plot: it maps values to pixels, and collects axes and shapes. */
final class Canvas {
  static final double LEFT = 48;
  static final double RIGHT = 344;
  static final double TOP = 10;

  private final List<DomContent> shapes = new ArrayList<>();
  private final double minX;
  private final double maxX;
  private final double minY;
  private final double maxY;
  private final int bottom;

  Canvas(double minX, double maxX, double minY, double maxY) {
    this(minX, maxX, minY, maxY, 250);
  }

  /** Puts the x axis so many pixels from the top. */
  Canvas(double minX, double maxX, double minY, double maxY, int bottom) {
    this.bottom = bottom;
    this.minX = minX;
    this.maxX = maxX;
    this.minY = minY;
    this.maxY = maxY;
  }

  /** Returns a round limit, up to 1, for an axis that must hold {@code largest}. */
  static double limit(double largest) {
    return largest <= 0.1 ? 0.1 : Math.min(1, Math.ceil(largest * 5) / 5);
  }

  double x(double value) {
    return LEFT + (value - minX) / (maxX - minX) * (RIGHT - LEFT);
  }

  double y(double value) {
    return bottom - (value - minY) / (maxY - minY) * (bottom - TOP);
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
    shapes.add(text("middle", x(value), bottom + 15, label));
  }

  void tickY(double value, String label) {
    line(value == 0 ? "zero" : "grid", minX, value, maxX, value);
    shapes.add(text("end", LEFT - 6, y(value) + 4, label));
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    shapes.add(
        tag("line")
            .withClass(style)
            .attr("x1", coordinate(x(x1)))
            .attr("y1", coordinate(y(y1)))
            .attr("x2", coordinate(x(x2)))
            .attr("y2", coordinate(y(y2))));
  }

  /** Draws a rectangle, at least a pixel high, with a tooltip. */
  void box(String style, double x1, double y1, double x2, double y2, String tooltip) {
    double height = Math.max(1, y(y1) - y(y2));
    shapes.add(
        tag("rect")
            .withClass(style)
            .attr("x", coordinate(x(x1)))
            .attr("y", coordinate(y(y1) - height))
            .attr("width", coordinate(x(x2) - x(x1)))
            .attr("height", coordinate(height))
            .with(title(tooltip)));
  }

  void add(DomContent shape) {
    shapes.add(shape);
  }

  DomContent svg(String description, String titleX, String titleY) {
    return tag("svg")
        .attr("viewBox", "0 0 360 " + (bottom + (titleX.isEmpty() ? 22 : 40)))
        .attr("role", "img")
        .attr("aria-label", description)
        .with(shapes)
        .with(text("middle", (LEFT + RIGHT) / 2, bottom + 34, titleX))
        .with(text("middle", -(TOP + bottom) / 2, 10, titleY).attr("transform", "rotate(-90)"));
  }

  /** Returns text at a position in pixels. */
  static ContainerTag<?> text(String anchor, double x, double y, String text) {
    return tag("text")
        .withText(text)
        .attr("text-anchor", anchor)
        .attr("x", coordinate(x))
        .attr("y", coordinate(y));
  }

  private static String signed(double value, double limit) {
    return value == 0 ? "0" : Figures.signed(value, limit < 0.2 ? 2 : 1);
  }
}
