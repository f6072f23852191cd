package dev.lexicon.eval.insight;

import static j2html.TagCreator.*;

import dev.lexicon.eval.internal.findings.ScoresByRating;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Words and quotations on the page. */
enum WordingMarkup {
  COMPLAINTS("neg"),
  PRAISE("pos");

  private final String style;

  WordingMarkup(String style) {
    this.style = style;
  }

  /** Returns the words and the first quotation, with the others a click away. */
  DomContent folded(Wording wording) {
    List<Quote> quotes = wording.quotes();
    List<Quote> rest = quotes.stream().skip(1).toList();
    return div(words(wording), quotes(quotes.stream().limit(1).toList()))
        .condWith(
            !rest.isEmpty(),
            details(summary(Figures.count(rest.size(), "more quotation")), quotes(rest)))
        .withClass("wording");
  }

  DomContent whole(Wording wording) {
    return each(words(wording), quotes(wording.quotes()));
  }

  private static DomContent words(Wording wording) {
    return each(words("About", wording.terms()), words("Saying", wording.opinions()));
  }

  private static DomContent words(String label, Map<String, Long> words) {
    return words.isEmpty()
        ? each()
        : p(
                span(label).withClass("muted"),
                each(
                    words,
                    (word, reviews) ->
                        each(text(" "), span(bdi(word), small("\u00a0" + Figures.count(reviews))))))
            .withClass("words");
  }

  private DomContent quotes(List<Quote> quotes) {
    return each(quotes, quote -> blockquote(marked(quote), text(" "), source(quote)));
  }

  private DomContent marked(Quote quote) {
    List<DomContent> pieces = new ArrayList<>();
    int from = 0;
    for (int to :
        new TreeSet<>(
            List.of(
                quote.termStart(),
                quote.termEnd(),
                quote.opinionStart(),
                quote.opinionEnd(),
                quote.text().length()))) {
      DomContent piece = text(quote.text().substring(from, to));
      piece = quote.termStart() <= from && to <= quote.termEnd() && from < to ? b(piece) : piece;
      boolean opinion = quote.opinionStart() <= from && to <= quote.opinionEnd() && from < to;
      pieces.add(opinion ? mark(piece).withClass(style) : piece);
      from = to;
    }
    return bdi().with(pieces);
  }

  private static DomContent source(Quote quote) {
    List<String> parts = new ArrayList<>();
    quote.file().ifPresent(parts::add);
    parts.add("row\u00a0" + quote.row());
    quote.group().ifPresent(parts::add);
    quote.date().ifPresent(date -> parts.add(date.toString()));
    quote.rating().ifPresent(rating -> parts.add("rated\u00a0" + ScoresByRating.name(rating)));
    return small(String.join(" · ", parts)).withClass("source");
  }
}
