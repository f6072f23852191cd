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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The plots for which there are data, with their captions. */
record Plots(Findings findings, Privacy privacy) {
  Optional<PageSection> section() {
    List<DomContent> plots = new ArrayList<>();
    List<TermFacts> inUse = findings.terms().stream().filter(TermFacts::inUse).toList();
    List<TermFacts> shared = inUse.stream().filter(TermFacts::inPrior).toList();
    if (findings.comparesOpinions() && !shared.isEmpty()) {
      plots.add(
          card(
              "Polarity before and after",
              Figures.count(shared.size(), "opinion") + " in both. Those in colour turned.",
              BeforeAfterPlot.draw(shared, privacy::name)));
    }
    if (!findings.onlyCues()) {
      plots.add(
          card(
              "Distribution of polarities",
              Figures.count(inUse.size(), "opinion") + " in use.",
              PolarityHistogram.draw(inUse.stream().map(TermFacts::entry).toList())));
    }
    List<ScoresByRating.RatingGroup> groups = findings.scoresByRating().groups();
    if (!groups.isEmpty()) {
      plots.add(
          card(
              "Scores by rating",
              "Boxes hold the middle half of the held-out reviews, lines 90%."
                  + (findings.hasPrior() ? " The prior is grey." : ""),
              RatingPlot.draw(groups, findings.hasPrior())));
    }
    return plots.isEmpty()
        ? Optional.empty()
        : Optional.of(new PageSection("plots", "Plots", "", div().with(plots).withClass("plots")));
  }

  private static DomContent card(String title, String caption, DomContent plot) {
    return figure(h3(title), plot, figcaption(caption)).withClass("card");
  }
}
