package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.adapt.internal.aspects.Descriptions.Said;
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
  private static final double CONCENTRATION = 0.6;

  /** An opinion that seldom describes a term, or is seldom graded, has other uses: "best". */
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
    Map<String, Map<Integer, Said>> byAspect = new HashMap<>();
    Map<Integer, Said> ofAll = new HashMap<>();
    for (Map.Entry<String, Integer> term : indexes.entrySet()) {
      // Anything may be said of "the place", which therefore speaks against no aspect.
      if (reading.list("wholes").contains(term.getKey())) {
        continue;
      }
      Map<Integer, Said> own =
          byAspect.computeIfAbsent(aspects[term.getValue()], name -> new HashMap<>());
      for (Said some : descriptions.of(term.getValue())) {
        own.computeIfAbsent(some.word, Said::new).add(some);
        ofAll.computeIfAbsent(some.word, Said::new).add(some);
      }
    }
    byAspect.remove("");
    byAspect.forEach(
        (aspect, said) -> {
          double byChance = total(said) / total(ofAll);
          for (Said some : said.values()) {
            int uses = ofAll.getOrDefault(some.word, some).count;
            if (some.graded >= Math.max(FEWEST_USES, DESCRIBING * some.count)
                && Math.abs(reading.polarities[some.word]) >= MILDEST
                && some.count > (byChance + CONCENTRATION * (1 - byChance)) * uses
                && some.count >= DESCRIBING * reading.sampled(some.word)) {
              put(reading.vocabulary.word(some.word), aspect);
            }
          }
        });
  }

  private static double total(Map<Integer, Said> said) {
    return said.values().stream().mapToDouble(some -> some.count).sum();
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
