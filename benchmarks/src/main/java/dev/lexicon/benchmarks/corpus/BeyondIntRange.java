package dev.lexicon.benchmarks.corpus;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Checks counts and offsets past 2^31 tokens. It needs 14 GB in the temporary folder. */
public final class BeyondIntRange {
  private static final int REVIEWS = 216_000;
  private static final int REPEATS = 10_000;
  private static final String FILLER = "a ".repeat(REPEATS);

  private BeyondIntRange() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    try (Corpus corpus =
        Corpus.from(IntStream.range(0, REVIEWS).mapToObj(BeyondIntRange::review))
            .language(Locale.ENGLISH)
            .read()) {
      EncodedCorpus encoded = Internals.encoded(corpus);
      int filler = encoded.vocabulary().id("a");
      check("tokens", (long) REVIEWS * (REPEATS + 2), corpus.tokenCount());
      check("count of one word", (long) REVIEWS * REPEATS, encoded.count(filler));
      check("reviews with it", REVIEWS, encoded.reviewsWith(filler));

      int last = encoded.blockCount() - 1;
      Block block = encoded.block(last);
      int lastToken = block.tokens()[block.end(block.size() - 1) - 1];
      check("last token", "" + (REVIEWS - 1) % 1_000, encoded.vocabulary().word(lastToken));
      List<Review> reviews = Internals.reviews(corpus, last);
      check("last review", review(REVIEWS - 1), reviews.get(reviews.size() - 1));
    }
  }

  private static Review review(int number) {
    return Review.rated(number / 1_000 + " " + FILLER + number % 1_000, 1 + number % 5);
  }

  private static void check(String what, Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException(what + ": expected " + expected + ", found " + actual);
    }
    System.out.println(what + ": " + actual);
  }
}
