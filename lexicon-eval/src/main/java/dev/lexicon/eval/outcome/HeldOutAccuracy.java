package dev.lexicon.eval.outcome;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.internal.findings.RecordedAccuracy;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Balanced accuracy before and after learning, on reviews that were not learned from, with 95%
 * intervals.
 *
 * @param reviewsBefore how many the first was measured on; a lexicon that has seen none can take
 *     all
 * @param reviews how many were held out
 * @param folds into how many parts they were split, each held out in turn; 1 if the figure is the
 *     one that the learner recorded
 */
public record HeldOutAccuracy(
    Interval before, Interval after, long reviewsBefore, long reviews, int folds) {
  private static final int FOLDS = 5;

  /** From here on the learner's own eighth is enough, and learning five more times is slow. */
  private static final int MANY_REVIEWS = 5_000;

  private static final int REVIEWS_FOR_BEFORE = 20_000;
  private static final int LEAST_OF_A_CLASS = 10;

  /**
   * Measures a small corpus by five-fold cross-validation. For a large one, it sets the learner's
   * record beside the start's accuracy on a sample.
   *
   * @param learned what the learner made of all the reviews
   * @param start what it started from, which must not have been learned from them
   * @param learner learns from a part of the reviews in the same way
   * @return nothing if either class has under ten reviews, or the learner recorded no accuracy
   */
  public static Optional<HeldOutAccuracy> of(
      Corpus reviews, Lexicon learned, Lexicon start, Learner learner) throws IOException {
    CorpusSummary summary = reviews.summary();
    RecordedAccuracy recorded = RecordedAccuracy.of(learned).orElse(null);
    if (recorded == null || Math.min(summary.positive(), summary.negative()) < LEAST_OF_A_CLASS) {
      return Optional.empty();
    }
    ConfusionMatrix before = new ConfusionMatrix();
    int stride = (int) (1 + summary.used() / REVIEWS_FOR_BEFORE);
    judge(start, part(reviews, hash -> hash % stride == 0), before);
    if (summary.used() >= MANY_REVIEWS) {
      return Optional.of(
          new HeldOutAccuracy(
              balanced(before), recorded.balanced(), before.size(), recorded.reviews(), 1));
    }
    ConfusionMatrix after = new ConfusionMatrix();
    for (int i = 0; i < FOLDS; i++) {
      int fold = i;
      try (Corpus rest =
          Corpus.from(part(reviews, hash -> hash % FOLDS != fold)).rules(reviews.rules()).read()) {
        if (Math.min(rest.summary().positive(), rest.summary().negative()) == 0) {
          return Optional.empty();
        }
        judge(learner.learn(rest), part(reviews, hash -> hash % FOLDS == fold), after);
      }
    }
    return Optional.of(
        new HeldOutAccuracy(balanced(before), balanced(after), before.size(), after.size(), FOLDS));
  }

  /** Returns the distinct labelled reviews that a hash of their words picks. */
  private static Stream<Review> part(Corpus corpus, LongPredicate picked) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    return IntStream.range(0, encoded.blockCount())
        .boxed()
        .flatMap(
            index -> {
              Block block = encoded.block(index);
              List<Review> reviews = Internals.reviews(corpus, index);
              return IntStream.range(0, block.size())
                  .filter(i -> !block.passedOver(i) && (block.label(i) != 0 || block.neutral(i)))
                  .filter(i -> picked.test(HashCommon.murmurHash3(block.fingerprint(i)) >>> 1))
                  .mapToObj(reviews::get)
                  .map(
                      review -> Review.labelled(review.text(), corpus.label(review).orElseThrow()));
            });
  }

  private static void judge(Lexicon lexicon, Stream<Review> reviews, ConfusionMatrix signs) {
    Scorer scorer = Scorer.of(lexicon);
    reviews.forEach(
        review -> {
          Label label = review.label().orElseThrow();
          if (label != Label.NEUTRAL) {
            signs.add(
                label == Label.POSITIVE ? 1 : -1,
                scorer.score(review.text()).value() < 0 ? -1 : 1,
                1);
          }
        });
  }

  private static Interval balanced(ConfusionMatrix signs) {
    return RecordedAccuracy.of(signs).balanced();
  }
}
