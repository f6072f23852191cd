package dev.lexicon.eval.internal.page;

import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.findings.Accuracy;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;

/** The lexicon's accuracy beside the prior's, and what it was measured on. */
record AccuracyTable(Html html, Findings findings) {
  void write() {
    Accuracy accuracy = findings.accuracy();
    if (accuracy.size() > 0) {
      html.open("div", "class", "metrics");
      accuracy.measure(findings.hasPrior()).forEach(this::metric);
      html.close();
    }
    if (!findings.heldOut()) {
      warn(
          "These reviews were not marked as held out. If the lexicon was learned from them, it will"
              + " do worse on new ones than the figures, scores and mistakes here suggest.");
    }
    if (accuracy.leftOut() > 0) {
      warn(
          "Not counted, for being among the reviews learned from too: "
              + Figures.count(accuracy.leftOut(), "held-out review")
              + ".");
    }
  }

  String caption() {
    return "By the sign of the score, on "
        + (findings.accuracy().sampled() ? "a random sample of " : "")
        + Figures.count(
            findings.accuracy().size(), findings.heldOut() ? "held-out review" : "review")
        + ", without middle ratings and duplicates. Ranges are 95% bootstrap intervals.";
  }

  private void metric(Accuracy.Row row) {
    html.open("div", "class", "card metric").element("h3", row.metric().title());
    html.open("table");
    if (findings.hasPrior()) {
      bar("Prior", row.before(), "prior");
    }
    bar("Now", row.after(), "now");
    Interval gain = row.gain();
    if (!Double.isNaN(gain.value())) {
      String side = gain.low() > 0 ? "pos" : gain.high() < 0 ? "neg" : "nil";
      html.open("tr", "class", "gain").element("th", "Gain", "scope", "row");
      html.element("td", Figures.signed(gain.value(), 3), "class", side);
      String range = Figures.signed(gain.low(), 3) + " to " + Figures.signed(gain.high(), 3);
      html.element("td", range, "class", "range").close();
    }
    html.close().close();
  }

  private void bar(String name, Interval interval, String style) {
    html.open("tr", "class", style).element("th", name, "scope", "row");
    html.element("td", Figures.decimal(interval.value(), 3)).open("td", "class", "range");
    if (Double.isNaN(interval.value())) {
      html.text("needs both classes");
    } else {
      html.text(Figures.decimal(interval.low(), 3) + " to " + Figures.decimal(interval.high(), 3));
      String place =
          ("left:" + Figures.coordinate(100 * interval.low()) + "%;")
              + ("width:" + Figures.coordinate(100 * (interval.high() - interval.low())) + "%");
      html.open("div", "class", "track").element("i", "", "style", place).close();
    }
    html.close().close();
  }

  private void warn(String text) {
    html.element("p", text, "class", "warning");
  }
}
