package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The word pairs of a corpus that go together, by normalised pointwise mutual information. */
final class Phrases {
  /** Fills a table of 48 MB. Not tied to the heap, so that every machine finds the same phrases. */
  private static final int MAX_PAIRS = 3_000_000;

  private record Pair(long key, double association) {}

  /** The corpus's words, then the phrases from the strongest down. */
  final Vocabulary vocabulary;

  /** For each id, the number of original tokens that it stands for. */
  final int[] widths;

  private final boolean[] joinable;
  private final Long2IntMap ids = new Long2IntOpenHashMap();

  Phrases(StoredCorpus corpus, boolean[] excluded, int minCount, double minAssociation) {
    Vocabulary words = corpus.vocabulary();
    vocabulary = Tokenizers.of(corpus.rules()).newVocabulary();
    joinable = new boolean[words.size()];
    for (int id = Vocabulary.FIRST_WORD; id < words.size(); id++) {
      vocabulary.names().add(vocabulary.add(words.word(id)), words.names().of(id));
      joinable[id] =
          !excluded[id]
              && corpus.count(id) >= minCount
              && Character.isLetter(words.word(id).codePointAt(0));
    }
    List<Pair> pairs = strongPairs(corpus, minCount, minAssociation);
    widths = new int[words.size() + pairs.size()];
    Arrays.setAll(widths, corpus::width);
    ids.defaultReturnValue(Integer.MAX_VALUE);
    for (Pair pair : pairs) {
      int first = (int) (pair.key() >>> 32);
      int second = (int) pair.key();
      int id = vocabulary.add(words.word(first) + "_" + words.word(second));
      if (id >= words.size()) {
        ids.put(pair.key(), id);
        widths[id] = widths[first] + widths[second];
      }
    }
  }

  private List<Pair> strongPairs(StoredCorpus corpus, int minCount, double minAssociation) {
    long[] occurrences = new long[joinable.length];
    Long2IntMap counts = count(corpus, occurrences);
    // One more than there are, so that a corpus of one pair does not divide by log 1.
    double total = 1 + Arrays.stream(occurrences).skip(Vocabulary.FIRST_WORD).sum();
    List<Pair> pairs = new ArrayList<>();
    for (Long2IntMap.Entry entry : counts.long2IntEntrySet()) {
      long key = entry.getLongKey();
      if (entry.getIntValue() >= minCount) {
        double joint = entry.getIntValue() / total;
        double apart = occurrences[(int) (key >>> 32)] / total * occurrences[(int) key] / total;
        double association = StrictMath.log(joint / apart) / -StrictMath.log(joint);
        if (association >= minAssociation) {
          pairs.add(new Pair(key, association));
        }
      }
    }
    pairs.sort(
        Comparator.comparingDouble(Pair::association).reversed().thenComparingLong(Pair::key));
    return pairs;
  }

  /** Counts words and pairs outside duplicates. When the table fills, the rarest pairs go. */
  private Long2IntMap count(StoredCorpus corpus, long[] occurrences) {
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
    for (int index = 0; index < corpus.blockCount(); index++) {
      Checks.notInterrupted();
      Block block = corpus.block(index);
      int[] tokens = block.tokens();
      for (int review = 0; review < block.size(); review++) {
        int end = block.duplicate(review) ? 0 : block.end(review);
        for (int i = block.start(review); i < end; i++) {
          occurrences[tokens[i]]++;
          if (startsPair(tokens, i, end)) {
            counts.addTo(key(tokens, i), 1);
          }
        }
      }
      if (counts.size() > MAX_PAIRS) {
        dropRarest(counts);
      }
    }
    return counts;
  }

  private static void dropRarest(Long2IntMap counts) {
    for (int floor = 1; counts.size() > MAX_PAIRS * 2 / 3; floor++) {
      int rare = floor;
      counts.values().removeIf((int count) -> count <= rare);
    }
  }

  private boolean startsPair(int[] tokens, int i, int end) {
    return i + 1 < end
        && joinable[tokens[i]]
        && joinable[tokens[i + 1]]
        && tokens[i] != tokens[i + 1];
  }

  private static long key(int[] tokens, int i) {
    return (long) tokens[i] << 32 | tokens[i + 1];
  }

  private int phraseAt(int[] tokens, int i, int end) {
    return startsPair(tokens, i, end) ? ids.get(key(tokens, i)) : Integer.MAX_VALUE;
  }

  /** Returns the block with its phrases joined; of two that overlap, the stronger. */
  Block join(Block block) {
    int[] tokens = block.tokens();
    int[] joined = new int[tokens.length];
    int[] ends = new int[block.size()];
    int size = 0;
    for (int review = 0; review < block.size(); review++) {
      int end = block.end(review);
      for (int i = block.start(review); i < end; ) {
        int phrase = phraseAt(tokens, i, end);
        boolean join = phrase != Integer.MAX_VALUE && phrase <= phraseAt(tokens, i + 1, end);
        joined[size++] = join ? phrase : tokens[i];
        i += join ? 2 : 1;
      }
      ends[review] = size;
    }
    return block.with(Arrays.copyOf(joined, size), ends);
  }
}
