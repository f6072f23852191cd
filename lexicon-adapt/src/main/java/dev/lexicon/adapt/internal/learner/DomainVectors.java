package dev.lexicon.adapt.internal.learner;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.embeddings.SkipGram;
import java.util.stream.IntStream;

/** Skip-gram's settings for the learners, at a cost that suits the size of the corpus. */
public final class DomainVectors {

  // These bound the time, most of which goes to the vectors.
  private static final int DIMENSIONS = 64;
  private static final int MAX_EPOCHS = 20;

  /** The least count is raised to keep to so many words, which bounds the memory. */
  private static final int MAX_WORDS = 50_000;

  /** Fixed, so that the result does not depend on the machine's cores. */
  private static final int COPIES = 4;

  private DomainVectors() {}

  /** Returns a trainer that passes over about so many tokens, as a part of a job. */
  public static SkipGram.Builder trainerFor(Corpus corpus, double tokens, int minCount, Job job) {
    long epochs = Math.round(tokens / (double) corpus.tokenCount());
    SkipGram.Builder trainer = SkipGram.builder();
    job.settings().executor().ifPresent(trainer::executor);
    return trainer
        .seed(job.seed())
        .threads(job.workers().threads())
        .dimensions(DIMENSIONS)
        .copies(COPIES)
        .epochs((int) Math.max(1, Math.min(MAX_EPOCHS, epochs)))
        .minCount(minCount(Internals.encoded(corpus), minCount));
  }

  private static int minCount(EncodedCorpus corpus, int least) {
    long[] counts =
        IntStream.range(Vocabulary.FIRST_WORD, corpus.vocabulary().size())
            .mapToLong(corpus::count)
            .filter(count -> count >= least)
            .sorted()
            .toArray();
    return counts.length <= MAX_WORDS
        ? least
        : (int) Math.min(Integer.MAX_VALUE, counts[counts.length - MAX_WORDS - 1] + 1);
  }
}
