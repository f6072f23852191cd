package dev.lexicon.eval.internal.tally;

import static dev.lexicon.eval.internal.tally.Counts.ALL;

import dev.lexicon.eval.internal.tally.Evidence.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds what sets a group apart from the other reviews. Its complaints about other aspects are its
 * exposure, so a group that is worse at everything is distinct in nothing.
 */
public final class Distinctions {
  /** What a review adds to the exposure by itself, for where no other aspect draws complaints. */
  private static final double OWN_EXPOSURE = 0.01;

  private Distinctions() {}

  /** Returns them, the worse first and among those the clearest. */
  public static List<Contrast> in(Counts counts) {
    int[] groups =
        IntStream.range(0, counts.groups())
            .filter(group -> counts.slice(group, ALL).reviews >= Evidence.MIN_REVIEWS)
            .toArray();
    double comparisons = (double) groups.length * counts.aspects().size();
    List<Contrast> found = new ArrayList<>();
    for (int aspect = 0; aspect < counts.aspects().size(); aspect++) {
      Topic topic = counts.whole(aspect);
      Sample all = sample(counts.slice(ALL, ALL), topic);
      for (int group : groups) {
        Evidence evidence = new Evidence().add(sample(counts.slice(group, ALL), topic), all);
        if (evidence.isEnough()) {
          found.add(Contrast.of(topic, group, ALL, ALL, evidence, comparisons));
        }
      }
    }
    return found.stream()
        .filter(contrast -> contrast.logP() < Contrast.LOG_LEVEL)
        .sorted(Contrast.WORST_FIRST)
        .toList();
  }

  private static Sample sample(Slice slice, Topic topic) {
    long count = slice.count(topic);
    return new Sample(
        slice.reviews,
        count,
        (double) (slice.complaining - count) + OWN_EXPOSURE * (double) slice.reviews);
  }
}
