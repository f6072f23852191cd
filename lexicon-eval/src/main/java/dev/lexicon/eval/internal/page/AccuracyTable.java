package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.findings.Accuracy;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.RecordedAccuracy;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;

/** The lexicon's accuracy on reviews that it did not learn from, and which reviews those were. */
record AccuracyTable(Findings findings) {
  private static final String NONE =
      "Not measured: the lexicon records no accuracy, and the report was given no positive or negative"
          + " reviews as held out, that is, as ones that the lexicon did not learn from.";

  PageSection section() {
    Accuracy accuracy = findings.accuracy();
    return accuracy != null
        ? measured(accuracy)
        : RecordedAccuracy.of(findings.lexicon())
            .map(AccuracyTable::recorded)
            .orElseGet(() -> section("", p(NONE).withClass("warning")));
  }

  private static PageSection section(String caption, DomContent body) {
    return new PageSection("accuracy", "Accuracy", caption, body);
  }

  private PageSection measured(Accuracy accuracy) {
    String leftOut =
        "Not counted, for being among the reviews learned from too: "
            + Figures.count(accuracy.leftOut(), "held-out review")
            + ".";
    return section(
        "By the sign of the score, on "
            + (accuracy.sampled() ? "a random sample of " : "")
            + Figures.count(accuracy.evaluation().size(), "held-out review")
            + ", without middle ratings. 1 is perfect. Balanced accuracy counts both classes alike, so guessing"
            + " gives 0.5. Ranges are 95% bootstrap intervals.",
        each(
            div(each(accuracy.metrics(), this::card)).withClass("metrics"),
            iff(accuracy.leftOut() > 0, p(leftOut).withClass("warning"))));
  }

  private static PageSection recorded(RecordedAccuracy accuracy) {
    return section(
        "Recorded when the lexicon was learned: a trial fit was judged, by the sign of the score, on "
            + Figures.count(accuracy.reviews(), "held-out review")
            + " that it had not seen. Corrections and later edits are not in these figures."
            + " 1 is perfect, and guessing gives a balanced accuracy of 0.5. Ranges are 95% intervals.",
        div(
                card("Balanced accuracy", accuracy.balanced()),
                card("Positive reviews right", accuracy.positive()),
                card("Negative reviews right", accuracy.negative()))
            .withClass("metrics"));
  }

  private static DomContent card(String title, Interval interval) {
    return div(h3(title), table(bar("Trial", interval, "now"))).withClass("card metric");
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
