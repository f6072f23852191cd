package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Match;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentence;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.text.GroupWords;
import dev.lexicon.eval.internal.page.DetailMasks;
import dev.lexicon.eval.internal.page.Privacy;
import dev.lexicon.eval.internal.tally.Sighting;
import dev.lexicon.eval.internal.tally.Stance;
import dev.lexicon.eval.internal.tally.Stance.Remark;
import dev.lexicon.eval.internal.tally.Voices.Candidate;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes words and sentences fit to show; all review text reaches a summary through here. A review
 * is redacted whole, and a sentence is masked with its surroundings, so that no cut can leave a
 * part of a detail.
 */
final class Quoter {
  private static final int CONTEXT = 150;

  private final Corpus corpus;
  private final AspectScorer byAspect;
  private final Scorer scorer;
  private final Axes axes;
  private final Privacy privacy;
  private final Names names;

  Quoter(
      Corpus corpus,
      AspectScorer byAspect,
      Scorer scorer,
      Axes axes,
      Privacy privacy,
      Names names) {
    this.corpus = corpus;
    this.byAspect = byAspect;
    this.scorer = scorer;
    this.axes = axes;
    this.privacy = privacy;
    this.names = names;
  }

  /** Returns a term or an opinion as it may be shown; empty if it must be left out. */
  String shown(String word) {
    return Stream.of(word.split(" ", -1)).anyMatch(GroupWords.people()::contains)
        ? ""
        : privacy.name(word);
  }

  /** Returns the quotation for each candidate that may be quoted. */
  Map<Candidate, Quote> quote(Collection<Candidate> candidates, Workers workers) {
    Map<Candidate, Quote> quotes = new ConcurrentHashMap<>();
    List<List<Candidate>> byBlock =
        List.copyOf(
            candidates.stream().collect(Collectors.groupingBy(c -> c.place().block())).values());
    workers.forEach(
        privacy.quotesText() ? byBlock.size() : 0,
        (worker, index) -> {
          List<Candidate> ofBlock = byBlock.get(index);
          List<Review> reviews = Internals.reviews(corpus, ofBlock.get(0).place().block());
          ofBlock.stream()
              .collect(Collectors.groupingBy(c -> c.place().index()))
              .forEach((review, own) -> quote(reviews.get(review), own, quotes));
        });
    return quotes;
  }

  /** The redaction may have moved a remark or taken it away, so each is looked for anew. */
  private void quote(Review review, List<Candidate> candidates, Map<Candidate, Quote> quotes) {
    String text;
    synchronized (this) {
      text = privacy.redact(review.text());
    }

    List<Sentence> sentences = scorer.scoreSentences(text);
    List<Match> opinions =
        candidates.stream().anyMatch(c -> c.term().isEmpty())
            ? scorer.explain(text).opinions()
            : List.of();
    List<Remark> remarks =
        Stance.of(text, byAspect.mentions(text), opinions).stream()
            .flatMap(
                stance -> Stream.concat(stance.complaints().stream(), stance.praise().stream()))
            .toList();
    for (Candidate candidate : candidates) {
      remarks.stream()
          .filter(r -> r.term().equals(candidate.term()) && r.opinion().equals(candidate.opinion()))
          .min(Comparator.comparingInt(r -> Math.abs(r.mention().start() - candidate.start())))
          .flatMap(remark -> Sighting.of(remark, text, sentences))
          .flatMap(sighting -> cut(review, text, sighting))
          .ifPresent(quote -> quotes.put(candidate, quote));
    }
  }

  /** Returns the chars to hide in and around a sentence. */
  private BitSet hidden(String text, Sighting sighting) {
    int from = Math.max(0, sighting.start() - CONTEXT);
    BitSet hidden = new BitSet();
    DetailMasks.of(text.substring(from, Math.min(text.length(), sighting.end() + CONTEXT))).stream()
        .forEach(index -> hidden.set(from + index));
    names.in(text.substring(sighting.start(), sighting.end())).stream()
        .forEach(index -> hidden.set(sighting.start() + index));
    return hidden;
  }

  private Optional<Quote> cut(Review review, String text, Sighting sighting) {
    BitSet hidden = hidden(text, sighting);
    Remark remark = sighting.remark();
    int[] marks = {
      remark.mention().start(), remark.mention().end(), remark.lead().start(), remark.lead().end()
    };
    if (!hidden.get(marks[0], marks[1]).isEmpty() || !hidden.get(marks[2], marks[3]).isEmpty()) {
      return Optional.empty();
    }
    int[] moved = new int[marks.length];
    StringBuilder shown = new StringBuilder();
    for (int at = sighting.start(); ; ) {
      for (int i = 0; i < marks.length; i++) {
        moved[i] = marks[i] == at ? shown.length() : moved[i];
      }
      if (at >= sighting.end()) {
        break;
      }
      int next = hidden.get(at) ? hidden.nextClearBit(at) : at + 1;
      shown.append(hidden.get(at) ? DetailMasks.label(text.substring(at, next)) : text.charAt(at));
      at = next;
    }
    return Optional.of(
        new Quote(
            shown.toString(),
            moved[0],
            moved[1],
            moved[2],
            moved[3],
            review.row().orElseThrow(),
            review.file(),
            axes.group(axes.groupOf(review)).or(() -> axes.nameOfGroup(review)),
            review.date(),
            review.rating()));
  }
}
