package dev.lexicon.adapt.internal.aspects;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Groups terms by Ward's method, which involves no chance. */
final class Clusters {
  /** So many of the most judged terms shape the groups, and the rest only join them. */
  private static final int SHAPING = 400;

  /** A term this similar to an anchor starts no group of its own. */
  private static final double CLOSE = 0.6;

  private static final int REFINEMENTS = 2;

  private Clusters() {}

  /**
   * Returns the group of each term, as a number below {@code count}.
   *
   * @param anchors sets of terms that each keep a group of their own; fewer than {@code count}
   */
  static int[] of(TermSpace space, int count, List<int[]> anchors) {
    List<double[]> fixed = anchors.stream().map(space::centre).toList();
    List<Group> groups = new ArrayList<>();
    for (int term = 0; term < space.size() && groups.size() < SHAPING; term++) {
      int own = term;
      if (space.stem(term) == term
          && anchors.stream().noneMatch(anchor -> space.isClose(own, anchor, CLOSE))) {
        groups.add(new Group(space.place(term).clone(), space.weight(term)));
      }
    }
    mergeDown(groups, count - anchors.size());
    List<double[]> centres = new ArrayList<>(fixed);
    groups.forEach(group -> centres.add(Vectors.toUnit(group.mean)));
    int[] groupOf = new int[space.size()];
    for (int round = 0; round <= REFINEMENTS; round++) {
      Arrays.setAll(groupOf, term -> Vectors.nearest(space.place(term), centres));
      for (int group = 0; group < centres.size(); group++) {
        if (group < fixed.size()) {
          for (int term : anchors.get(group)) {
            groupOf[term] = group;
          }
        } else {
          centres.set(group, space.centre(members(groupOf, group)));
        }
      }
    }
    return groupOf;
  }

  /** Returns the terms of a group, in order. */
  static int[] members(int[] groupOf, int group) {
    return IntStream.range(0, groupOf.length).filter(term -> groupOf[term] == group).toArray();
  }

  private static void mergeDown(List<Group> groups, int count) {
    groups.forEach(group -> group.findNearest(groups));
    while (groups.size() > count) {
      Group kept = groups.stream().min(comparingDouble(group -> group.cost)).orElseThrow();
      Group gone = kept.nearest;
      kept.absorb(gone);
      groups.remove(gone);
      // A merged group is never nearer to a third than both of its parts were.
      for (Group group : groups) {
        if (group == kept || group.nearest == kept || group.nearest == gone) {
          group.findNearest(groups);
        }
      }
    }
  }

  private static final class Group {
    final double[] mean;
    double weight;
    Group nearest = this;
    double cost;

    Group(double[] mean, double weight) {
      this.mean = mean;
      this.weight = weight;
    }

    void findNearest(List<Group> groups) {
      cost = Double.POSITIVE_INFINITY;
      for (Group other : groups) {
        double distance = 0;
        for (int i = 0; i < mean.length; i++) {
          distance += (mean[i] - other.mean[i]) * (mean[i] - other.mean[i]);
        }
        double merging = distance * weight * other.weight / (weight + other.weight);
        if (other != this && merging < cost) {
          cost = merging;
          nearest = other;
        }
      }
    }

    void absorb(Group other) {
      Arrays.setAll(
          mean, i -> (weight * mean[i] + other.weight * other.mean[i]) / (weight + other.weight));
      weight += other.weight;
    }
  }
}
