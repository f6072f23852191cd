package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.ScoresByRating;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.plot.BeforeAfterPlot;
import dev.lexicon.eval.internal.plot.PolarityHistogram;
import dev.lexicon.eval.internal.plot.RatingPlot;
import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.List;

/** The plots for which there are data, with their captions. */
record Plots(Findings findings, Privacy privacy) {
  DomContent markup() {
    DivTag plots = div().withClass("plots");
    List<TermFacts> shared = findings.terms().stream().filter(TermFacts::inPrior).toList();
    if (!shared.isEmpty()) {
      plots.with(
          card(
              "Polarity before and after",
              Figures.count(shared.size(), "term") + " in both. Those in colour flipped sign.",
              BeforeAfterPlot.draw(shared, privacy::name)));
    }
    plots.with(
        card(
            "Distribution of polarities",
            "All " + Figures.count(findings.terms().size(), "term") + ".",
            PolarityHistogram.draw(findings.lexicon().entries())));
    List<ScoresByRating.RatingGroup> groups = findings.scoresByRating().groups();
    if (!groups.isEmpty()) {
      plots.with(
          card(
              "Scores by rating",
              "Boxes hold the middle half of the reviews, lines 90%."
                  + (findings.hasPrior() ? " The prior is grey." : ""),
              RatingPlot.draw(groups, findings.hasPrior())));
    }
    return plots;
  }

  private static DomContent card(String title, String caption, DomContent plot) {
    return figure(h3(title), plot, figcaption(caption)).withClass("card");
  }
}
