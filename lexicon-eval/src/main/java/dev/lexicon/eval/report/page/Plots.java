package dev.lexicon.eval.report.page;

import dev.lexicon.eval.report.html.Figures;
import dev.lexicon.eval.report.html.Html;
import dev.lexicon.eval.report.plot.BeforeAfterPlot;
import dev.lexicon.eval.report.plot.PolarityHistogram;
import dev.lexicon.eval.report.plot.RatingPlot;
import dev.lexicon.eval.report.survey.ScoresByRating;
import dev.lexicon.eval.report.survey.Survey;
import dev.lexicon.eval.report.survey.TermFacts;
import java.util.List;

/** The plots for which there are data, with their captions. */
record Plots(Html html, Survey survey, Privacy privacy) {
  void write() {
    html.open("div", "class", "plots");
    List<TermFacts> shared = survey.terms().stream().filter(TermFacts::inPrior).toList();
    if (!shared.isEmpty()) {
      figure(
          "Polarity before and after",
          Figures.count(shared.size(), "term") + " in both. Those in colour flipped sign.",
          () -> BeforeAfterPlot.draw(html, shared, privacy::name));
    }
    figure(
        "Distribution of polarities",
        "All " + Figures.count(survey.terms().size(), "term") + ".",
        () -> PolarityHistogram.draw(html, survey.lexicon().entries()));
    List<ScoresByRating.Group> groups = survey.scoresByRating().groups();
    if (!groups.isEmpty()) {
      figure(
          "Scores by rating",
          "Boxes hold the middle half of the reviews, lines 90%."
              + (survey.hasPrior() ? " The prior is grey." : ""),
          () -> RatingPlot.draw(html, groups, survey.hasPrior()));
    }
    html.close();
  }

  private void figure(String title, String caption, Runnable plot) {
    html.open("figure", "class", "card").element("h3", title);
    plot.run();
    html.element("figcaption", caption).close();
  }
}
