package dev.lexicon.adapt.internal.aspects;

import dev.lexicon.adapt.internal.aspects.Descriptions.Said;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells which end of a scale is the good one for a term. "A long wait" also turns up in good
 * reviews, but "a short wait" does so more.
 */
final class Scales {
  /** Terms at least this similar share their evidence. */
  private static final double NEIGHBOURLY = 0.5;

  // So many uses weigh as much as a term's neighbours do, and as no leaning at all.
  private static final int BY_NEIGHBOURS = 6;
  private static final int BY_NOTHING = 4;

  /** No neighbour counts for more uses than this. */
  private static final double MOST_USES = 20;

  // The least lean that counts, and what chance adds to that with a single use.
  private static final double CLEAR = 0.08;
  private static final double CHANCE = 0.5;

  private final TermSpace space;
  private final Moods moods;

  /** Each word's end of a scale. The two ends of one differ in their lowest bit. */
  private final Int2IntOpenHashMap ends = new Int2IntOpenHashMap();

  private final List<Map<Integer, Said>> ofStems = new ArrayList<>();
  private final Map<Integer, int[]> neighbours = new HashMap<>();

  Scales(Reading reading, TermSpace space, Moods moods) {
    this.space = space;
    this.moods = moods;
    int end = 0;
    for (Reading.Sides scale : reading.sides("scales")) {
      for (List<String> words : List.of(scale.left(), scale.right())) {
        for (String word : words) {
          ends.put(reading.vocabulary.id(word), end);
        }
        end++;
      }
    }
    IntStream.range(0, space.size()).forEach(stem -> ofStems.add(new HashMap<>()));
  }

  boolean has(int word) {
    return ends.containsKey(word);
  }

  /** Counts some uses of a word about a stem, if the word is on a scale. */
  void add(int stem, Said some) {
    if (has(some.word)) {
      ofStems.get(stem).computeIfAbsent(ends.get(some.word), Said::new).add(some);
    }
  }

  /**
   * Returns how much better a word's end of its scale is than the other end, from about -1 to 1; 0
   * if that is not clear.
   */
  double lean(int stem, int word) {
    Evidence own = evidence(stem, ends.get(word));
    Evidence opposite = evidence(stem, ends.get(word) ^ 1);
    double lean = (own.mood - opposite.mood) / 2;
    return Math.abs(lean) < CLEAR + CHANCE / Math.sqrt(own.uses + opposite.uses) ? 0 : lean;
  }

  private record Evidence(double mood, double uses) {}

  /** Returns the mood of a stem's own uses, drawn toward its neighbours' where it has few. */
  private Evidence evidence(int stem, int end) {
    double sum = 0;
    double uses = 0;
    for (int neighbour : neighbours.computeIfAbsent(stem, this::findNeighbours)) {
      Said some = ofStems.get(neighbour).get(end);
      if (some != null) {
        double nearness = (similarity(stem, neighbour) - NEIGHBOURLY) / (1 - NEIGHBOURLY);
        double weight = nearness * some.count * MOST_USES / (MOST_USES + some.count);
        sum += weight * moods.between(some);
        uses += weight;
      }
    }
    Said own = ofStems.get(stem).getOrDefault(end, new Said(end));
    return new Evidence(
        (own.count * moods.between(own) + BY_NEIGHBOURS * sum / (uses + BY_NOTHING))
            / (own.count + BY_NEIGHBOURS),
        own.count + uses);
  }

  private int[] findNeighbours(int stem) {
    return IntStream.range(0, space.size())
        .filter(
            other ->
                other != stem
                    && !ofStems.get(other).isEmpty()
                    && similarity(stem, other) > NEIGHBOURLY)
        .toArray();
  }

  private double similarity(int first, int second) {
    return Vectors.dot(space.place(first), space.place(second));
  }
}
