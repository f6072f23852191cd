package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.adapt.internal.aspects.Descriptions.Said;
import dev.lexicon.core.internal.aspect.AspectRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Learns what a word says of a term, where that is not what the lexicon says of the word. */
final class Pairs {
  /** With fewer graded uses than this share, a word names a kind: "short ribs". */
  private static final double KIND = 0.04;

  /** A word that is on no scale must stand alone this often, as "served" and "cooked" do not. */
  private static final double ADJECTIVE = 0.2;

  /** So many uses weigh as much as what is expected of a word. */
  private static final int DOUBT = 10;

  // How far the mood of a word that is on no scale must lean.
  private static final double CLEAR = 0.4;

  /** With fewer such uses, the mood of such a word is mostly chance. */
  private static final int FEWEST = 6;

  // The sizes of the polarities: those of mild to plain opinions.
  private static final double MILDEST = 0.25;
  private static final double STRONGEST = 0.5;

  private final Reading reading;
  private final List<String> terms;
  private final Descriptions descriptions;
  private final TermSpace space;
  private final int minReviews;
  private final Moods moods;
  private final Scales scales;

  /** By stem and by word, what is said of a singular and its plural together. */
  private final List<Map<Integer, Said>> ofStems = new ArrayList<>();

  private final Map<Integer, Said> ofAll = new HashMap<>();

  Pairs(
      Reading reading,
      List<String> terms,
      Descriptions descriptions,
      TermSpace space,
      int minReviews) {
    this.reading = reading;
    this.terms = terms;
    this.descriptions = descriptions;
    this.space = space;
    this.minReviews = minReviews;
    for (int term = 0; term < terms.size(); term++) {
      ofStems.add(new HashMap<>());
      for (Said some : descriptions.of(term)) {
        ofStems.get(space.stem(term)).computeIfAbsent(some.word, Said::new).add(some);
        ofAll.computeIfAbsent(some.word, Said::new).add(some);
      }
    }
    moods = Moods.of(ofAll.values(), reading.polarities);
    scales = new Scales(reading, space, moods);
    for (int stem = 0; stem < terms.size(); stem++) {
      for (Said some : ofStems.get(stem).values()) {
        if (!isKind(some)) {
          scales.add(stem, some);
        }
      }
    }
  }

  private static boolean isKind(Said some) {
    return some.graded + 1 < KIND * some.count;
  }

  /** Returns the pairs of some terms, and those that serve any term. */
  List<AspectRow> rows(Set<String> wanted) {
    List<AspectRow> rows = new ArrayList<>();
    for (Said some : ofAll.values()) {
      if (reading.polarities[some.word] == 0 && usual(some.word) != 0) {
        rows.add(row(AspectRow.ANY, some, usual(some.word)));
      }
    }
    for (int term = 0; term < terms.size(); term++) {
      for (Said own : wanted.contains(terms.get(term)) ? descriptions.of(term) : List.<Said>of()) {
        double usual = usual(own.word);
        double lean =
            Math.abs(reading.polarities[own.word]) >= Reading.PLAIN_OPINION
                ? 0
                : lean(space.stem(term), own, usual);
        if (lean != 0 && lean * usual <= 0) {
          rows.add(row(terms.get(term), own, lean));
        }
      }
    }
    return rows;
  }

  /** Returns what a word says of most things: by the lexicon, or else by all its uses. */
  private double usual(int word) {
    if (reading.polarities[word] != 0 || scales.has(word)) {
      return reading.polarities[word];
    }
    return STRONGEST
        * alone(ofAll.getOrDefault(word, new Said(word)), 0, Math.max(DOUBT, minReviews));
  }

  private double lean(int stem, Said own, double usual) {
    Said some = ofStems.get(stem).getOrDefault(own.word, own);
    if (!scales.has(some.word)) {
      // "Decent" goes with middling reviews, but is no complaint.
      return reading.polarities[some.word] > 0
          ? 0
          : STRONGEST * alone(some, usual, Math.max(FEWEST, minReviews));
    }
    return isKind(some) ? 0 : scales.lean(stem, some.word);
  }

  private double alone(Said some, double usual, int fewest) {
    double lean =
        (moods.beyondDescribing(some) * some.count + DOUBT * usual) / (some.count + DOUBT);
    boolean enough =
        some.reviews >= fewest && some.alone >= Math.max(fewest, ADJECTIVE * some.count);
    return enough && Math.abs(lean) >= CLEAR ? lean : 0;
  }

  private AspectRow row(String term, Said some, double lean) {
    double size = Math.round(20 * Math.max(MILDEST, Math.min(STRONGEST, Math.abs(lean)))) / 20.0;
    return new AspectRow(
        term,
        reading.vocabulary.word(some.word),
        "",
        Math.copySign(size, lean),
        some.count,
        AspectRow.State.LEARNED);
  }
}
