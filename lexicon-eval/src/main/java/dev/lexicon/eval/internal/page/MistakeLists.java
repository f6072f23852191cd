package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Explanation;
import dev.lexicon.core.Match;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.Mistakes;
import dev.lexicon.eval.internal.findings.Mistakes.Mistake;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The worst misjudged reviews, with their opinions highlighted. */
record MistakeLists(Findings findings, Privacy privacy) {
  private static final int SHOWN = 3;
  private static final int REASONS = 5;

  PageSection section() {
    String caption =
        findings.heldOut()
            ? "Worst first, and numbered by their place among the held-out reviews."
            : "The worst among the reviews given, numbered by their place among those with text. The"
                + " lexicon may have learned from them, so they say nothing of how often it errs.";
    return new PageSection(
        "misjudged",
        "Misjudged reviews",
        caption + " Under each is how hard its opinions pull, and all its cues together.",
        div(
                list("Negative reviews scored positive", findings.ratedLow()),
                list("Positive reviews scored negative", findings.ratedHigh()))
            .withClass("columns"));
  }

  private DomContent list(String title, Mistakes mistakes) {
    String share =
        ": "
            + Figures.count(mistakes.wrong())
            + "\u00a0of\u00a0"
            + Figures.count(mistakes.reviews());
    return FoldedList.of(
        title + (findings.heldOut() ? share : ""),
        mistakes.worst().stream().map(this::item).toList(),
        SHOWN);
  }

  private DomContent item(Mistake mistake) {
    String copies = mistake.copies() > 1 ? ", " + Figures.count(mistake.copies()) + " copies" : "";
    DomContent number =
        span(" review " + Figures.count(mistake.number()) + copies).withClass("muted");
    DomContent score =
        b(Figures.signed(mistake.score(), 2)).withClass(Figures.side(mistake.score()));
    return li(
        div(
                span(b(Quotation.rating(mistake.review())), number).withClass("name"),
                span(span("score ").withClass("muted"), score).withClass("value"))
            .withClass("line"),
        iff(
            Quotation.of(mistake.review(), findings.scorer(), privacy),
            quotation ->
                each(
                    p(quotation.review(findings.onlyCues())).withClass("review"),
                    reasons(quotation))));
  }

  /** A phone has no tooltips, and the quotation may stop before the terms that decided. */
  private DomContent reasons(Quotation quotation) {
    Map<String, Double> byTerm = new LinkedHashMap<>();
    Explanation explanation = quotation.explanation();
    for (Match match : explanation.opinions()) {
      byTerm.merge(quotation.name(match), match.contribution(), Double::sum);
    }
    List<Map.Entry<String, Double>> ranked = new ArrayList<>(byTerm.entrySet());
    ranked.sort(Comparator.comparingDouble(reason -> -Math.abs(reason.getValue())));
    double rest = ranked.stream().skip(REASONS).mapToDouble(Map.Entry::getValue).sum();
    return p().withClass("reasons")
        .with(
            ranked.stream()
                .limit(REASONS)
                .map(reason -> reason(reason.getKey(), reason.getValue())))
        .condWith(ranked.size() > REASONS, i(reason("other opinions", rest)))
        .condWith(
            explanation.cueContribution() != 0,
            i(reason("all cues", explanation.cueContribution())));
  }

  private static DomContent reason(String term, double sum) {
    return span(bdi(term), text(" " + Figures.signed(sum, 2))).withClass(Figures.side(sum));
  }
}
