package dev.lexicon.eval.internal.page;

import static j2html.TagCreator.*;

import dev.lexicon.core.Explanation;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentence;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.eval.internal.findings.ScoresByRating;
import dev.lexicon.eval.internal.findings.TermOccurrences;
import dev.lexicon.eval.internal.html.Figures;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A review made fit to show; all review text reaches the page through here. It is redacted and
 * masked whole, before it is cut, so that no cut can split a detail and leave a part of it.
 */
final class Quotation {
  private static final int CONTEXT = 90;
  private static final int MAX_REVIEW = 900;
  private static final int LONGEST_WORD = 20;
  private static final int CUES_MARKED = 5;

  private final Scorer scorer;
  private final String text;
  private final BitSet hidden;
  private final Explanation explanation;

  private Quotation(String text, Scorer scorer, Privacy privacy) {
    this.scorer = scorer;
    this.text = text;
    this.hidden = privacy.masksDetails() ? DetailMasks.of(text) : new BitSet();
    Explanation whole = scorer.explain(text);
    this.explanation =
        new Explanation(
            whole.sentiment(),
            whole.matches().stream()
                .filter(match -> hidden.get(match.start(), match.end()).isEmpty())
                .toList());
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

  Explanation explanation() {
    return explanation;
  }

  /** Names a match by the redacted text, since its key may spell out what the redaction hides. */
  String name(Match match) {
    String words = text.substring(match.start(), match.end()).toLowerCase(Locale.ROOT);
    return match.negated() ? words + " (negated)" : words;
  }

  /** Returns the first match of a term, which the redaction may have taken away. */
  Optional<Match> find(String term) {
    return explanation.matches().stream()
        .filter(m -> m.term().equals(term) && TermOccurrences.isLiteral(m))
        .findFirst();
  }

  /** Returns the sentence around a match, shortened if it is long. */
  DomContent sentence(Match match) {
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
    return bdi(
        text(start > from ? "…" : ""),
        highlighted(start, end, List.of(match)),
        text(end < to ? "…" : ""));
  }

  /**
   * Returns the review, or the start of a long one, with its opinions highlighted, and if asked its
   * weightiest cues.
   */
  DomContent review(boolean withCues) {
    int end = text.length() > MAX_REVIEW + LONGEST_WORD ? cutAfter(MAX_REVIEW) : text.length();
    Stream<Match> cues =
        explanation.matches().stream()
            .filter(match -> match.kind() == Entry.Kind.CUE && match.start() < end)
            .sorted(Comparator.comparingDouble(match -> -Math.abs(match.contribution())))
            .limit(withCues ? CUES_MARKED : 0);
    List<Match> marked =
        Stream.concat(explanation.opinions().stream().filter(match -> match.start() < end), cues)
            .toList();
    return bdi(highlighted(0, end, marked), text(end < text.length() ? "…" : ""));
  }

  private int cutAfter(int index) {
    for (int at = index; at < index + LONGEST_WORD; at++) {
      if (Character.isWhitespace(text.charAt(at))) {
        return at;
      }
    }
    return Character.isLowSurrogate(text.charAt(index)) ? index + 1 : index;
  }

  /** Cues may overlap, so the text is split wherever a match or a mask begins or ends. */
  private DomContent highlighted(int from, int to, List<Match> marked) {
    TreeSet<Integer> edges = new TreeSet<>(List.of(to));
    for (Match match : marked) {
      edges.add(match.start());
      edges.add(Math.min(to, match.end()));
    }
    double largest = marked.stream().mapToDouble(m -> Math.abs(m.contribution())).max().orElse(0);
    List<DomContent> pieces = new ArrayList<>();
    for (int at = from; at < to; ) {
      int end;
      if (hidden.get(at)) {
        end = hidden.nextClearBit(at);
        pieces.add(span(DetailMasks.label(text.substring(at, end))).withClass("mask"));
      } else {
        int mask = hidden.nextSetBit(at);
        end = Math.min(edges.tailSet(at + 1).first(), mask < 0 ? to : mask);
        pieces.add(piece(at, end, marked, largest));
      }
      at = end;
    }
    return each(pieces.stream());
  }

  private DomContent piece(int start, int end, List<Match> marked, double largest) {
    List<Match> over = marked.stream().filter(m -> m.start() <= start && end <= m.end()).toList();
    if (over.isEmpty()) {
      return text(text.substring(start, end));
    }
    double sum = over.stream().mapToDouble(Match::contribution).sum();
    String strength =
        Math.abs(sum) > largest * 0.6 ? " strong" : Math.abs(sum) > largest * 0.25 ? "" : " weak";
    String tooltip =
        over.stream()
            .filter(match -> match.kind() == Entry.Kind.OPINION)
            .map(match -> name(match) + " " + Figures.signed(match.contribution(), 2))
            .findFirst()
            .orElse("a cue");
    return mark(text.substring(start, end))
        .withClass(Figures.side(sum) + strength)
        .withTitle(tooltip);
  }
}
