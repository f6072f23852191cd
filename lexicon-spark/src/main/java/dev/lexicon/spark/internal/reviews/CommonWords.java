package dev.lexicon.spark.internal.reviews;

import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.spark.internal.cluster.RddBlocks;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Counts words on the executors, and brings the driver only as many as it can hold. */
final class CommonWords {
  private CommonWords() {}

  /** Returns at most {@code limit} words, numbered by first occurrence as one machine does it. */
  static Vocabulary of(
      JavaRDD<TokenizedRows> batches, Tokenizer tokenizer, int partitions, int limit) {
    try (RddBlocks<CountedWord> words =
        new RddBlocks<>(
            batches
                .flatMapToPair(CommonWords::count)
                .reduceByKey(CountedWord::plus, partitions)
                .values())) {
      long tooRare = tooRare(words.rdd().map(word -> word.count).countByValue(), limit);
      List<CountedWord> common =
          new ArrayList<>(words.rdd().filter(w -> w.count > tooRare).collect());
      common.sort(Comparator.comparingLong(word -> word.place));
      Vocabulary vocabulary = tokenizer.newVocabulary();
      common.forEach(word -> vocabulary.names().add(vocabulary.add(word.text), word.uses));
      return vocabulary;
    }
  }

  private static Iterator<Tuple2<String, CountedWord>> count(TokenizedRows batch) {
    int[] counts = new int[batch.words.length];
    for (int id : batch.rated.tokens()) {
      counts[id]++;
    }
    List<Tuple2<String, CountedWord>> words = new ArrayList<>();
    for (int id = Vocabulary.FIRST_WORD; id < counts.length; id++) {
      String text = batch.words[id];
      words.add(
          new Tuple2<>(
              text, new CountedWord(text, counts[id], batch.position + id, batch.names.of(id))));
    }
    return words.iterator();
  }

  /** Returns the highest count that has to go, so that words with equal counts fare alike. */
  private static long tooRare(Map<Long, Long> wordsByCount, int limit) {
    long kept = 0;
    for (Map.Entry<Long, Long> words : new TreeMap<>(wordsByCount).descendingMap().entrySet()) {
      kept += words.getValue();
      if (kept > limit) {
        return words.getKey();
      }
    }
    return -1;
  }

  static final class CountedWord implements Serializable {
    private static final long serialVersionUID = 1L;

    final String text;
    final long count;
    final long place;

    /** Its counts in the evidence for names. */
    final int[] uses;

    CountedWord(String text, long count, long place, int[] uses) {
      this.text = text;
      this.count = count;
      this.place = place;
      this.uses = uses;
    }

    CountedWord plus(CountedWord other) {
      int[] sum = new int[uses.length];
      Arrays.setAll(sum, i -> uses[i] + other.uses[i]);
      return new CountedWord(text, count + other.count, Math.min(place, other.place), sum);
    }
  }
}
