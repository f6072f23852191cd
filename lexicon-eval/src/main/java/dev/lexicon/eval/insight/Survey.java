package dev.lexicon.eval.insight;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentence;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.aspect.Mention;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.eval.internal.findings.ReviewScanner;
import dev.lexicon.eval.internal.findings.ReviewScanner.Visit;
import dev.lexicon.eval.internal.page.Privacy;
import dev.lexicon.eval.internal.stats.Binomial;
import dev.lexicon.eval.internal.tally.Changes;
import dev.lexicon.eval.internal.tally.Contrast;
import dev.lexicon.eval.internal.tally.Counts;
import dev.lexicon.eval.internal.tally.Distinctions;
import dev.lexicon.eval.internal.tally.Sighting;
import dev.lexicon.eval.internal.tally.Stance;
import dev.lexicon.eval.internal.tally.StarCosts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One reading of a corpus. It scores the text twice and keeps none: first for the counts, and then,
 * when it is known what stands out, for the words and sentences.
 */
final class Survey {
  private static final int FINDINGS_WORDED = 100;

  /** All that a summary is made of. */
  record Result(
      CorpusSummary corpus,
      Axes axes,
      Counts counts,
      StarCosts costs,
      Set<String> general,
      Set<String> namedByATerm,
      List<Found> changes,
      List<Found> distinctions,
      Map<Wordings.Key, Wording> wordings) {}

  /** A finding, and where its counts are. */
  record Found(Finding finding, Contrast contrast) {}

  private record Reading(List<Mention> mentions, List<Stance> stances) {}

  private record CloseReading(List<Stance> stances, List<List<Sighting>> sightings) {}

  private interface RatedReviews {
    void take(int group, int[] complaints, double rating);
  }

  private final Corpus corpus;
  private final AspectScorer byAspect;
  private final Scorer scorer;

  /** Explains several times as fast as the whole lexicon, whose cues are of no use there. */
  private final Scorer opinions;

  private final Axes axes;
  private final ReviewScanner scanner;
  private final Names names;
  private final Hedges hedges;
  private final Quoter quoter;
  private final Counts counts;
  private final StarCosts costs;
  private final Generality generality;

  /** 1 if a higher rating is better, -1 if it is worse, and 0 if that is not known. */
  private final int direction;

  Survey(Corpus corpus, AspectScorer byAspect, Axes axes, ReviewScanner scanner, Privacy privacy) {
    this.corpus = corpus;
    this.byAspect = byAspect;
    generality = new Generality(byAspect.lexicon().rules().language());
    this.axes = axes;
    this.scanner = scanner;
    scorer = Scorer.of(byAspect.lexicon());
    Lexicon.Builder withoutCues =
        Lexicon.builder().rules(scorer.lexicon().rules()).formula(scorer.lexicon().formula());
    scorer.lexicon().opinions().forEach(withoutCues::put);
    opinions = Scorer.of(withoutCues.build());
    names = new Names(corpus, byAspect);
    hedges = new Hedges(byAspect.lexicon().rules());
    quoter = new Quoter(corpus, byAspect, scorer, axes, privacy, names);
    counts = new Counts(byAspect.aspects().names(), axes.groups.size(), axes.periods.size());
    costs = new StarCosts(counts.aspects().size(), axes.groups.size());
    direction =
        corpus.summary().scale().isEmpty()
            ? 0
            : corpus.label(Review.rated("", Double.MAX_VALUE)).orElseThrow() == Label.POSITIVE
                ? 1
                : -1;
  }

  Result run() {
    count();
    costs.fit();
    Set<String> general = generality.aspects();
    Comparator<Contrast> specificFirst =
        Comparator.comparing(Contrast::worse)
            .reversed()
            .thenComparing(contrast -> general.contains(aspectOf(contrast)));
    List<Contrast> changes =
        onceAFamily(Changes.in(counts, axes.pooled > 0)).stream().sorted(specificFirst).toList();
    List<Contrast> distinctions =
        Distinctions.in(counts).stream()
            .filter(contrast -> !general.contains(aspectOf(contrast)))
            .toList();
    Map<Wordings.Key, Wording> wordings =
        listen(
            Stream.of(changes, distinctions)
                .flatMap(list -> list.stream().limit(FINDINGS_WORDED))
                .toList());
    return new Result(
        corpus.summary(),
        axes,
        counts,
        costs,
        general,
        namedByATerm(),
        changes.stream().map(contrast -> found(contrast, wordings)).toList(),
        distinctions.stream().map(contrast -> found(contrast, wordings)).toList(),
        wordings);
  }

  /** Returns the aspects that discovery named after a term; with seeds, a person gave the names. */
  private Set<String> namedByATerm() {
    Aspects aspects = byAspect.aspects();
    Set<String> made = aspects.provenance().keySet();
    return !made.contains("method") || made.contains("seeds")
        ? Set.of()
        : aspects.names().stream()
            .filter(name -> aspects.terms(name).contains(name))
            .collect(Collectors.toUnmodifiableSet());
  }

  /** Groups that share most of their reviews share their changes too. */
  private List<Contrast> onceAFamily(List<Contrast> changes) {
    Map<List<?>, BitSet> listed = new HashMap<>();
    List<Contrast> kept = new ArrayList<>();
    for (Contrast change : changes) {
      BitSet periods =
          listed.computeIfAbsent(
              List.of(
                  change.topic().isLoose() ? change.topic() : change.topic().aspect(),
                  change.group() < 0
                      ? change.group()
                      : axes.family(axes.groups.get(change.group())),
                  change.worse()),
              key -> new BitSet());
      if (periods.get(change.first(), change.last() + 1).isEmpty()) {
        kept.add(change);
        periods.set(change.first(), change.last() + 1);
      }
    }
    return kept;
  }

  private void count() {

    scanner.over(
        corpus,
        "counting",
        review -> {
          List<Mention> mentions = byAspect.mentions(review.text());
          return new Reading(
              mentions,
              Stance.of(review.text(), mentions, opinions.explain(review.text()).opinions()));
        },
        (visit, reading) -> {
          Review review = visit.review();
          if (axes.counts(visit)) {
            counts.add(
                axes.groupOf(review), axes.periodOf(review), reading.stances, visit.duplicate());
          }
          if (!visit.duplicate()) {
            ifRated(review, reading.stances, costs::add);
            for (Mention mention : reading.mentions) {
              boolean isName = names.isName(mention.term().split(" ", 2)[0]);
              generality.add(review.text(), mention, isName);
            }
          }
        });
  }

  private Map<Wordings.Key, Wording> listen(List<Contrast> findings) {
    Wordings wordings = new Wordings(counts, axes, findings);
    List<Contrast> loose = findings.stream().filter(f -> f.topic().isLoose()).toList();
    scanner.over(
        corpus,
        "quoting",
        review -> readClosely(review, loose),
        (visit, reading) -> {
          if (!visit.duplicate()) {
            ifRated(visit.review(), reading.stances, costs::measure);
          }
          if (axes.counts(visit)) {
            gather(visit, reading, wordings);
          }
        });
    return wordings.finish(quoter, scanner.workers());
  }

  /** Loose opinions are slow to find, and only the reviews of their findings need them again. */
  private CloseReading readClosely(Review review, List<Contrast> loose) {
    String text = review.text();
    boolean wanted =
        loose.stream().anyMatch(f -> f.holds(axes.groupOf(review), axes.periodOf(review)));
    List<Stance> stances =
        Stance.of(
            text, byAspect.mentions(text), wanted ? opinions.explain(text).opinions() : List.of());
    List<Sentence> sentences = stances.isEmpty() ? List.of() : scorer.scoreSentences(text);
    List<List<Sighting>> sightings = new ArrayList<>();
    for (Stance stance : stances) {
      List<Sighting> own = new ArrayList<>();
      for (List<Stance.Remark> remarks : List.of(stance.complaints(), stance.praise())) {
        remarks.forEach(
            remark ->
                Sighting.of(remark, text, sentences)
                    .ifPresent(s -> own.add(hedges.doubt(s, text))));
      }
      sightings.add(own);
    }
    return new CloseReading(stances, sightings);
  }

  private void gather(Visit visit, CloseReading reading, Wordings wordings) {
    int group = axes.groupOf(visit.review());
    int period = axes.periodOf(visit.review());
    for (int i = 0; i < reading.stances.size(); i++) {
      double draw = scanner.draw(visit.fingerprint(), i);
      wordings.add(visit, group, period, reading.stances.get(i), reading.sightings.get(i), draw);
    }
  }

  private void ifRated(Review review, List<Stance> stances, RatedReviews taker) {
    if (direction != 0 && review.rating().isPresent()) {
      int[] complaints =
          stances.stream()
              .filter(stance -> !stance.isLoose() && !stance.complaints().isEmpty())
              .mapToInt(stance -> counts.indexOf(stance.aspect()))
              .toArray();
      taker.take(axes.groupOf(review), complaints, direction * review.rating().getAsDouble());
    }
  }

  private String aspectOf(Contrast contrast) {
    return contrast.topic().isLoose() ? "" : counts.aspects().get(contrast.topic().aspect());
  }

  private Found found(Contrast contrast, Map<Wordings.Key, Wording> wordings) {
    Finding finding =
        new Finding(
            aspectOf(contrast),
            Optional.of(contrast.topic().word())
                .filter(word -> !word.isEmpty())
                .map(quoter::shown)
                .map(shown -> shown.isEmpty() ? "[masked]" : shown),
            axes.group(contrast.group()),
            contrast.first() == Counts.ALL
                ? List.of()
                : axes.periods.subList(contrast.first(), contrast.last() + 1),
            contrast.worse(),
            contrast.reviews(),
            contrast.complaining(),
            Binomial.interval(
                contrast.complaining() / (double) contrast.reviews(), contrast.reviews()),
            contrast.usual(),
            StrictMath.exp(contrast.logP()),
            wordings.getOrDefault(new Wordings.OfFinding(contrast), Wording.NONE));
    return new Found(finding, contrast);
  }
}
