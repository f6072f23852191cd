package dev.lexicon.eval.internal.page;

import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Html;
import java.util.List;

/** The table of every term: its controls, and the rows from which report.js shows one page. */
record AllTerms(Html html, Findings findings, Privacy privacy) {
  void write() {
    html.open("div", "class", "card");
    controls();
    html.open("div", "class", "scroll").open("table", "id", "table").open("thead").open("tr");
    heading("term", "Term");
    heading("polarity", "Polarity");
    if (findings.hasPrior()) {
      heading("prior", "Prior");
      heading("change", "Change");
    }
    if (findings.terms().stream().anyMatch(term -> term.positive() + term.negative() > 0)) {
      heading("positive", "Pos");
      heading("negative", "Neg");
    } else if (findings.terms().stream().anyMatch(term -> term.support() > 0)) {
      heading("support", "Reviews");
    }
    if (findings.terms().stream().anyMatch(term -> term.entry().spread().isPresent())) {
      heading("spread", "Spread");
    }
    html.close().close().element("tbody", "").close().close();
    html.open("div", "class", "pager");
    html.element("span", "This table needs JavaScript.", "id", "status", "role", "status");
    html.element("button", "Previous", "id", "previous", "type", "button");
    html.element("button", "Next", "id", "next", "type", "button").close().close();
    html.open("template", "id", "rows");
    findings.terms().forEach(this::row);
    html.close();
  }

  private void controls() {
    html.open("div", "class", "controls");
    html.single(
        "input",
        "id",
        "search",
        "type",
        "search",
        "placeholder",
        "Search terms",
        "aria-label",
        "Search terms",
        "autocapitalize",
        "none",
        "autocomplete",
        "off");
    html.open("select", "id", "kind", "aria-label", "Kind of term");
    for (String kind : List.of("all", "supported", "words", "phrases", "negated", "pinned")) {
      html.element("option", kind);
    }
    if (findings.hasPrior()) {
      html.element("option", "flipped").element("option", "new");
    }
    html.close().close();
  }

  private void heading(String key, String title) {
    html.open("th", "data-key", key, "scope", "col");
    html.element("button", title, "type", "button").close();
  }

  /** Writes a line of tab-separated values, with fractions in ten-thousandths. */
  private void row(TermFacts term) {
    String name = privacy.name(term);
    if (!name.isEmpty()) {
      html.text(
          String.join(
                  "\t",
                  name,
                  fraction(term.after()),
                  fraction(term.before()),
                  Long.toString(term.positive()),
                  Long.toString(term.negative()),
                  Long.toString(term.support()),
                  fraction(term.entry().spread().orElse(Double.NaN)),
                  term.entry().pinned() ? "pinned" : "")
              + "\n");
    }
  }

  private static String fraction(double value) {
    return Double.isNaN(value) ? "" : Long.toString(Math.round(value * 1e4));
  }
}
