package dev.lexicon.adapt.internal.induction;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.embeddings.SkipGram;
import java.util.stream.IntStream;

/** Skip-gram's settings for polarity, at a cost that suits the size of the corpus. */
final class DomainVectors {
  /** Vectors from fewer words than this are noise. */
  static final long MIN_TOKENS = 5_000;

  // These four bound the time, most of which goes to the vectors.
  private static final int DIMENSIONS = 64;
  private static final double SAMPLE = 3e-4;
  private static final double TOKENS_TO_TRAIN = 40e6;
  private static final int MAX_EPOCHS = 20;

  // word2vec's least count, raised to keep to so many words, which bounds the memory.
  private static final int MIN_COUNT = 5;
  private static final int MAX_WORDS = 50_000;

  /** Fixed, so that the result does not depend on the machine's cores. */
  private static final int COPIES = 4;

  private DomainVectors() {}

  static SkipGram.Builder trainerFor(Corpus corpus) {
    long epochs = Math.round(TOKENS_TO_TRAIN / (double) corpus.tokenCount());
    return SkipGram.builder()
        .dimensions(DIMENSIONS)
        .sample(SAMPLE)
        .copies(COPIES)
        .epochs((int) Math.max(1, Math.min(MAX_EPOCHS, epochs)))
        .minCount(minCount(Internals.encoded(corpus)));
  }

  private static int minCount(EncodedCorpus corpus) {
    long[] counts =
        IntStream.range(Vocabulary.FIRST_WORD, corpus.vocabulary().size())
            .mapToLong(corpus::count)
            .filter(count -> count >= MIN_COUNT)
            .sorted()
            .toArray();
    return counts.length <= MAX_WORDS
        ? MIN_COUNT
        : (int) Math.min(Integer.MAX_VALUE, counts[counts.length - MAX_WORDS - 1] + 1);
  }
}
