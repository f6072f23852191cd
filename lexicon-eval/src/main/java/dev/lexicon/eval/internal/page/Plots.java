package dev.lexicon.eval.internal.page;

import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.ScoresByRating;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;
import dev.lexicon.eval.internal.plot.BeforeAfterPlot;
import dev.lexicon.eval.internal.plot.PolarityHistogram;
import dev.lexicon.eval.internal.plot.RatingPlot;
import java.util.List;

/** The plots for which there are data, with their captions. */
record Plots(Html html, Findings findings, Privacy privacy) {
  void write() {
    html.open("div", "class", "plots");
    List<TermFacts> shared = findings.terms().stream().filter(TermFacts::inPrior).toList();
    if (!shared.isEmpty()) {
      figure(
          "Polarity before and after",
          Figures.count(shared.size(), "term") + " in both. Those in colour flipped sign.",
          () -> BeforeAfterPlot.draw(html, shared, privacy::name));
    }
    figure(
        "Distribution of polarities",
        "All " + Figures.count(findings.terms().size(), "term") + ".",
        () -> PolarityHistogram.draw(html, findings.lexicon().entries()));
    List<ScoresByRating.RatingGroup> groups = findings.scoresByRating().groups();
    if (!groups.isEmpty()) {
      figure(
          "Scores by rating",
          "Boxes hold the middle half of the reviews, lines 90%."
              + (findings.hasPrior() ? " The prior is grey." : ""),
          () -> RatingPlot.draw(html, groups, findings.hasPrior()));
    }
    html.close();
  }

  private void figure(String title, String caption, Runnable plot) {
    html.open("figure", "class", "card").element("h3", title);
    plot.run();
    html.element("figcaption", caption).close();
  }
}
