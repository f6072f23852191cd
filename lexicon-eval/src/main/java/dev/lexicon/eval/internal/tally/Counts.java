package dev.lexicon.eval.internal.tally;

import dev.lexicon.eval.internal.tally.Slice.Measure;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A {@link Slice} for each group and period, and for their margins. One thread fills it. */
public final class Counts {
  /** The index of a margin: all groups, or all periods. */
  public static final int ALL = -2;

  /**
   * The group of reviews that have none, the period of undated ones, and a loose opinion's aspect.
   */
  public static final int NONE = -1;

  private final List<String> aspects;
  private final Object2IntMap<String> aspectIndexes = new Object2IntOpenHashMap<>();
  private final List<Map<String, Topic>> topics = new ArrayList<>();
  private final Map<String, Topic> loose = new LinkedHashMap<>();
  private final Slice[][] slices;

  /** The part of each slice that other groups have too. */
  private final Slice[][] copies;

  private int nextKey;

  /** Starts with no reviews. */
  public Counts(List<String> aspects, int groups, int periods) {
    this.aspects = aspects;
    aspectIndexes.defaultReturnValue(NONE);
    slices = new Slice[groups - ALL][periods - ALL];
    copies = new Slice[groups - ALL][periods - ALL];
    for (int i = 0; i < aspects.size(); i++) {
      aspectIndexes.put(aspects.get(i), i);
      topics.add(
          new LinkedHashMap<>(Map.of("", new Topic(i, "", Slice.key(i, Measure.COMPLAINING)))));
    }
    nextKey = Slice.key(aspects.size(), Measure.MENTIONS);
  }

  /**
   * Counts one review.
   *
   * @param copy whether it has been counted for another group, and so overall
   */
  public void add(int group, int period, List<Stance> stances, boolean copy) {
    IntArrayList keysAndAmounts = new IntArrayList();
    int mentioning = 0;
    int complaining = 0;
    for (Stance stance : stances) {
      int aspect = indexOf(stance.aspect());
      if (!stance.isLoose()) {
        keysAndAmounts.add(Slice.key(aspect, Measure.MENTIONS));
        keysAndAmounts.add(stance.mentions());
        mentioning++;
        complaining += stance.complaints().isEmpty() ? 0 : 1;
      }
      for (int key : (stance.isLoose() ? looseKeys(stance) : keys(aspect, stance)).toIntArray()) {
        keysAndAmounts.add(key);
        keysAndAmounts.add(1);
      }
    }
    for (Slice[] row : List.of(slices[group - ALL], copy ? copies[group - ALL] : slices[0])) {
      for (int column : new int[] {ALL, period}) {

        Slice slice = Objects.requireNonNullElseGet(row[column - ALL], Slice::new);
        row[column - ALL] = slice;
        slice.reviews++;
        slice.mentioning += mentioning;
        slice.complaining += complaining;
        for (int i = 0; i < keysAndAmounts.size(); i += 2) {
          slice.add(keysAndAmounts.getInt(i), keysAndAmounts.getInt(i + 1));
        }
      }
    }
  }

  private IntSet keys(int aspect, Stance stance) {
    IntSet keys = new IntOpenHashSet(4);
    keys.add(Slice.key(aspect, Measure.MENTIONING));
    if (!stance.praise().isEmpty()) {
      keys.add(Slice.key(aspect, Measure.PRAISING));
    }
    for (Stance.Remark complaint : stance.complaints()) {
      for (String word : List.of("", complaint.term(), complaint.opinion())) {
        keys.add(
            topics.get(aspect).computeIfAbsent(word, w -> new Topic(aspect, w, nextKey++)).key());
      }
    }
    return keys;
  }

  private IntSet looseKeys(Stance stance) {
    IntSet keys = new IntOpenHashSet(4);
    for (Stance.Remark complaint : stance.complaints()) {
      keys.add(
          loose.computeIfAbsent(complaint.opinion(), w -> new Topic(NONE, w, nextKey++)).key());
    }
    return keys;
  }

  /** Returns a slice; either index may be {@link #ALL} or {@link #NONE}. */
  public Slice slice(int group, int period) {
    return Objects.requireNonNullElse(slices[group - ALL][period - ALL], Slice.EMPTY);
  }

  Slice copies(int group, int period) {
    return Objects.requireNonNullElse(copies[group - ALL][period - ALL], Slice.EMPTY);
  }

  public List<String> aspects() {
    return aspects;
  }

  /** Returns the index of one of the aspects, or else {@link #NONE}. */
  public int indexOf(String aspect) {
    return aspectIndexes.getInt(aspect);
  }

  /** Returns all complaints about an aspect as one topic. */
  public Topic whole(int aspect) {
    return topics.get(aspect).values().iterator().next();
  }

  /** Returns each aspect's topics, the whole first, and then each loose opinion by itself. */
  List<List<Topic>> subjects() {
    return Stream.concat(
            topics.stream().map(own -> List.copyOf(own.values())),
            loose.values().stream().map(List::of))
        .toList();
  }

  int groups() {
    return slices.length + ALL;
  }

  int periods() {
    return slices[0].length + ALL;
  }
}
