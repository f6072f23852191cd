package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** How often each word, and each pair of neighbouring tokens, occurs in a sample. */
final class Occurrences {
  /** Counting takes about so much for each token, mostly in hash tables that are then let go. */
  private static final int BYTES_PER_TOKEN = 16;

  /** Takes a pair, with the first token's id in the high half and the second's in the low. */
  interface PairCount {
    void accept(long pair, int count);
  }

  final long[] words;

  /** By word, how often a clause ends after it. */
  final int[] clauseEnds;

  private final List<long[]> pairs = new ArrayList<>();
  private final List<int[]> counts = new ArrayList<>();

  /** In a small heap, pairs are counted a slice at a time; the result is the same. */
  Occurrences(Blocks<ReviewBlock> reviews, Sample sample, double tokens, int vocabularySize) {
    words = new long[vocabularySize];
    clauseEnds = new int[vocabularySize];
    int slices = 1 + (int) (tokens * BYTES_PER_TOKEN / HeapShare.WORKERS.bytes());
    for (int slice = 0; slice < slices; slice++) {
      Slice counted = reviews.fold(new TokenCounter(sample, vocabularySize, slice, slices));
      System.arraycopy(counted.words, 0, words, 0, vocabularySize);
      pairs.add(counted.pairs.keySet().toLongArray());
      counts.add(counted.pairs.values().toIntArray());
    }
    forEachPair(
        (pair, count) ->
            clauseEnds[(int) (pair >> 32)] += (int) pair == Vocabulary.BOUNDARY ? count : 0);
  }

  /** Visits the pairs in no fixed order. */
  void forEachPair(PairCount action) {
    for (int slice = 0; slice < pairs.size(); slice++) {
      long[] keys = pairs.get(slice);
      int[] values = counts.get(slice);
      for (int i = 0; i < keys.length; i++) {
        action.accept(keys[i], values[i]);
      }
    }
  }

  /** The counts of all words, and of some pairs. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Slice(long[] words, Long2IntOpenHashMap pairs) implements Serializable {}

  private record TokenCounter(Sample sample, int vocabularySize, int slice, int slices)
      implements Blocks.Fold<ReviewBlock, Slice> {
    @Override
    public Slice empty() {
      return new Slice(
          new long[vocabularySize],
          new Long2IntOpenHashMap(Math.min(vocabularySize, 60_000) * 8 / slices));
    }

    private void count(Slice sum, int[] tokens, int from, int to) {
      int previous = Vocabulary.BOUNDARY;
      for (int i = from; i < to; i++) {
        sum.words[tokens[i]]++;
        count(sum, previous, tokens[i]);
        previous = tokens[i];
      }
      count(sum, previous, Vocabulary.BOUNDARY);
    }

    private void count(Slice sum, int first, int second) {
      if (Math.max(first, second) >= Vocabulary.FIRST_WORD
          && (slices == 1 || (first + second) % slices == slice)) {
        sum.pairs.addTo((long) first << 32 | second, 1);
      }
    }

    @Override
    public void add(Slice sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review)) {
          count(sum, block.tokens, block.start(review), block.ends[review]);
        }
      }
    }

    @Override
    public Slice merge(Slice sum, Slice other) {
      Sums.add(sum.words, other.words);
      // Growing part-way through a copy in hash order would pile the keys into long runs.
      sum.pairs.ensureCapacity(sum.pairs.size() + other.pairs.size());
      other
          .pairs
          .long2IntEntrySet()
          .fastForEach(pair -> sum.pairs.addTo(pair.getLongKey(), pair.getIntValue()));
      return sum;
    }
  }
}
