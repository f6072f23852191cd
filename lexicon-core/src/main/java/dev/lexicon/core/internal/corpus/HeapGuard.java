package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.HeapShare;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.io.FileFormatException;

/** Refuses a corpus before the tables that cannot go to disk fill the heap. */
final class HeapGuard {
  /** A word's string, hash slots and counts, with room for those tables to grow. */
  private static final int BYTES_PER_WORD = 190;

  private static final int BYTES_PER_RATING = 100;
  private static final int MAX_WORDS = 100_000_000;
  private static final long MAX_REVIEWS = 4_000_000_000L;

  private static final String ADVICE =
      "; raise -Xmx, or check that the text field holds text and not ids or codes";

  private long wordBytes;
  private int words;

  /** The count knows neither the collector nor what else the program holds. */
  static FileFormatException exhausted(OutOfMemoryError cause) {
    return new FileFormatException(
        "the corpus",
        0,
        "its vocabulary and records do not fit " + HeapShare.describeHeap() + ADVICE,
        cause);
  }

  void check(Vocabulary vocabulary, Fingerprints fingerprints, RecordCounts tally)
      throws FileFormatException {
    for (; words < vocabulary.size(); words++) {
      wordBytes += BYTES_PER_WORD + 2L * vocabulary.word(words).length();
    }
    long reviewBytes =
        fingerprints.size() * Fingerprints.MAX_BYTES_EACH
            + (long) tally.distinctRatings() * BYTES_PER_RATING;
    String problem = null;
    if (words > MAX_WORDS || tally.reviews() > MAX_REVIEWS) {
      problem = "the limits are " + MAX_WORDS + " distinct words and " + MAX_REVIEWS + " reviews";
    } else if (wordBytes + reviewBytes > HeapShare.CORPUS_TABLES.bytes()) {
      problem =
          "a vocabulary of "
              + words
              + " words in "
              + fingerprints.size()
              + " distinct reviews is the limit for "
              + HeapShare.describeHeap()
              + ADVICE;
    }
    if (problem != null) {
      throw new FileFormatException("the corpus", 0, problem);
    }
  }
}
