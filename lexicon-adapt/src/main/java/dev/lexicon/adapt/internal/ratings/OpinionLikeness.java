package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.fit.FeatureRows;
import dev.lexicon.core.internal.fit.LocalBlocks;
import dev.lexicon.core.internal.fit.LogLoss;
import dev.lexicon.core.internal.fit.LogisticFit;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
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

  /** By the id of a word that is common enough, how often it has each neighbour's feature. */
  private final Int2IntMap[] neighbours;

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
    Int2IntMap company = neighbours[word];
    // In one order, since a sum of doubles depends on it.
    int[] features = company.keySet().toIntArray();
    Arrays.sort(features);
    double total = UNSEEN_NEIGHBOURS;
    for (int feature : features) {
      total += company.get(feature);
    }
    for (int feature : features) {
      out.add(feature, Math.sqrt(company.get(feature) / total));
    }
    String text = "^" + vocabulary.word(word) + "$";
    for (int length = 3; length <= Math.min(5, text.length() - 2); length++) {
      out.add(affix(text.substring(0, length)), AFFIX_SCALE);
      out.add(affix(text.substring(text.length() - length)), AFFIX_SCALE);
    }
    out.add(RATIO, RATIO_SCALE * ratios[word]);
    out.add(CONSTANT, 1);
  }

  private static int affix(String letters) {
    return FIRST_AFFIX
        + Math.floorMod((letters.hashCode() * 0x9E3779B9) >>> 8, FEATURES - FIRST_AFFIX);
  }

  private Int2IntMap[] neighbours(Occurrences occurrences, int minCount) {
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
    int[] ranks = new int[counts.length];
    Arrays.fill(ranks, NEIGHBOURS);
    for (int rank = 0; rank < Math.min(NEIGHBOURS, commonest.length); rank++) {
      ranks[commonest[rank]] = rank;
    }
    Int2IntMap[] byWord = new Int2IntMap[counts.length];
    Arrays.fill(byWord, Int2IntMaps.EMPTY_MAP);
    for (int word : commonest) {
      byWord[word] = new Int2IntOpenHashMap(4);
    }
    occurrences.forEachPair(
        (pair, count) -> {
          int first = (int) (pair >> 32);
          int second = (int) pair;
          if (counts[first] >= minCount) {
            byWord[first].mergeInt(2 * ranks[second], count, Integer::sum);
          }
          if (counts[second] >= minCount) {
            byWord[second].mergeInt(2 * ranks[first] + 1, count, Integer::sum);
          }
        });
    return byWord;
  }
}
