package dev.lexicon.adapt.internal.aspects;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Grows aspects from their seeds, and leaves out the terms that belong to none of them. A single
 * rare term shows too little, so terms are first put into small groups. A seed takes its group, and
 * a group with no seed follows the most alike of those that have an aspect, if it is alike enough.
 */
final class Growth {
  /** Stands for a term that is in no aspect. */
  static final int NONE = -1;

  private static final int GROUPS = 60;

  // How similar a term must be to a seed: in another group, and in the same.
  static final double SAME = 0.75;
  private static final double RELATED = 0.35;

  /** The least likeness at which a group follows another. */
  private static final double ALIKE = 0.37;

  /** What lying near a group counts, beside being described as it is. */
  private static final double NEARNESS = 0.5;

  /** A group that is judged as often as an aspect is its peer, and must be so much more alike. */
  private static final double STANDING = 0.6;

  // A group that is left out, though judged this share as often as an aspect, is a rival. One that
  // is so much more like a rival is left out too.
  private static final double PEER = 0.2;
  private static final double LEEWAY = 0.05;

  /** A word that makes up more than e to the minus this of all descriptions tells nothing. */
  private static final double COMMON = 2;

  private final TermSpace space;
  private final Descriptions descriptions;
  private final int[] aspectOf;
  private final int[] words;
  private final double[] rarities;

  private Growth(TermSpace space, Descriptions descriptions) {
    this.space = space;
    this.descriptions = descriptions;
    aspectOf = new int[space.size()];
    Arrays.fill(aspectOf, NONE);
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
    Growth growth = new Growth(space, descriptions);
    for (int aspect = 0; aspect < seeds.size(); aspect++) {
      for (int seed : seeds.get(aspect)) {
        growth.aspectOf[seed] = aspect;
      }
    }
    int[] given = growth.aspectOf.clone();
    growth.joinNearest(IntStream.range(0, space.size()).toArray(), SAME);
    growth.joinByGroups(given);
    return growth.aspectOf;
  }

  /** Gives each of some terms the aspect of the nearest among them that has one. */
  private void joinNearest(int[] terms, double least) {
    int[] seeds = Arrays.stream(terms).filter(term -> aspectOf[term] != NONE).toArray();
    List<double[]> places = Arrays.stream(seeds).mapToObj(space::place).toList();
    for (int term : terms) {
      if (aspectOf[term] == NONE && seeds.length > 0) {
        int nearest = Vectors.nearest(space.place(term), places);
        aspectOf[term] =
            Vectors.dot(space.place(term), places.get(nearest)) >= least
                ? aspectOf[seeds[nearest]]
                : NONE;
      }
    }
  }

  private void joinByGroups(int[] given) {
    int[] groupOf = Clusters.of(space, GROUPS, List.of());
    List<Group> groups =
        Arrays.stream(groupOf)
            .distinct()
            .mapToObj(group -> group(Clusters.members(groupOf, group)))
            .sorted(comparingInt(group -> -group.judged))
            .toList();
    List<Group> seeded = new ArrayList<>();
    List<Group> rivals = new ArrayList<>();
    List<Group> open = new ArrayList<>();
    for (Group group : groups) {
      // "Battery performance" has joined "battery", but must not bring all of "performance".
      if (aspectOf[group.head] != NONE
          || Arrays.stream(group.terms).anyMatch(term -> given[term] != NONE)) {
        joinNearest(group.terms, RELATED);
      }
      (aspectOf[group.head] != NONE ? seeded : open).add(group);
    }
    for (Group group : seeded.isEmpty() ? List.<Group>of() : open) {
      Group parent = seeded.stream().max(comparingDouble(group::likeness)).orElseThrow();
      int aspect = aspectOf[parent.head];
      int judged =
          seeded.stream()
              .filter(other -> aspectOf[other.head] == aspect)
              .mapToInt(Group::judged)
              .max()
              .orElse(0);
      double standing = group.judged / (judged + 1.0);
      double rival = rivals.stream().mapToDouble(group::likeness).max().orElse(0);
      if (group.likeness(parent) >= Math.max(rival - LEEWAY, ALIKE + STANDING * standing)) {
        Arrays.stream(group.terms)
            .filter(term -> aspectOf[term] == NONE)
            .forEach(term -> aspectOf[term] = aspect);
      } else if (standing >= PEER) {
        rivals.add(group);
      }
    }
  }

  /**
   * Some terms together.
   *
   * @param said what is said of them, with a part for each word and a length of 1
   * @param head the most judged of them
   * @param judged how often that is described
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Group(int[] terms, double[] centre, double[] said, int head, int judged) {
    /** "Salmon" is not near "food", but both are fresh or bland. */
    double likeness(Group other) {
      return Vectors.dot(said, other.said)
          + NEARNESS * Math.max(0, Vectors.dot(centre, other.centre));
    }
  }

  private Group group(int[] terms) {
    double[] said = new double[words.length];
    for (int term : terms) {
      descriptions
          .of(term)
          .forEach(some -> said[Arrays.binarySearch(words, some.word)] += some.count);
    }
    Arrays.setAll(said, word -> Math.sqrt(said[word]) * rarities[word]);
    int head = Arrays.stream(terms).boxed().max(comparingInt(descriptions::count)).orElseThrow();
    return new Group(
        terms, space.centre(terms), Vectors.toUnit(said), head, descriptions.count(head));
  }
}
