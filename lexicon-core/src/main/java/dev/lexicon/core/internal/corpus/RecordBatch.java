package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.reviews.UnparsedReview;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive records: one worker's piece of work. It holds its faults instead of throwing them, so
 * that the first in the file is the one reported, whichever thread meets one first.
 */
final class RecordBatch {
  private static final int CHARACTERS = 1 << 18;
  private static final int CHARACTERS_PER_RECORD = 64;

  final List<RawReview> reviews = new ArrayList<>();

  /** The shard of each review. */
  final List<String> shards = new ArrayList<>();

  final List<FileFormatException> broken = new ArrayList<>();
  final TextPage texts = new TextPage(CHARACTERS);
  @Nullable LanguageMix languages;
  int empty;
  long characters;
  boolean last;

  /** What ended the read after these records, if anything. */
  @Nullable IOException failure;

  /** A record, and where it came from. */
  private record Pending(UnparsedReview record, long row, String file) {}

  private final List<Pending> pending = new ArrayList<>();

  /** Cuts the next records from the source. */
  RecordBatch(ReviewSource source) {
    try {
      while (characters < CHARACTERS && !last) {
        UnparsedReview record = source.next();
        if (record == null) {
          last = true;
        } else {
          pending.add(new Pending(record, source.row(), source.file()));
          characters += record.length() + CHARACTERS_PER_RECORD;
        }
      }
    } catch (IOException e) {
      failure = e;
      last = true;
    }
  }

  /** Returns whether it holds a record so long that few such should be in memory at once. */
  boolean isHuge() {
    return characters > 4 * CHARACTERS;
  }

  /** Parses the records, keeps their text, and gives the reviews to a tokenizer. */
  void tokenize(BatchTokenizer tokenizer, LanguageMix mix) {
    languages = mix;
    parse();
    for (RawReview review : reviews) {
      texts.add(review);
      tokenizer.add(review.text(), review.rating(), mix);
    }
  }

  /** Parses the records, unless that has been done. */
  void parse() {
    for (Pending next : pending) {
      try {
        RawReview review = next.record().parse();
        if (review.text().isBlank()) {
          empty++;
        } else {
          reviews.add(review.at(next.row(), next.file()));
          shards.add(next.file());
        }
      } catch (FileFormatException e) {
        broken.add(e);
      }
    }
    pending.clear();
  }
}
