package dev.lexicon.eval.internal.page;

import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The strongest and the most changed terms, each with its support and example sentences. */
record TermLists(Html html, Findings findings, Privacy privacy) {
  private static final int SHOWN = 6;
  private static final int LISTED = 25;

  void writeChanged() {
    html.open("div", "class", "columns");
    list("Flipped sign", TermFacts::flipped, TermFacts::distance);
    list("Moved most, same sign", t -> t.distance() > 0 && !t.flipped(), TermFacts::distance);
    html.close();
  }

  void writeStrongest() {
    html.open("div", "class", "columns");
    list("Most positive", term -> term.after() > 0, TermFacts::after);
    list("Most negative", term -> term.after() < 0, term -> -term.after());
    html.close();
  }

  private void list(String title, Predicate<TermFacts> which, ToDoubleFunction<TermFacts> rank) {
    boolean anyTerm = findings.reviews().size() == 0;
    List<TermFacts> terms =
        findings.terms().stream()
            .filter(which.and(term -> anyTerm || term.seen() > 0))
            .sorted(TermFacts.ranking(rank))
            .filter(term -> !privacy.name(term).isEmpty())
            .limit(LISTED)
            .toList();
    FoldedList.card(html, title, terms, SHOWN, this::item);
  }

  private void item(TermFacts term) {
    html.open("div", "class", "line").open("span", "class", "name");
    html.element("bdi", privacy.name(term), "class", "term");
    if (term.entry().pinned()) {
      html.element("span", "pinned", "class", "tag");
    } else if (findings.hasPrior() && !term.inPrior()) {
      html.element("span", "new", "class", "tag");
    }
    html.close().open("span", "class", "value");
    if (term.inPrior()) {
      html.element("span", Figures.signed(term.before(), 2) + " → ", "class", "muted");
    }
    html.element("b", Figures.signed(term.after(), 2), "class", Figures.side(term.after())).close();
    html.element("span", support(term), "class", "support").close();
    if (privacy.quotesText()) {
      findings.occurrences().examples(term.index()).forEach(review -> example(term, review));
    }
  }

  private static String support(TermFacts term) {
    if (term.positive() + term.negative() > 0) {
      return Figures.count(term.positive()) + " pos · " + Figures.count(term.negative()) + " neg";
    }
    return term.support() > 0 ? Figures.count(term.support(), "review") : "";
  }

  private void example(TermFacts term, Review review) {
    Quotation.of(review, findings.scorer(), privacy)
        .ifPresent(
            quotation ->
                quotation
                    .find(term.entry().term())
                    .ifPresent(
                        match -> {
                          html.open("p", "class", "example");
                          html.element("span", Quotation.rating(review), "class", "rating");
                          quotation.writeSentence(html, match);
                          html.close();
                        }));
  }
}
