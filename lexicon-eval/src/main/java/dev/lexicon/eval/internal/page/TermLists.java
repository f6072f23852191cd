package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.TermFacts;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The opinions worth a look, each with its support and example sentences. */
record TermLists(Findings findings, Privacy privacy) {
  private static final int SHOWN = 5;
  private static final int LISTED = 25;

  List<PageSection> sections() {
    List<PageSection> sections = new ArrayList<>();
    if (findings.comparesOpinions()) {
      sections.add(
          section(
              "new",
              "New opinions",
              "Those that the earlier lexicon, the prior, lacks. Commonest first.",
              list("Praise", term -> !term.inPrior() && term.after() > 0, TermFacts::support),
              list("Complaints", term -> !term.inPrior() && term.after() < 0, TermFacts::support)));
      sections.add(
          section(
              "changed",
              "Changed opinions",
              "Polarity in the prior and now.",
              list("Turned to the opposite", TermFacts::flipped, TermFacts::distance),
              list(
                  "Moved most, same sign",
                  t -> t.distance() > 0 && !t.flipped(),
                  TermFacts::distance)));
    }
    if (findings.onlyCues()) {
      sections.add(
          bySign(
              "strongest",
              "Strongest cues",
              "This lexicon has no opinions of its own. Its cues go with good or bad reviews, whatever they mean.",
              term -> Math.abs(term.after()) * Math.log(2.0 + term.support())));
    } else {
      if (findings.terms().stream().anyMatch(term -> term.support() > 0)) {
        sections.add(
            bySign(
                "commonest",
                "Commonest opinions",
                "By the number of reviews.",
                TermFacts::support));
      }
      sections.add(
          bySign(
              "strongest",
              "Strongest opinions",
              "A polarity runs from −1 to +1.",
              term -> Math.abs(term.after())));
    }
    return sections;
  }

  private PageSection bySign(
      String id, String title, String caption, ToDoubleFunction<TermFacts> rank) {
    boolean cues = findings.onlyCues();
    return section(
        id,
        title,
        caption,
        list(cues ? "With good reviews" : "Praise", term -> term.after() > 0, rank),
        list(cues ? "With bad reviews" : "Complaints", term -> term.after() < 0, rank));
  }

  private PageSection section(String id, String title, String caption, DomContent... lists) {
    boolean quotes = findings.reviews().size() > 0 && privacy.quotesText();
    return new PageSection(
        id,
        title,
        caption + (quotes ? " Examples are drawn at random." : ""),
        div(lists).withClass("columns"));
  }

  private DomContent list(
      String title, Predicate<TermFacts> which, ToDoubleFunction<TermFacts> rank) {
    boolean anyTerm = findings.reviews().size() == 0;
    List<DomContent> items =
        findings.terms().stream()
            .filter(which.and(TermFacts::inUse).and(term -> anyTerm || term.seen() > 0))
            .sorted(TermFacts.ranking(rank))
            .filter(term -> !privacy.name(term).isEmpty())
            .limit(LISTED)
            .map(this::item)
            .toList();
    return FoldedList.of(title, items, SHOWN);
  }

  private DomContent item(TermFacts term) {
    boolean isNew = findings.comparesOpinions() && !term.inPrior();
    String tag = term.entry().pinned() ? "pinned" : isNew ? "new" : "";
    boolean moved = findings.comparesOpinions() && term.distance() > 0;
    DomContent name = bdi(privacy.name(term)).withClass("term");
    DomContent before = span(Figures.signed(term.before(), 2) + " → ").withClass("muted");
    DomContent after = b(Figures.signed(term.after(), 2)).withClass(Figures.side(term.after()));
    List<Review> examples =
        privacy.quotesText() ? findings.occurrences().examples(term.index()) : List.of();
    return li(
        div(
                span(name, iff(!tag.isEmpty(), span(tag).withClass("tag"))).withClass("name"),
                span(iff(moved, before), iff(term.entry().isOpinion(), after)).withClass("value"),
                span(support(term)).withClass("support"))
            .withClass("line"),
        each(examples, review -> example(term, review)));
  }

  private static String support(TermFacts term) {
    if (term.positive() + term.negative() > 0) {
      return Figures.count(term.positive())
          + " good · "
          + Figures.count(term.negative())
          + " bad reviews";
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
