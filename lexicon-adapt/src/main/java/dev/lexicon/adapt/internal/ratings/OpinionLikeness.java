package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntMaps;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells opinions from topics without a tagger: a logistic fit over a word's neighbours, its first
 * and last letters and its log ratio, to the corpus's known opinions and known neutral words.
 */
final class OpinionLikeness {
  /** The commonest tokens are told apart as neighbours; all others count as one. */
  private static final int NEIGHBOURS = 300;

  private static final int RATIO = 2 * (NEIGHBOURS + 1);
  private static final int CONSTANT = RATIO + 1;
  private static final int FIRST_AFFIX = CONSTANT + 1;
  private static final int FEATURES = FIRST_AFFIX + (1 << 14);

  /** Neighbours added to each word's count, so that a few say less than many. */
  private static final int UNSEEN_NEIGHBOURS = 4;

  // The scales of the other features beside the neighbours' unit length, and the penalty.
  private static final double AFFIX_SCALE = 0.3;
  private static final double RATIO_SCALE = 0.5;
  private static final double PENALTY = 0.3;

  private final Vocabulary vocabulary;
  private final double[] ratios;

  /** Sorted: a word's id, then a neighbour's feature in 10 bits, then a count in 24. */
  private final long[] neighbours;

  private final double[] weights;

  /**
   * Fits the model.
   *
   * @param known by word id: 1 for an opinion, -1 for a neutral word, otherwise 0
   * @param ratios by word id, the size of its log ratio
   */
  OpinionLikeness(
      Occurrences occurrences, Vocabulary vocabulary, byte[] known, double[] ratios, int minCount) {
    this.vocabulary = vocabulary;
    this.ratios = ratios;
    neighbours = neighbours(occurrences, minCount);
    FeatureRows.Builder rows = new FeatureRows.Builder(1 << 16);
    long[] classes = new long[2];
    for (int word = 0; word < known.length; word++) {
      if (known[word] != 0) {
        classes[known[word] > 0 ? 0 : 1]++;
        rows.add(known[word] > 0, 0, 1, IntArrays.EMPTY_ARRAY, 0, 0);
        describe(word, rows::addValue);
      }
    }
    LogisticFit fit = new LogisticFit(FEATURES);
    for (int feature = 0; feature < FEATURES && Math.min(classes[0], classes[1]) > 0; feature++) {
      fit.free(feature, 0, PENALTY);
    }
    try (Workers caller = new Workers(1)) {
      LogLoss loss =
          LogLoss.balanced(
              LocalBlocks.of(List.of(rows.build()), caller), 1, classes[0], classes[1]);
      weights = fit.solve(loss, fit.centred(), 3e-3);
    }
  }

  /** Returns the chance that a word is an opinion, were opinions as common as neutral words. */
  double of(int word) {
    double[] logOdds = {0};
    describe(word, (feature, value) -> logOdds[0] += weights[feature] * value);
    return 1 / (1 + StrictMath.exp(-logOdds[0]));
  }

  private interface Features {
    void add(int feature, double value);
  }

  private void describe(int word, Features out) {
    int from = ~Arrays.binarySearch(neighbours, (long) word << 34);
    int to = ~Arrays.binarySearch(neighbours, (long) (word + 1) << 34);
    double total = UNSEEN_NEIGHBOURS;
    for (int i = from; i < to; i++) {
      total += count(i);
    }
    for (int i = from; i < to; ) {
      int feature = feature(i);
      double count = 0;
      for (; i < to && feature(i) == feature; i++) {
        count += count(i);
      }
      out.add(feature, Math.sqrt(count / total));
    }
    String text = "^" + vocabulary.word(word) + "$";
    for (int length = 3; length <= Math.min(5, text.length() - 2); length++) {
      out.add(affix(text.substring(0, length)), AFFIX_SCALE);
      out.add(affix(text.substring(text.length() - length)), AFFIX_SCALE);
    }
    out.add(RATIO, RATIO_SCALE * ratios[word]);
    out.add(CONSTANT, 1);
  }

  private int feature(int index) {
    return (int) (neighbours[index] >> 24) & 1023;
  }

  private int count(int index) {
    return (int) neighbours[index] & 0xFFFFFF;
  }

  private static int affix(String letters) {
    return FIRST_AFFIX
        + Math.floorMod((letters.hashCode() * 0x9E3779B9) >>> 8, FEATURES - FIRST_AFFIX);
  }

  private long[] neighbours(Occurrences occurrences, int minCount) {
    long[] counts = occurrences.words;
    int[] commonest =
        IntStream.range(0, counts.length).filter(id -> counts[id] >= minCount).toArray();
    // By spelling among equals, since ids differ between a cluster and one machine.
    IntArrays.quickSort(
        commonest,
        (a, b) ->
            counts[a] != counts[b]
                ? Long.compare(counts[b], counts[a])
                : vocabulary.word(a).compareTo(vocabulary.word(b)));
    Int2IntMap ranks = new Int2IntOpenHashMap();
    ranks.defaultReturnValue(NEIGHBOURS);
    for (int rank = 0; rank < Math.min(NEIGHBOURS, commonest.length); rank++) {
      ranks.put(commonest[rank], rank);
    }
    LongArrayList all = new LongArrayList();
    for (Long2IntMap.Entry pair : Long2IntMaps.fastIterable(occurrences.pairs)) {
      int first = (int) (pair.getLongKey() >> 32);
      int second = (int) pair.getLongKey();
      long capped = Math.min(pair.getIntValue(), 0xFFFFFF);
      all.add((long) first << 34 | (2L * ranks.get(second)) << 24 | capped);
      all.add((long) second << 34 | (long) (2 * ranks.get(first) + 1) << 24 | capped);
    }
    long[] sorted = all.toLongArray();
    Arrays.sort(sorted);
    return sorted;
  }
}
