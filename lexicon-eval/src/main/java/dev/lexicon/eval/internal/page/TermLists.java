package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The strongest and the most changed terms, each with its support and example sentences. */
record TermLists(Findings findings, Privacy privacy) {
  private static final int SHOWN = 6;
  private static final int LISTED = 25;

  DomContent changed() {
    return div(
            list("Flipped sign", TermFacts::flipped, TermFacts::distance),
            list(
                "Moved most, same sign",
                t -> t.distance() > 0 && !t.flipped(),
                TermFacts::distance))
        .withClass("columns");
  }

  DomContent strongest() {
    return div(
            list("Most positive", term -> term.after() > 0, TermFacts::after),
            list("Most negative", term -> term.after() < 0, term -> -term.after()))
        .withClass("columns");
  }

  private DomContent list(
      String title, Predicate<TermFacts> which, ToDoubleFunction<TermFacts> rank) {
    boolean anyTerm = findings.reviews().size() == 0;
    List<DomContent> items =
        findings.terms().stream()
            .filter(which.and(term -> anyTerm || term.seen() > 0))
            .sorted(TermFacts.ranking(rank))
            .filter(term -> !privacy.name(term).isEmpty())
            .limit(LISTED)
            .map(this::item)
            .toList();
    return FoldedList.of(title, items, SHOWN);
  }

  private DomContent item(TermFacts term) {
    String tag =
        term.entry().pinned() ? "pinned" : findings.hasPrior() && !term.inPrior() ? "new" : "";
    DomContent name = bdi(privacy.name(term)).withClass("term");
    DomContent before = span(Figures.signed(term.before(), 2) + " → ").withClass("muted");
    DomContent after = b(Figures.signed(term.after(), 2)).withClass(Figures.side(term.after()));
    List<Review> examples =
        privacy.quotesText() ? findings.occurrences().examples(term.index()) : List.of();
    return li(
        div(
                span(name, iff(!tag.isEmpty(), span(tag).withClass("tag"))).withClass("name"),
                span(iff(term.inPrior(), before), after).withClass("value"),
                span(support(term)).withClass("support"))
            .withClass("line"),
        each(examples, review -> example(term, review)));
  }

  private static String support(TermFacts term) {
    if (term.positive() + term.negative() > 0) {
      return Figures.count(term.positive()) + " pos · " + Figures.count(term.negative()) + " neg";
    }
    return term.support() > 0 ? Figures.count(term.support(), "review") : "";
  }

  private DomContent example(TermFacts term, Review review) {
    DomContent rating = span(Quotation.rating(review)).withClass("rating");
    return Quotation.of(review, findings.scorer(), privacy)
        .flatMap(quotation -> quotation.find(term.entry().term()).map(quotation::sentence))
        .<DomContent>map(sentence -> p(rating, sentence).withClass("example"))
        .orElse(each());
  }
}
