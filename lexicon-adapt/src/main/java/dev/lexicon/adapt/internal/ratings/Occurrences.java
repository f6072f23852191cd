package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.fit.Sums;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.Serializable;

/** How often each word, and each pair of neighbouring tokens, occurs in a sample. */
final class Occurrences implements Serializable {
  private static final long serialVersionUID = 1L;

  final long[] words;

  /** Keyed by the first token's id in the high half and the second's in the low. */
  final Long2IntOpenHashMap pairs;

  private Occurrences(int vocabularySize) {
    words = new long[vocabularySize];
    pairs = new Long2IntOpenHashMap(Math.min(vocabularySize, 60_000) * 8);
  }

  static Occurrences of(Blocks<ReviewBlock> reviews, Sample sample, int vocabularySize) {
    return reviews.fold(new TokenCounter(sample, vocabularySize));
  }

  private void add(int[] tokens, int from, int to) {
    int previous = Vocabulary.BOUNDARY;
    for (int i = from; i < to; i++) {
      int word = tokens[i];
      words[word]++;
      if (Math.max(previous, word) >= Vocabulary.FIRST_WORD) {
        pairs.addTo((long) previous << 32 | word, 1);
      }
      previous = word;
    }
    if (previous >= Vocabulary.FIRST_WORD) {
      pairs.addTo((long) previous << 32 | Vocabulary.BOUNDARY, 1);
    }
  }

  private record TokenCounter(Sample sample, int vocabularySize)
      implements Blocks.Fold<ReviewBlock, Occurrences> {
    @Override
    public Occurrences empty() {
      return new Occurrences(vocabularySize);
    }

    @Override
    public void add(Occurrences sum, ReviewBlock block) {
      for (int review = 0; review < block.ends.length; review++) {
        if (sample.includes(block, review)) {
          sum.add(block.tokens, block.start(review), block.ends[review]);
        }
      }
    }

    @Override
    public Occurrences merge(Occurrences sum, Occurrences other) {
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
