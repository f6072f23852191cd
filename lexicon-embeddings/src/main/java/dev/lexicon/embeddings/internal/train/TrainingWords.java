package dev.lexicon.embeddings.internal.train;

import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** The words that get a vector, numbered from the commonest down. A word's number is its row. */
public final class TrainingWords {
  /** Follows each review in an array of rows. */
  public static final int END = -1;

  private final String[] words;
  private final long[] counts;
  private final int[] rowOfId;
  private final long total;

  /** Takes the words with at least {@code minCount} uses in {@code minReviews} distinct reviews. */
  public TrainingWords(EncodedCorpus corpus, int minCount, int minReviews) {
    Vocabulary vocabulary = corpus.vocabulary();
    IntArrayList ids = new IntArrayList();
    for (int id = Vocabulary.FIRST_WORD; id < vocabulary.size(); id++) {
      // An @name is one person's, however many reviews have it.
      if (corpus.count(id) >= minCount
          && corpus.reviewsWith(id) >= minReviews
          && !vocabulary.word(id).startsWith("@")) {
        ids.add(id);
      }
    }
    ids.sort((a, b) -> Long.compare(corpus.count(b), corpus.count(a)));
    words = new String[ids.size()];
    counts = new long[ids.size()];
    rowOfId = new int[vocabulary.size()];
    Arrays.fill(rowOfId, END);
    for (int row = 0; row < words.length; row++) {
      int id = ids.getInt(row);
      words[row] = vocabulary.word(id);
      counts[row] = corpus.count(id);
      rowOfId[id] = row;
    }
    total = Arrays.stream(counts).sum();
  }

  /** Returns the number of words. */
  public int size() {
    return words.length;
  }

  /** Returns the words by row. */
  public List<String> words() {
    return Arrays.asList(words);
  }

  /** Returns how often a word occurs. */
  public long count(int row) {
    return counts[row];
  }

  /** Returns the sum of all counts. */
  public long total() {
    return total;
  }

  /** Returns the rows of a block's words that {@code keep} accepts, with {@link #END} markers. */
  public int[] rows(Block block, IntPredicate keep) {
    int[] tokens = block.tokens();
    int[] rows = new int[tokens.length + block.size()];
    int size = 0;
    for (int review = 0; review < block.size(); review++) {
      for (int i = block.start(review), end = block.end(review); i < end; i++) {
        int row = rowOfId[tokens[i]];
        if (row != END) {
          rows[size] = row;
          size += keep.test(row) ? 1 : 0;
        }
      }
      rows[size++] = END;
    }
    return Arrays.copyOf(rows, size);
  }
}
