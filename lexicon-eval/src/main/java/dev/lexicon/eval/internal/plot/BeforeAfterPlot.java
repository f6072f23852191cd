package dev.lexicon.eval.internal.plot;

import static dev.lexicon.eval.internal.html.Figures.coordinate;
import static j2html.TagCreator.tag;

import dev.lexicon.eval.internal.findings.TermFacts;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Each shared term's polarity in the prior against that in the lexicon. */
public final class BeforeAfterPlot {
  private static final int LABELS = 10;
  private static final int CANDIDATES = 40;
  private static final double CHARACTER_WIDTH = 6.2;
  private static final double LINE_HEIGHT = 12;

  private record LabelBox(double left, double right, double y) {
    boolean overlaps(LabelBox other) {
      return left < other.right && other.left < right && Math.abs(y - other.y) < LINE_HEIGHT;
    }
  }

  private BeforeAfterPlot() {}

  /** Draws terms that the prior has too; {@code name} gives the text that may be shown for one. */
  public static DomContent draw(List<TermFacts> terms, Function<TermFacts, String> name) {
    double limit =
        Canvas.limit(
            terms.stream()
                .mapToDouble(term -> Math.max(Math.abs(term.before()), Math.abs(term.after())))
                .max()
                .orElse(1));
    Canvas canvas = new Canvas(-limit, limit, -limit, limit);
    canvas.signedX();
    canvas.signedY();
    canvas.line("diagonal", -limit, -limit, limit, limit);
    dots(canvas, terms, term -> !term.flipped() && term.seen() == 0, "nil faint");
    dots(canvas, terms, term -> !term.flipped() && term.seen() > 0, "nil");
    dots(canvas, terms, term -> term.flipped() && term.after() > 0, "pos");
    dots(canvas, terms, term -> term.flipped() && term.after() < 0, "neg");
    label(canvas, terms, name);
    return canvas.svg("Polarity in the prior against now", "polarity in the prior", "polarity now");
  }

  /** One path with a dot for each pixel in use, so that its size is bounded. */
  private static void dots(
      Canvas canvas, List<TermFacts> terms, Predicate<TermFacts> which, String side) {
    List<String> dots =
        terms.stream()
            .filter(which)
            .map(
                t -> "M" + Math.round(canvas.x(t.before())) + " " + Math.round(canvas.y(t.after())))
            .distinct()
            .map(move -> move + "h0")
            .toList();
    String density = dots.size() > 500 ? "dots dense " : "dots ";
    canvas.add(tag("path").withClass(density + side).attr("d", String.join("", dots)));
  }

  private static void label(
      Canvas canvas, List<TermFacts> terms, Function<TermFacts, String> name) {
    List<LabelBox> placed = new ArrayList<>();
    List<TermFacts> movedMost =
        terms.stream()
            .filter(term -> term.distance() > 0)
            .sorted(TermFacts.ranking(TermFacts::distance))
            .limit(CANDIDATES)
            .toList();
    for (TermFacts term : movedMost) {
      String text = name.apply(term);
      double width = CHARACTER_WIDTH * text.length();
      double x = canvas.x(term.before());
      double outside = term.before() < 0 ? x - 5 - width : x + 5;
      double inside = term.before() < 0 ? x + 5 : x - 5 - width;
      double left = outside >= Canvas.LEFT && outside + width <= Canvas.RIGHT ? outside : inside;
      LabelBox label = new LabelBox(left, left + width, canvas.y(term.after()) + 4);
      if (!text.isEmpty() && placed.size() < LABELS && placed.stream().noneMatch(label::overlaps)) {
        placed.add(label);
        String y = coordinate(canvas.y(term.after()));
        canvas.add(tag("circle").attr("cx", coordinate(x)).attr("cy", y).attr("r", 3));
        String anchor = left < x ? "end" : "start";
        canvas.add(
            Canvas.text(anchor, left < x ? label.right() : left, label.y(), text)
                .withClass("label"));
      }
    }
  }
}
