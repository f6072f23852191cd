package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Label;
import dev.lexicon.core.Match;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.Mistakes;
import dev.lexicon.eval.internal.findings.Mistakes.Mistake;
import dev.lexicon.eval.internal.findings.TermOccurrences;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The worst misjudged reviews, with their matches highlighted. */
record MistakeLists(Findings findings, Privacy privacy) {
  private static final int SHOWN = 3;
  private static final int REASONS = 5;

  DomContent markup(Evaluation evaluation) {
    return div(
            list(
                "Negative reviews scored positive",
                evaluation.count(Label.NEGATIVE, Label.POSITIVE),
                evaluation.count(Label.NEGATIVE, Label.NEGATIVE),
                findings.ratedLow()),
            list(
                "Positive reviews scored negative",
                evaluation.count(Label.POSITIVE, Label.NEGATIVE),
                evaluation.count(Label.POSITIVE, Label.POSITIVE),
                findings.ratedHigh()))
        .withClass("columns");
  }

  private DomContent list(String title, long wrong, long right, Mistakes mistakes) {
    String share = Figures.count(wrong) + "\u00a0of\u00a0" + Figures.count(wrong + right);
    return FoldedList.of(
        title + ": " + share, mistakes.worst().stream().map(this::item).toList(), SHOWN);
  }

  private DomContent item(Mistake mistake) {
    DomContent number = span(" review " + Figures.count(mistake.number())).withClass("muted");
    DomContent score =
        b(Figures.signed(mistake.score(), 2)).withClass(Figures.side(mistake.score()));
    return li(
        div(
                span(b(Quotation.rating(mistake.review())), number).withClass("name"),
                span(span("score ").withClass("muted"), score).withClass("value"))
            .withClass("line"),
        iff(
            Quotation.of(mistake.review(), findings.scorer(), privacy),
            quotation -> each(p(quotation.review()).withClass("review"), reasons(quotation))));
  }

  /** A phone has no tooltips, and the quotation may stop before the terms that decided. */
  private DomContent reasons(Quotation quotation) {
    Map<String, Double> byTerm = new LinkedHashMap<>();
    for (Match match : quotation.matches()) {
      String term = privacy.redact(match.term());
      if (!term.isBlank()) {
        String name = TermOccurrences.isLiteral(match) ? term : term + " (negated)";
        byTerm.merge(name, match.contribution(), Double::sum);
      }
    }
    return p().withClass("reasons")
        .with(
            byTerm.entrySet().stream()
                .sorted(Comparator.comparingDouble(reason -> -Math.abs(reason.getValue())))
                .limit(REASONS)
                .map(reason -> reason(reason.getKey(), reason.getValue())));
  }

  private static DomContent reason(String term, double sum) {
    return span(bdi(term), text(" " + Figures.signed(sum, 2))).withClass(Figures.side(sum));
  }
}
