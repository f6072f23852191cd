package dev.lexicon.eval.internal.stats;

import dev.lexicon.core.internal.ConfusionMatrix;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * What one lexicon made of each item of a test set. Items that stand or fall together, such as the
 * opinions of one sentence, form a group, which is the unit of resampling.
 */
public final class Outcomes {
  /** In place of a predicted class: the lexicon lacks the item, which counts for coverage only. */
  public static final int UNCOVERED = 2;

  final int[] gold;
  final int[] predicted;
  final double[] scores;
  final int[] group;
  final int groups;

  /** The items by rising score. */
  final int[] order;

  private final long itemsHash;

  private Outcomes(Builder builder) {
    gold = builder.gold.toIntArray();
    predicted = builder.predicted.toIntArray();
    scores = builder.scores.toDoubleArray();
    group = builder.group.toIntArray();
    groups = builder.groups;
    itemsHash = builder.itemsHash;
    order = IntStream.range(0, gold.length).toArray();
    IntArrays.quickSort(order, (a, b) -> Double.compare(scores[a], scores[b]));
  }

  /** Returns the class of a score's sign, where 0 counts as positive. */
  public static int bySign(double score) {
    return score >= 0 ? ConfusionMatrix.POSITIVE : ConfusionMatrix.NEGATIVE;
  }

  /** Returns the number of items. */
  public int size() {
    return gold.length;
  }

  /** Returns the number of groups with a covered item: the independent trials of an accuracy. */
  public int coveredGroups() {
    BitSet covered = new BitSet(groups);
    for (int item = 0; item < size(); item++) {
      if (predicted[item] != UNCOVERED) {
        covered.set(group[item]);
      }
    }
    return covered.cardinality();
  }

  /** Whether both are about the same items, in the same order. */
  public boolean sameItems(Outcomes other) {
    return itemsHash == other.itemsHash
        && Arrays.equals(gold, other.gold)
        && Arrays.equals(group, other.group);
  }

  /** Returns the metrics with every group counted once. */
  public OutcomeMetrics metrics() {
    int[] once = new int[groups];
    Arrays.fill(once, 1);
    return new OutcomeMetrics(this, once);
  }

  /** Collects outcomes in order. */
  public static final class Builder {
    private final IntArrayList gold = new IntArrayList();
    private final IntArrayList predicted = new IntArrayList();
    private final DoubleArrayList scores = new DoubleArrayList();
    private final IntArrayList group = new IntArrayList();
    private int groups;
    private long itemsHash;

    /** Starts a group, which {@code contentHash} tells from those of other test sets. */
    public Builder group(long contentHash) {
      groups++;
      itemsHash = 31 * itemsHash + contentHash;
      return this;
    }

    /** Adds an item to the current group; the classes are those of {@link ConfusionMatrix}. */
    public Builder add(int goldClass, int predictedClass, double score) {
      gold.add(goldClass);
      predicted.add(predictedClass);
      scores.add(score + 0.0); // Makes -0 equal to 0 in the sort.
      group.add(groups - 1);
      return this;
    }

    /** Returns what has been added. */
    public Outcomes build() {
      return new Outcomes(this);
    }
  }
}
