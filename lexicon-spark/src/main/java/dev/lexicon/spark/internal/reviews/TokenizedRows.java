package dev.lexicon.spark.internal.reviews;

import dev.lexicon.core.internal.corpus.BatchTokenizer;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.fit.Blocks;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.text.NameEvidence;
import dev.lexicon.core.internal.text.Tokenizer;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows, with a vocabulary of their own. They need nothing else to be understood, so
 * those that are computed again after a failure cannot disagree with the rest.
 */
final class TokenizedRows implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Enough that the vocabulary is small beside the tokens. */
  private static final int TOKENS = 2 << 20;

  /** Leaves room for 2^23 partitions, and for 2^40 words in each. */
  private static final int PARTITION_SHIFT = 40;

  /** Rises with the rows' order. A word's place is this plus its id. */
  final long position;

  /** Each id's word. */
  final String[] words;

  final NameEvidence names;
  final LanguageMix languages;
  final Block rated;
  final RatingCheck ratings = new RatingCheck();

  private TokenizedRows(
      long position,
      Iterator<Row> rows,
      Tokenizer tokenizer,
      @Nullable RatingScale stated,
      LanguageMix languages) {
    this.languages = languages;
    this.position = position;
    BatchTokenizer batch = new BatchTokenizer(tokenizer);
    for (long read = 0; read < TOKENS && rows.hasNext(); ) {
      Row row = rows.next();
      if (!row.getString(0).isBlank()) {
        read += 1 + batch.add(row.getString(0), ratings.read(row.getString(1), stated), languages);
      }
    }
    Block all = batch.take();
    rated = all.only(all::rated);
    names = batch.vocabulary().names();
    words = new String[batch.vocabulary().size()];
    Arrays.setAll(words, batch.vocabulary()::word);
  }

  /** Tokenises a partition's rows of text and rating, as they are asked for. */
  static Iterator<TokenizedRows> of(
      int partition,
      Iterator<Row> rows,
      Tokenizer tokenizer,
      @Nullable RatingScale stated,
      LanguageMix none) {
    return new Iterator<>() {
      private long position = (long) partition << PARTITION_SHIFT;

      @Override
      public boolean hasNext() {
        return rows.hasNext();
      }

      @Override
      public TokenizedRows next() {
        TokenizedRows next = new TokenizedRows(position, rows, tokenizer, stated, none.empty());
        position += next.words.length;
        return next;
      }
    };
  }

  /** Adds up the languages of all rows. */
  record Languages(LanguageMix none) implements Blocks.Fold<TokenizedRows, LanguageMix> {
    @Override
    public LanguageMix empty() {
      return none.empty();
    }

    @Override
    public void add(LanguageMix sum, TokenizedRows batch) {
      sum.addAll(batch.languages);
    }

    @Override
    public LanguageMix merge(LanguageMix sum, LanguageMix other) {
      sum.addAll(other);
      return sum;
    }
  }
}
