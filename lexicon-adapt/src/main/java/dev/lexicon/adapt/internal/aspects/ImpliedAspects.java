package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.aspect.AspectRow;
import dev.lexicon.core.internal.term.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the opinions that show their aspect without a term: "rude", "overpriced". */
final class ImpliedAspects {
  private static final int FEWEST_USES = 10;

  /** Of the uses that chance would leave to other aspects, this share must go to the one. */
  private static final double CONCENTRATION = 0.55;

  /** An opinion that seldom describes a term has other uses, which the counts do not show. */
  private static final double DESCRIBING = 0.15;

  /** A milder opinion is often a plain description. */
  private static final double MILDEST = 0.3;

  private final Reading reading;
  private final Descriptions descriptions;
  private final String[] aspects;
  private final Map<String, Integer> indexes;
  private final Map<String, AspectRow> rows = new LinkedHashMap<>();

  /** Takes each term's aspect, or "", and each term's index. */
  ImpliedAspects(
      Reading reading, Descriptions descriptions, String[] aspects, Map<String, Integer> indexes) {
    this.reading = reading;
    this.descriptions = descriptions;
    this.aspects = aspects;
    this.indexes = indexes;
  }

  List<AspectRow> rows() {
    addConcentrated();
    addListed();
    return List.copyOf(rows.values());
  }

  private void addConcentrated() {
    Map<String, Map<Integer, Integer>> byAspect = new HashMap<>();
    Map<Integer, Integer> graded = new HashMap<>();
    double all = 0;
    for (int term = 0; term < aspects.length; term++) {
      Map<Integer, Integer> counts =
          byAspect.computeIfAbsent(aspects[term], name -> new HashMap<>());
      descriptions.of(term).forEach(some -> counts.merge(some.word, some.count, Integer::sum));
      descriptions.of(term).forEach(some -> graded.merge(some.word, some.graded, Integer::sum));
      all += descriptions.count(term);
    }
    byAspect.remove("");
    for (Map.Entry<String, Map<Integer, Integer>> aspect : byAspect.entrySet()) {
      double byChance = aspect.getValue().values().stream().mapToInt(count -> count).sum() / all;
      aspect
          .getValue()
          .forEach(
              (word, count) -> {
                if (graded.getOrDefault(word, 0) >= FEWEST_USES
                    && Math.abs(reading.polarities[word]) >= MILDEST
                    && count > (byChance + CONCENTRATION * (1 - byChance)) * descriptions.uses(word)
                    && count >= DESCRIBING * reading.sampled(word)) {
                  put(reading.vocabulary.word(word), aspect.getKey());
                }
              });
    }
  }

  /** "Overpriced" is said of the food, so no count could show that it is about the price. */
  private void addListed() {
    for (Reading.Sides item : reading.sides("implied")) {
      item.right().forEach(rows::remove);
      item.left().stream()
          .filter(indexes::containsKey)
          .map(term -> aspects[indexes.getOrDefault(term, 0)])
          .filter(aspect -> !aspect.isEmpty())
          .findFirst()
          .ifPresent(aspect -> item.right().forEach(opinion -> put(opinion, aspect)));
    }
  }

  private void put(String opinion, String aspect) {
    int[] words = Terms.ids(opinion, reading.vocabulary, false);
    if (Terms.areKnown(words)
        && reading.lexicon.entry(opinion).filter(Entry::isOpinion).isPresent()) {
      long mentions = words.length == 1 ? reading.sampled(words[0]) : 0;
      rows.put(opinion, new AspectRow("", opinion, aspect, 0, mentions, AspectRow.State.LEARNED));
    }
  }
}
