package dev.lexicon.benchmarks.insights;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.insight.Period;
import dev.lexicon.eval.insight.Summary;
import dev.lexicon.eval.internal.tally.Changes;
import dev.lexicon.eval.internal.tally.Contrast;
import dev.lexicon.eval.internal.tally.Counts;
import dev.lexicon.eval.internal.tally.Stance;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reviews that are scored once, and then counted and searched for changes as Insights does it. */
final class ScoredReviews {
  /** The indexes of a product and a quarter. */
  record Cell(int group, int period) {}

  /** Reviews with the same words have the same {@code words}. */
  private record Scored(Cell cell, String text, int words, List<Stance> stances) {}

  private final AspectScorer scorer;
  private final Scorer plain;
  private final Summary summary;
  private final List<Scored> reviews = new ArrayList<>();
  private final Map<Cell, List<Integer>> byCell;
  private final List<Cell> cells;

  private ScoredReviews(Corpus corpus, AspectScorer scorer) {
    this.scorer = scorer;
    plain = Scorer.of(scorer.lexicon());
    summary = Insights.builder().groupBy("product").withoutText().build().summarise(corpus, scorer);
    Map<String, Integer> words = new HashMap<>();
    for (Review review : corpus.reviews().toList()) {
      Period period = new Period(summary.periods().get(0).unit(), review.date().orElseThrow());
      Cell cell =
          new Cell(
              summary.groups().indexOf(review.field("product").orElseThrow()),
              summary.periods().indexOf(period));
      reviews.add(
          scored(cell, review.text(), words.computeIfAbsent(review.text(), text -> words.size())));
    }
    byCell =
        IntStream.range(0, reviews.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> reviews.get(i).cell));
    cells = reviews.stream().map(Scored::cell).distinct().toList();
  }

  static ScoredReviews tablets() throws IOException {
    try (Corpus corpus = FileToPage.tablets()) {
      return new ScoredReviews(corpus, FileToPage.learn(corpus));
    }
  }

  private Scored scored(Cell cell, String text, int words) {
    return new Scored(
        cell, text, words, Stance.of(text, scorer.mentions(text), plain.explain(text).opinions()));
  }

  List<Cell> cells() {
    return cells;
  }

  int size(Cell cell) {
    return byCell.getOrDefault(cell, List.of()).size();
  }

  /** Returns the index of a term's aspect, or -1. */
  int aspectOf(String term) {
    return scorer.aspects().aspectOf(term).map(scorer.aspects().names()::indexOf).orElse(-1);
  }

  /** Returns the changes once a tenth of a cell's reviews end with one of some sentences. */
  List<Contrast> changesWith(Cell cell, List<String> sentences, Random random) {
    List<Integer> places = new ArrayList<>(byCell.getOrDefault(cell, List.of()));
    Collections.shuffle(places, random);
    List<Scored> planted = new ArrayList<>(reviews);
    for (int i = 0; i < Math.round(places.size() / 10.0); i++) {
      int place = places.get(i);
      String text = reviews.get(place).text + " " + sentences.get(i % sentences.size());
      planted.set(place, scored(cell, text, reviews.size() + i));
    }
    return changes(planted);
  }

  List<Contrast> changesShuffled(boolean withinProducts, Random random) {
    List<Scored> shuffled = new ArrayList<>();
    for (List<Scored> pack :
        reviews.stream()
            .collect(Collectors.groupingBy(r -> withinProducts ? r.cell.group : 0))
            .values()) {
      List<Scored> dates = new ArrayList<>(pack);
      Collections.shuffle(dates, random);
      for (int i = 0; i < pack.size(); i++) {
        Scored review = pack.get(i);
        Cell cell = new Cell(review.cell.group, dates.get(i).cell.period);
        shuffled.add(new Scored(cell, review.text, review.words, review.stances));
      }
    }
    return changes(shuffled);
  }

  private List<Contrast> changes(List<Scored> all) {
    List<String> aspects = scorer.aspects().names();
    Counts counts = new Counts(aspects, summary.groups().size(), summary.periods().size());
    Set<Integer> seen = new HashSet<>();
    Set<Integer> seenInGroup = new HashSet<>();
    for (Scored review : all) {
      if (seenInGroup.add(review.words * summary.groups().size() + review.cell.group)) {
        counts.add(review.cell.group, review.cell.period, review.stances, !seen.add(review.words));
      }
    }
    return Changes.in(counts, /* noneIsMixed= */ false).stream()
        .sorted(
            Comparator.comparing(Contrast::worse)
                .reversed()
                .thenComparing(
                    change ->
                        !change.topic().isLoose()
                            && summary.isGeneral(aspects.get(change.topic().aspect()))))
        .toList();
  }
}
