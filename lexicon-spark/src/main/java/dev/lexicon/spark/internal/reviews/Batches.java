package dev.lexicon.spark.internal.reviews;

import dev.lexicon.core.internal.corpus.Fingerprints;
import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/** Tokenises a partition's rows of text and rating, a batch at a time. */
final class Batches implements Iterator<Batch> {
  /** Enough that a batch's vocabulary is small beside its tokens. */
  private static final int TOKENS = 2 << 20;

  /** Leaves room for 2^23 partitions, and for 2^40 words in each. */
  private static final int PARTITION_SHIFT = 40;

  private final Iterator<Row> rows;
  private final Tokenizer tokenizer;
  private final @Nullable RatingScale stated;
  private final Tokens tokens = Tokens.withoutOffsets();
  private long position;

  Batches(int partition, Iterator<Row> rows, Tokenizer tokenizer, @Nullable RatingScale stated) {
    this.rows = rows;
    this.tokenizer = tokenizer;
    this.stated = stated;
    position = (long) partition << PARTITION_SHIFT;
  }

  @Override
  public boolean hasNext() {
    return rows.hasNext();
  }

  @Override
  public Batch next() {
    Vocabulary vocabulary = tokenizer.newVocabulary();
    LongArrayList wordHashes = new LongArrayList();
    Reviews.Builder reviews = new Reviews.Builder();
    Census census = new Census();
    long read = 0;
    do {
      Row row = rows.next();
      String text = row.getString(0);
      if (text.isBlank()) {
        continue;
      }
      tokenizer.encode(text, vocabulary, tokens);
      read += tokens.size() + 1;
      while (wordHashes.size() < vocabulary.size()) {
        wordHashes.add(Fingerprints.ofWord(vocabulary.word(wordHashes.size())));
      }
      Rating rating = census.read(row.getString(1), tokens.size(), stated);
      if (rating.isPresent()) {
        int[] ids = tokens.ids();
        long fingerprint = Fingerprints.ofReview(ids, 0, tokens.size(), wordHashes.elements());
        reviews.add(ids, 0, tokens.size(), rating, fingerprint);
      }
    } while (read < TOKENS && rows.hasNext());
    String[] words = new String[vocabulary.size()];
    Arrays.setAll(words, vocabulary::word);
    Batch batch = new Batch(position, words, reviews.build(), census);
    position += words.length;
    return batch;
  }
}
