package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.findings.Accuracy;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;

/** The lexicon's accuracy beside the prior's, and what it was measured on. */
record AccuracyTable(Findings findings, Accuracy accuracy) {
  DomContent markup() {
    String flattering =
        "These reviews were not marked as held out. If the lexicon was learned from them, it will"
            + " do worse on new ones than the figures, scores and mistakes here suggest.";
    String leftOut =
        "Not counted, for being among the reviews learned from too: "
            + Figures.count(accuracy.leftOut(), "held-out review")
            + ".";
    return each(
        div(each(accuracy.metrics(), this::card)).withClass("metrics"),
        iff(!findings.heldOut(), p(flattering).withClass("warning")),
        iff(accuracy.leftOut() > 0, p(leftOut).withClass("warning")));
  }

  String caption() {
    return "By the sign of the score, on "
        + (accuracy.sampled() ? "a random sample of " : "")
        + Figures.count(
            accuracy.evaluation().size(), findings.heldOut() ? "held-out review" : "review")
        + ", without middle ratings. Ranges are 95% bootstrap intervals.";
  }

  private DomContent card(Accuracy.MetricChange change) {
    return div(
            h3(change.metric().title()),
            table(
                iff(findings.hasPrior(), bar("Prior", change.before(), "prior")),
                bar("Now", change.after(), "now"),
                iff(!Double.isNaN(change.gain().value()), gain(change.gain()))))
        .withClass("card metric");
  }

  private static DomContent gain(Interval gain) {
    String side = gain.low() > 0 ? "pos" : gain.high() < 0 ? "neg" : "nil";
    String range = Figures.signed(gain.low(), 3) + " to " + Figures.signed(gain.high(), 3);
    return tr(
            th("Gain").withScope("row"),
            td(Figures.signed(gain.value(), 3)).withClass(side),
            td(range).withClass("range"))
        .withClass("gain");
  }

  private static DomContent bar(String name, Interval interval, String style) {
    return tr(
            th(name).withScope("row"),
            td(Figures.decimal(interval.value(), 3)),
            td(Double.isNaN(interval.value()) ? text("needs both classes") : range(interval))
                .withClass("range"))
        .withClass(style);
  }

  private static DomContent range(Interval interval) {
    String place =
        ("left:" + Figures.coordinate(100 * interval.low()) + "%;")
            + ("width:" + Figures.coordinate(100 * (interval.high() - interval.low())) + "%");
    return each(
        text(Figures.decimal(interval.low(), 3) + " to " + Figures.decimal(interval.high(), 3)),
        div(i().withStyle(place)).withClass("track"));
  }
}
