package dev.lexicon.eval;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.eval.internal.stats.CrossValidation;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The two tests of the SEDLex paper, on a lexicon's single words. The predicted class, and so
 * {@link Metric#ACCURACY}, comes from a logistic regression that is cross-validated on the test set
 * itself, with a word's polarity as its feature: a weak test, which random values pass fairly well.
 * The score, and so {@link Metric#CORRELATION}, is the mean polarity of a review's distinct known
 * words.
 *
 * <p>The reviews' words are held in memory, so the corpus need not stay open.
 */
public final class RegressionEvaluator implements Evaluator {
  private static final int MIN_REVIEWS_A_CLASS = 3;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record ReviewWords(int[] words, int label, long fingerprint) {}

  private final Vocabulary vocabulary;
  private final List<ReviewWords> items = new ArrayList<>();

  private RegressionEvaluator(EncodedCorpus corpus) {
    vocabulary = corpus.vocabulary();
    for (int index = 0; index < corpus.blockCount(); index++) {
      Checks.notInterrupted();
      Block block = corpus.block(index);
      for (int review = 0; review < block.size(); review++) {
        if (block.label(review) != 0) {
          int[] words =
              Arrays.stream(block.tokens(), block.start(review), block.end(review))
                  .filter(id -> id >= Vocabulary.FIRST_WORD)
                  .distinct()
                  .toArray();
          items.add(new ReviewWords(words, block.label(review), block.fingerprint(review)));
        }
      }
    }
  }

  /**
   * Tests on the positive and negative reviews.
   *
   * @throws IllegalStateException if the corpus has no ratings, or their scale is unclear
   * @throws IllegalArgumentException if a class has fewer reviews than there are folds
   */
  public static RegressionEvaluator of(Corpus reviews) {
    reviews.requireLabels();
    Checks.atLeast("positive reviews", reviews.summary().positive(), MIN_REVIEWS_A_CLASS);
    Checks.atLeast("negative reviews", reviews.summary().negative(), MIN_REVIEWS_A_CLASS);
    return new RegressionEvaluator(Internals.encoded(reviews));
  }

  @Override
  public Evaluation evaluate(Lexicon lexicon) {
    double[] values = new double[vocabulary.size()];
    boolean[] known = new boolean[values.length];
    for (int id = Vocabulary.FIRST_WORD; id < values.length; id++) {
      var polarity = lexicon.polarity(vocabulary.word(id));
      values[id] = polarity.orElse(0);
      known[id] = polarity.isPresent();
    }
    CrossValidation regression = new CrossValidation(values);
    double[] means = new double[items.size()];
    for (int i = 0; i < means.length; i++) {
      ReviewWords item = items.get(i);
      int[] words = Arrays.stream(item.words()).filter(id -> known[id]).toArray();
      means[i] = Arrays.stream(words).mapToDouble(id -> values[id]).average().orElse(0);
      regression.add(words, item.label() > 0, item.fingerprint());
    }
    double[] logOdds = regression.heldOutLogOdds();
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (int i = 0; i < means.length; i++) {
      outcomes.group(items.get(i).fingerprint());
      outcomes.add(items.get(i).label(), Outcomes.bySign(logOdds[i]), means[i]);
    }
    return new Evaluation(outcomes.build(), Metric.ACCURACY, Metric.CORRELATION);
  }
}
