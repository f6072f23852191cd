package dev.lexicon.adapt.internal.aspects;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Grows aspects from their seeds, and leaves out the terms that belong to none of them. */
final class Growth {
  /** Stands for a term that is in no aspect. */
  static final int NONE = -1;

  private static final int GROUPS = 60;

  /** The least similarity at which a group joins an aspect. */
  private static final double ALIKE = 0.42;

  /** A word that makes up more than e to the minus this of all descriptions tells nothing. */
  private static final double COMMON = 2;

  private final TermSpace space;
  private final Descriptions descriptions;
  private final int[] words;
  private final double[] rarities;

  private Growth(TermSpace space, Descriptions descriptions) {
    this.space = space;
    this.descriptions = descriptions;
    words =
        IntStream.range(0, space.size())
            .flatMap(term -> descriptions.of(term).stream().mapToInt(some -> some.word))
            .distinct()
            .sorted()
            .toArray();
    double all = Arrays.stream(words).mapToDouble(descriptions::uses).sum();
    rarities =
        Arrays.stream(words)
            .mapToDouble(word -> Math.max(0, Math.log(all / descriptions.uses(word)) - COMMON))
            .toArray();
  }

  /** Returns each term's aspect, as the index of its seeds; or {@link #NONE}. */
  static int[] of(TermSpace space, Descriptions descriptions, List<int[]> seeds) {
    int[] aspectOf = new int[space.size()];
    Arrays.fill(aspectOf, NONE);
    for (int aspect = 0; aspect < seeds.size(); aspect++) {
      for (int seed : seeds.get(aspect)) {
        aspectOf[seed] = aspect;
      }
    }
    Growth growth = new Growth(space, descriptions);
    growth.addCloseTerms(aspectOf);
    growth.addGroups(aspectOf, seeds.size());
    return aspectOf;
  }

  private void addCloseTerms(int[] aspectOf) {
    int[] seeds =
        IntStream.range(0, aspectOf.length).filter(term -> aspectOf[term] != NONE).toArray();
    List<double[]> places = Arrays.stream(seeds).mapToObj(space::place).toList();
    for (int term = 0; term < aspectOf.length; term++) {
      if (aspectOf[term] == NONE) {
        int nearest = Vectors.nearest(space.place(term), places);
        if (Vectors.dot(space.place(term), places.get(nearest)) >= TermSpace.CLOSE) {
          aspectOf[term] = aspectOf[seeds[nearest]];
        }
      }
    }
  }

  /**
   * A single rare term shows too little, so whole groups join: those that lie near an aspect, and
   * those that are described as it is. "Salmon" is not near "food", but both are fresh or bland.
   */
  private void addGroups(int[] aspectOf, int aspects) {
    List<Shape> shapes =
        IntStream.range(0, aspects)
            .mapToObj(aspect -> shape(Clusters.members(aspectOf, aspect)))
            .toList();
    int[] groupOf = Clusters.of(space, GROUPS, List.of());
    for (int group = 0; group < GROUPS; group++) {
      int[] members = Clusters.members(groupOf, group);
      Shape own = shape(members);
      int best = NONE;
      double highest = ALIKE;
      for (int aspect = 0; aspect < aspects; aspect++) {
        Shape other = shapes.get(aspect);
        // A kind of a thing is judged much less often than the thing itself.
        double alike =
            2 * own.mostJudged < other.mostJudged ? Vectors.dot(own.said, other.said) : 0;
        double fit = Math.max(Vectors.dot(own.centre, other.centre), alike);
        if (fit > highest) {
          highest = fit;
          best = aspect;
        }
      }
      for (int term : members) {
        aspectOf[term] = aspectOf[term] == NONE ? best : aspectOf[term];
      }
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Shape(double[] centre, double[] said, int mostJudged) {}

  private Shape shape(int[] terms) {
    double[] said = new double[words.length];
    for (int term : terms) {
      descriptions
          .of(term)
          .forEach(some -> said[Arrays.binarySearch(words, some.word)] += some.count);
    }
    Arrays.setAll(said, word -> Math.sqrt(said[word]) * rarities[word]);
    return new Shape(
        space.centre(terms),
        Vectors.toUnit(said),
        Arrays.stream(terms).map(descriptions::count).max().orElse(0));
  }
}
