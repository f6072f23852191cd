package dev.lexicon.eval.internal.page;

import dev.lexicon.core.Match;
import dev.lexicon.eval.internal.findings.Findings;
import dev.lexicon.eval.internal.findings.Mistakes;
import dev.lexicon.eval.internal.findings.Mistakes.Mistake;
import dev.lexicon.eval.internal.findings.TermOccurrences;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The worst misjudged reviews, with their matches highlighted. */
record MistakeLists(Html html, Findings findings, Privacy privacy) {
  private static final int SHOWN = 3;
  private static final int REASONS = 5;

  void write() {
    html.open("div", "class", "columns");
    list("Negative reviews scored positive", findings.ratedLow());
    list("Positive reviews scored negative", findings.ratedHigh());
    html.close();
  }

  private void list(String title, Mistakes mistakes) {
    String share =
        Figures.count(mistakes.wrong()) + "\u00a0of\u00a0" + Figures.count(mistakes.judged());
    FoldedList.card(html, title + ": " + share, mistakes.worst(), SHOWN, this::item);
  }

  private void item(Mistake mistake) {
    html.open("div", "class", "line").open("span", "class", "name");
    html.element("b", Quotation.rating(mistake.review()));
    html.element("span", " review " + Figures.count(mistake.number()), "class", "muted").close();
    html.open("span", "class", "value").element("span", "score ", "class", "muted");
    html.element("b", Figures.signed(mistake.score(), 2), "class", Figures.side(mistake.score()));
    html.close().close();
    Quotation.of(mistake.review(), findings.scorer(), privacy)
        .ifPresent(
            quotation -> {
              html.open("p", "class", "review");
              quotation.writeReview(html);
              html.close();
              reasons(quotation);
            });
  }

  /** A phone has no tooltips, and the quotation may stop before the terms that decided. */
  private void reasons(Quotation quotation) {
    Map<String, Double> byTerm = new LinkedHashMap<>();
    for (Match match : quotation.matches()) {
      String term = privacy.redact(match.term());
      if (!term.isBlank()) {
        String name = TermOccurrences.isLiteral(match) ? term : term + " (negated)";
        byTerm.merge(name, match.contribution(), Double::sum);
      }
    }
    html.open("p", "class", "reasons");
    byTerm.entrySet().stream()
        .sorted(Comparator.comparingDouble(reason -> -Math.abs(reason.getValue())))
        .limit(REASONS)
        .forEach(
            reason ->
                html.open("span", "class", Figures.side(reason.getValue()))
                    .element("bdi", reason.getKey())
                    .text(" " + Figures.signed(reason.getValue(), 2))
                    .close());
    html.close();
  }
}
