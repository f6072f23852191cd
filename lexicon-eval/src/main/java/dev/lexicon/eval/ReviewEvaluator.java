package dev.lexicon.eval;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.eval.internal.stats.Outcomes;
import dev.lexicon.eval.internal.stats.Overlap;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Direct review accuracy: each rated review is scored by a {@link Scorer}. Duplicates count each
 * time. The corpus must stay open while this is in use.
 */
public final class ReviewEvaluator implements Evaluator {
  private final Corpus reviews;
  private final boolean withNeutral;

  /** Which reviews count, by their fingerprints. */
  private final LongPredicate kept;

  private ReviewEvaluator(Corpus reviews, boolean withNeutral, LongPredicate kept) {
    this.reviews = reviews;
    this.withNeutral = withNeutral;
    this.kept = kept;
  }

  /**
   * Judges by the sign of the score, 0 counting as positive. Middle ratings are left out.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   */
  public static ReviewEvaluator of(Corpus reviews) {
    reviews.requireLabels();
    Internals.encoded(reviews).requireUnmixed();
    if (reviews.summary().used() == 0) {
      throw new IllegalArgumentException(
          "every rating is in the middle of the scale; use ReviewEvaluator.withNeutral");
    }
    return new ReviewEvaluator(reviews, /* withNeutral= */ false, fingerprint -> true);
  }

  /** Judges by the label, in three classes: middle ratings and "no evidence" count as neutral. */
  public static ReviewEvaluator withNeutral(Corpus reviews) {
    reviews.requireLabels();
    Internals.encoded(reviews).requireUnmixed();
    return new ReviewEvaluator(reviews, /* withNeutral= */ true, fingerprint -> true);
  }

  /** Returns this test without the reviews that have the same words as one in another corpus. */
  public ReviewEvaluator without(Corpus learnedFrom) {
    LongSet unseen = Overlap.unseen(reviews, learnedFrom);
    return new ReviewEvaluator(reviews, withNeutral, kept.and(unseen::contains));
  }

  /**
   * Returns this test on about so many of its reviews, picked by a hash of their words, or on all
   * if there are no more.
   */
  public ReviewEvaluator sample(int size) {
    double share = (double) Checks.atLeast("size", size, 1) / size();
    LongPredicate drawn =
        fingerprint -> (HashCommon.murmurHash3(fingerprint) >>> 11) * 0x1p-53 < share;
    return new ReviewEvaluator(reviews, withNeutral, kept.and(drawn));
  }

  /** Returns the number of reviews that this test judges. */
  public long size() {
    return fingerprints().count();
  }

  @Override
  public Evaluation evaluate(Lexicon lexicon) {
    Scorer scorer = Scorer.of(lexicon);
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (int index = 0; index < Internals.encoded(reviews).blockCount(); index++) {
      Checks.notInterrupted();
      Block block = Internals.encoded(reviews).block(index);
      List<Review> texts = Internals.reviews(reviews, index);
      for (int review = 0; review < block.size(); review++) {
        if (counts(block, review)) {
          Sentiment sentiment = scorer.score(texts.get(review).text());
          outcomes.group(block.fingerprint(review));
          outcomes.add(block.label(review), classOf(sentiment), sentiment.value());
        }
      }
    }
    return new Evaluation(
        outcomes.build(), Metric.ACCURACY, Metric.BALANCED_ACCURACY, Metric.MACRO_F1, Metric.AUC);
  }

  private boolean counts(Block block, int review) {
    return (withNeutral ? block.rated(review) : block.label(review) != 0)
        && kept.test(block.fingerprint(review));
  }

  private LongStream fingerprints() {
    EncodedCorpus corpus = Internals.encoded(reviews);
    return IntStream.range(0, corpus.blockCount())
        .mapToObj(corpus::block)
        .flatMapToLong(
            block -> {
              Checks.notInterrupted();
              return IntStream.range(0, block.size())
                  .filter(review -> counts(block, review))
                  .mapToLong(block::fingerprint);
            });
  }

  private int classOf(Sentiment sentiment) {
    return withNeutral ? Evaluation.classOf(sentiment.label()) : Outcomes.bySign(sentiment.value());
  }
}
