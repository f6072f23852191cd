package dev.lexicon.eval.internal.plot;

import dev.lexicon.eval.internal.findings.ScoresByRating.RatingGroup;
import dev.lexicon.eval.internal.findings.ScoresByRating.ScoreHistogram;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.List;

/** A box plot of the scores at each rating. */
public final class RatingPlot {
  private static final double BOX_WIDTH = 0.3;

  private RatingPlot() {}

  /** Draws a box for each group, after one for the prior if there is one. */
  public static DomContent draw(List<RatingGroup> groups, boolean withPrior) {
    Canvas canvas = new Canvas(-0.5, groups.size() - 0.5, -1, 1);
    canvas.signedY();
    for (int i = 0; i < groups.size(); i++) {
      RatingGroup group = groups.get(i);
      canvas.tickX(i, group.name());
      if (withPrior) {
        box(canvas, "nil", i - 0.6 * BOX_WIDTH, group.before(), "Prior, rated " + group.name());
      }
      String side = group.after().quantile(0.5) < 0 ? "neg" : "pos";
      box(
          canvas,
          side,
          withPrior ? i + 0.6 * BOX_WIDTH : i,
          group.after(),
          "Rated " + group.name());
    }
    return canvas.svg("Scores by rating", "rating", "score");
  }

  private static void box(
      Canvas canvas, String side, double x, ScoreHistogram spread, String name) {
    double median = spread.quantile(0.5);
    double left = x - BOX_WIDTH / 2;
    double right = x + BOX_WIDTH / 2;
    String tooltip =
        name
            + ": "
            + Figures.count(spread.size(), "review")
            + ", median "
            + Figures.signed(median, 2);
    canvas.line("whisker " + side, x, spread.quantile(0.05), x, spread.quantile(0.95));
    canvas.box(side, left, spread.quantile(0.25), right, spread.quantile(0.75), tooltip);
    canvas.line("median", left, median, right, median);
  }
}
