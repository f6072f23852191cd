package dev.lexicon.eval.internal.page;

import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentence;
import dev.lexicon.eval.internal.findings.ScoresByRating;
import dev.lexicon.eval.internal.findings.TermOccurrences;
import dev.lexicon.eval.internal.html.Figures;
import dev.lexicon.eval.internal.html.Html;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A review made fit to show; all review text reaches the page through here. It is redacted and
 * masked whole, before it is cut, so that no cut can split a detail and leave a part of it.
 */
final class Quotation {
  private static final int CONTEXT = 90;
  private static final int MAX_REVIEW = 900;
  private static final int LONGEST_WORD = 20;

  private final Scorer scorer;
  private final String text;
  private final BitSet hidden;
  private final List<Match> matches;

  private Quotation(String text, Scorer scorer, Privacy privacy) {
    this.scorer = scorer;
    this.text = text;
    this.hidden = privacy.masksDetails() ? DetailMasks.of(text) : new BitSet();
    this.matches =
        scorer.explain(text).matches().stream()
            .filter(match -> hidden.get(match.start(), match.end()).isEmpty())
            .toList();
  }

  /** Returns the quotation, unless the review may not be quoted. */
  static Optional<Quotation> of(Review review, Scorer scorer, Privacy privacy) {
    String text = privacy.quotesText() ? privacy.redact(review.text()) : "";
    return text.isBlank() ? Optional.empty() : Optional.of(new Quotation(text, scorer, privacy));
  }

  /** Returns a review's rating or label; empty if it has neither. */
  static String rating(Review review) {
    return review.rating().isPresent()
        ? ScoresByRating.name(review.rating().getAsDouble()) + "★"
        : review.label().map(label -> label.name().toLowerCase(Locale.ROOT)).orElse("");
  }

  List<Match> matches() {
    return matches;
  }

  /** Returns the first match of a term, which the redaction may have taken away. */
  Optional<Match> find(String term) {
    return matches.stream()
        .filter(m -> m.term().equals(term) && TermOccurrences.isLiteral(m))
        .findFirst();
  }

  /** Writes the sentence around a match, shortened if it is long. */
  void writeSentence(Html html, Match match) {
    int from = match.start();
    int to = match.end();
    for (Sentence sentence : scorer.scoreSentences(text)) {
      if (sentence.start() < match.end() && match.start() < sentence.end()) {
        from = Math.min(from, sentence.start());
        to = Math.max(to, sentence.end());
      }
    }
    int start = match.start() - from > CONTEXT ? cutAfter(match.start() - CONTEXT) : from;
    int end = to - match.end() > CONTEXT + LONGEST_WORD ? cutAfter(match.end() + CONTEXT) : to;
    html.open("bdi").text(start > from ? "…" : "");
    write(html, start, end, List.of(match));
    html.text(end < to ? "…" : "").close();
  }

  /** Writes the review, or the start of a long one, with every match highlighted. */
  void writeReview(Html html) {
    int end = text.length() > MAX_REVIEW + LONGEST_WORD ? cutAfter(MAX_REVIEW) : text.length();
    html.open("bdi");
    write(html, 0, end, matches.stream().filter(match -> match.start() < end).toList());
    html.text(end < text.length() ? "…" : "").close();
  }

  private int cutAfter(int index) {
    for (int at = index; at < index + LONGEST_WORD; at++) {
      if (Character.isWhitespace(text.charAt(at))) {
        return at;
      }
    }
    return Character.isLowSurrogate(text.charAt(index)) ? index + 1 : index;
  }

  /**
   * Phrases overlap their words, so the text is split wherever a match or a mask begins or ends.
   */
  private void write(Html html, int from, int to, List<Match> marked) {
    TreeSet<Integer> edges = new TreeSet<>(List.of(to));
    for (Match match : marked) {
      edges.add(match.start());
      edges.add(Math.min(to, match.end()));
    }
    double largest = marked.stream().mapToDouble(m -> Math.abs(m.contribution())).max().orElse(0);
    for (int at = from; at < to; ) {
      int end;
      if (hidden.get(at)) {
        end = hidden.nextClearBit(at);
        html.element("span", DetailMasks.label(text.substring(at, end)), "class", "mask");
      } else {
        int mask = hidden.nextSetBit(at);
        end = Math.min(edges.tailSet(at + 1).first(), mask < 0 ? to : mask);
        writePiece(html, at, end, marked, largest);
      }
      at = end;
    }
  }

  private void writePiece(Html html, int start, int end, List<Match> marked, double largest) {
    List<Match> over = marked.stream().filter(m -> m.start() <= start && end <= m.end()).toList();
    if (over.isEmpty()) {
      html.text(text.substring(start, end));
      return;
    }
    double sum = over.stream().mapToDouble(Match::contribution).sum();
    String strength =
        Math.abs(sum) > largest * 0.6 ? " strong" : Math.abs(sum) > largest * 0.25 ? "" : " weak";
    // The tooltip quotes the redacted text, since a key may spell out what the redaction hides.
    String tooltip =
        over.stream()
            .map(
                match ->
                    (match.negated() ? "negated " : "")
                        + text.substring(match.start(), match.end())
                        + " "
                        + Figures.signed(match.contribution(), 2))
            .collect(Collectors.joining("\n"));
    html.element(
        "mark",
        text.substring(start, end),
        "class",
        Figures.side(sum) + strength,
        "title",
        tooltip);
  }
}
