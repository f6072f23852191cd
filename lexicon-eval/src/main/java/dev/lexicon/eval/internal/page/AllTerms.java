package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import j2html.tags.DomContent;
import java.util.List;

/** The table of every opinion: its controls, and the rows from which report.js shows one page. */
record AllTerms(Findings findings, Privacy privacy) {
  PageSection section() {
    String caption =
        "“[not] good” is “good” under a negation. Counts are of the good and the bad reviews "
            + (findings.ownSupport()
                ? "that the lexicon was learned from."
                : "given to this report.")
            + (hasUnused() ? " An unused row is from the prior, and occurs in none of them." : "");
    return new PageSection(
        "terms", findings.onlyCues() ? "All terms" : "All opinions", caption, markup());
  }

  private boolean hasUnused() {
    return !findings.terms().stream().allMatch(TermFacts::inUse);
  }

  private DomContent markup() {
    DomContent pager =
        div(
                span("This table needs JavaScript.").withId("status").attr("role", "status"),
                button("Previous").withId("previous").withType("button"),
                button("Next").withId("next").withType("button"))
            .withClass("pager");
    DomContent table = table(thead(headings()), tbody()).withId("table");
    return each(
        div(controls(), div(table).withClass("scroll"), pager).withClass("card"),
        template(each(findings.terms(), term -> text(row(term)))).withId("rows"));
  }

  private DomContent controls() {
    List<String> kinds = List.of("all", "supported", "words", "phrases", "negated", "pinned");
    return div(
            input()
                .withId("search")
                .withType("search")
                .withPlaceholder("Search terms")
                .attr("aria-label", "Search terms")
                .attr("autocapitalize", "none")
                .attr("autocomplete", "off"),
            select(iff(hasUnused(), option("in use")), each(kinds, kind -> option(kind)))
                .condWith(findings.comparesOpinions(), option("turned"), option("new"))
                .withId("kind")
                .attr("aria-label", "Kind of term"))
        .withClass("controls");
  }

  private DomContent headings() {
    List<TermFacts> terms = findings.terms();
    boolean byClass = terms.stream().anyMatch(term -> term.positive() + term.negative() > 0);
    boolean supported = terms.stream().anyMatch(term -> term.support() > 0);
    boolean spread = terms.stream().anyMatch(term -> term.entry().spread().isPresent());
    return tr(
            heading("term", "Term"),
            heading("polarity", findings.onlyCues() ? "Goes with" : "Polarity"))
        .condWith(
            findings.comparesOpinions(), heading("prior", "Prior"), heading("change", "Change"))
        .condWith(byClass, heading("positive", "Good"), heading("negative", "Bad"))
        .condWith(supported && !byClass, heading("support", "Reviews"))
        .condWith(spread, heading("spread", "Spread"));
  }

  private static DomContent heading(String key, String title) {
    return th(button(title).withType("button")).withData("key", key).withScope("col");
  }

  /**
   * Returns a line of tab-separated values, with fractions in ten-thousandths. A cue's weight only
   * orders the rows.
   */
  private String row(TermFacts term) {
    String name = privacy.name(term);
    if (name.isEmpty()) {
      return "";
    }
    return String.join(
        "\t",
        name,
        fraction(term.after()),
        fraction(term.before()),
        Long.toString(term.positive()),
        Long.toString(term.negative()),
        Long.toString(term.support()),
        fraction(term.entry().spread().orElse(Double.NaN)),
        (term.entry().pinned() ? "pinned" : term.inUse() ? "" : "unused")
            + (term.entry().isOpinion() ? "\n" : "\tcue\n"));
  }

  private static String fraction(double value) {
    return Double.isNaN(value) ? "" : Long.toString(Math.round(value * 1e4));
  }
}
