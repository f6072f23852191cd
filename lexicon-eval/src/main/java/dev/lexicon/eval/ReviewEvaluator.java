package dev.lexicon.eval;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentiment;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.util.List;

/**
 * Direct review accuracy: each rated review is scored by a {@link Scorer}. The corpus must stay
 * open while this is in use.
 */
public final class ReviewEvaluator implements Evaluator {
  private final Corpus reviews;
  private final boolean withNeutral;

  private ReviewEvaluator(Corpus reviews, boolean withNeutral) {
    reviews.requireLabels();
    if (!withNeutral && reviews.summary().positive() + reviews.summary().negative() == 0) {
      throw new IllegalArgumentException(
          "every rating is in the middle of the scale; use ReviewEvaluator.withNeutral");
    }
    this.reviews = reviews;
    this.withNeutral = withNeutral;
  }

  /**
   * Judges by the sign of the score, 0 counting as positive. Middle ratings are left out.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   */
  public static ReviewEvaluator of(Corpus reviews) {
    return new ReviewEvaluator(reviews, /* withNeutral= */ false);
  }

  /** Judges by the label, in three classes: middle ratings and "no evidence" count as neutral. */
  public static ReviewEvaluator withNeutral(Corpus reviews) {
    return new ReviewEvaluator(reviews, /* withNeutral= */ true);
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
        if (withNeutral ? block.rated(review) : block.label(review) != 0) {
          Sentiment sentiment = scorer.score(texts.get(review).text());
          outcomes.group(block.fingerprint(review));
          outcomes.add(block.label(review), classOf(sentiment), sentiment.value());
        }
      }
    }
    return new Evaluation(
        outcomes.build(), Metric.ACCURACY, Metric.BALANCED_ACCURACY, Metric.MACRO_F1, Metric.AUC);
  }

  private int classOf(Sentiment sentiment) {
    if (!withNeutral) {
      return Outcomes.bySign(sentiment.value());
    }
    Label label = sentiment.label();
    return label == Label.NO_EVIDENCE ? ConfusionMatrix.NEUTRAL : Evaluation.classOf(label);
  }
}
