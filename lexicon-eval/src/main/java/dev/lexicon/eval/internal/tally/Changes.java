package dev.lexicon.eval.internal.tally;

import static dev.lexicon.eval.internal.tally.Counts.ALL;
import static dev.lexicon.eval.internal.tally.Counts.NONE;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.eval.internal.tally.Evidence.Sample;
import dev.lexicon.eval.internal.tally.Slice.Measure;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Finds the runs of periods in which a complaint was more or less common than in the others: in one
 * group, or in all with each compared only with itself. The surest change in an aspect is listed,
 * its reviews are set aside, and the rest is searched again, so that an event is listed once. Each
 * loose opinion is searched as an aspect is.
 */
public final class Changes {
  /** A run that has ended is at most so long, which is a quarter in weeks. */
  private static final int LONGEST_RUN = 14;

  private static final int MIN_COMPLAINTS = 5;
  private static final double MIN_SHARE = 0.001;

  /** What a review adds to the exposure by itself, beside 1 for each other aspect it mentions. */
  private static final double OWN_EXPOSURE = 0.5;

  /** The part of the level that goes to whole aspects; single terms and opinions share the rest. */
  private static final double FOR_ASPECTS = 0.75;

  private final Counts counts;
  private final List<List<Topic>> subjects;
  private final int[] strata;

  /** The groups that are searched, {@code NONE} among them, and then {@code ALL}. */
  private final int[] scopes;

  // Bonferroni's correction.
  private double ofAspects;
  private double ofWords;

  private Changes(Counts counts, boolean noneIsMixed) {
    this.counts = counts;
    subjects = counts.subjects();
    strata =
        IntStream.range(noneIsMixed ? 0 : NONE, counts.groups())
            .filter(group -> periods(group, new BitSet()).length > 1)
            .toArray();
    scopes =
        IntStream.concat(
                IntStream.of(strata).filter(group -> counts.groups() > 0), IntStream.of(ALL))
            .filter(group -> counts.slice(group, ALL).reviews >= 2 * Evidence.MIN_REVIEWS)
            .toArray();
    for (int scope : scopes) {
      int periods = periods(scope, new BitSet()).length;
      double runs = 0;
      for (int from = 0; from < periods; from++) {
        for (int to = from + 1; to <= periods; to++) {
          runs += priority(from, to, periods);
        }
      }
      for (List<Topic> subject : subjects) {
        for (Topic topic : topics(scope, subject)) {
          if (topic.word().isEmpty()) {
            ofAspects += runs / FOR_ASPECTS;
          } else {
            ofWords += runs / (1 - FOR_ASPECTS);
          }
        }
      }
    }
  }

  /**
   * Returns the changes, the worse first and among those the clearest.
   *
   * @param noneIsMixed whether several groups were counted as {@code NONE}, which then takes no
   *     part
   */
  public static List<Contrast> in(Counts counts, boolean noneIsMixed) {
    Changes changes = new Changes(counts, noneIsMixed);
    return changes.subjects.stream()
        .map(subject -> changes.new Search(subject).run())
        .flatMap(List::stream)
        .sorted(Contrast.WORST_FIRST)
        .toList();
  }

  /**
   * Returns a run's part of the level, and 0 if it is not tested. The first few periods are no run:
   * what they would show is a change in the rest.
   */
  private static double priority(int from, int to, int periods) {
    int length = to - from;
    if (from == 0) {
      return length == 1 && periods > 2 ? 1 : 0;
    }
    return to == periods ? 1.0 / length : length > LONGEST_RUN ? 0 : 1.0 / (length * length);
  }

  private int[] periods(int group, BitSet setAside) {
    return IntStream.range(0, counts.periods())
        .filter(period -> counts.slice(group, period).reviews > 0 && !setAside.get(period))
        .toArray();
  }

  /** Chosen by totals over all periods, which say nothing of a change. */
  private List<Topic> topics(int group, List<Topic> subject) {
    Slice total = counts.slice(group, ALL);
    double least = Math.max(MIN_COMPLAINTS, MIN_SHARE * (double) total.reviews);
    return (double) total.count(subject.get(0)) < least
        ? List.of()
        : subject.stream().filter(topic -> (double) total.count(topic) >= least).toList();
  }

  private static Evidence evidence(List<Sample[]> sums, int from, int to) {
    Evidence evidence = new Evidence();
    for (Sample[] sum : sums) {
      evidence.add(sum[to].minus(sum[from]), sum[sum.length - 1]);
    }
    return evidence;
  }

  /**
   * A change that is gone without its leading group is that group's, and is found under its name.
   */
  private static boolean isWidespread(List<Sample[]> sums, int from, int to, boolean worse) {
    List<Sample[]> others = new ArrayList<>(sums);
    others.remove(
        Collections.max(
            sums,
            Comparator.comparingDouble(
                sum ->
                    (worse ? 1 : -1)
                        * evidence(Collections.singletonList(sum), from, to).excess())));
    Evidence rest = evidence(others, from, to);
    return rest.isEnough() && rest.isWorse() == worse && rest.logP() < Contrast.LOG_LEVEL;
  }

  /** The search in one aspect, or for one loose opinion. */
  private final class Search {
    private final List<Topic> subject;
    private final Int2ObjectMap<BitSet> setAside = new Int2ObjectOpenHashMap<>();

    Search(List<Topic> subject) {
      this.subject = subject;
    }

    List<Contrast> run() {
      PriorityQueue<Contrast> queue =
          new PriorityQueue<>(
              Comparator.comparingDouble(Contrast::logP).thenComparingInt(Contrast::group));
      for (int scope : scopes) {
        surest(scope).ifPresent(queue::add);
      }
      List<Contrast> found = new ArrayList<>();
      while (!queue.isEmpty()) {
        Contrast head = queue.remove();
        // An earlier finding may have explained it.
        Optional<Contrast> now = found.isEmpty() ? Optional.of(head) : surest(head.group());
        if (now.equals(Optional.of(head))) {
          found.add(head);
          for (int group : head.group() == ALL ? strata : new int[] {head.group()}) {
            setAside(group).set(head.first(), head.last() + 1);
          }
          setAside(head.group()).set(head.first(), head.last() + 1);
          now = surest(head.group());
        }
        now.ifPresent(queue::add);
      }
      return found;
    }

    private BitSet setAside(int group) {
      return setAside.computeIfAbsent(group, key -> new BitSet());
    }

    private Optional<Contrast> surest(int scope) {
      Checks.notInterrupted();
      List<Topic> topics = topics(scope, subject);
      if (topics.isEmpty()) {
        return Optional.empty();
      }
      int[] periods = periods(scope, setAside(scope));
      int[] groups = scope == ALL ? strata : new int[] {scope};

      Contrast best = null;
      for (Topic topic : topics) {
        List<Sample[]> sums =
            IntStream.of(groups)
                .mapToObj(group -> runningSums(group, periods, topic, scope == ALL))
                .toList();
        for (int from = 0; from < periods.length; from++) {
          for (int to = from + 1; to <= periods.length; to++) {
            double priority = priority(from, to, periods.length);
            if (priority == 0 || crossesGap(scope, periods[from], periods[to - 1])) {
              continue;
            }
            Evidence evidence = evidence(sums, from, to);
            if (evidence.isEnough()
                && (evidence.isWorse() || mayBeBetter(from, to, periods.length))) {

              double comparisons = (topic.word().isEmpty() ? ofAspects : ofWords) / priority;
              Contrast next =
                  Contrast.of(topic, scope, periods[from], periods[to - 1], evidence, comparisons);
              if (next.logP() < (best == null ? Contrast.LOG_LEVEL : best.logP())
                  && (scope != ALL
                      || counts.groups() == 0
                      || isWidespread(sums, from, to, next.worse()))) {
                best = next;
              }
            }
          }
        }
      }
      return Optional.ofNullable(best);
    }

    private boolean crossesGap(int scope, int first, int last) {
      int gap = setAside(scope).nextSetBit(first);
      return gap >= 0 && gap < last;
    }

    /**
     * A fall that has ended is no good news, unless it lasted up to a listed change, whose periods
     * are set aside and not among these. One after the first period is told as a spike in that.
     */
    private boolean mayBeBetter(int from, int to, int periods) {
      return to == periods && (from > 1 || periods == 2);
    }

    private Sample[] runningSums(int group, int[] periods, Topic topic, boolean overall) {
      Sample[] sums = new Sample[periods.length + 1];
      sums[0] = Sample.EMPTY;
      BitSet skipped = setAside(group);
      for (int i = 0; i < periods.length; i++) {
        Slice slice = counts.slice(group, periods[i]);
        Slice copies = overall ? counts.copies(group, periods[i]) : Slice.EMPTY;
        sums[i + 1] =
            slice.reviews == 0 || skipped.get(periods[i])
                ? sums[i]
                : sums[i].plus(sample(slice, topic)).minus(sample(copies, topic));
      }
      return sums;
    }

    private Sample sample(Slice slice, Topic topic) {
      long others =
          slice.mentioning
              - (topic.isLoose() ? 0 : slice.count(topic.aspect(), Measure.MENTIONING));
      return new Sample(
          slice.reviews,
          slice.count(topic),
          (double) others + OWN_EXPOSURE * (double) slice.reviews);
    }
  }
}
