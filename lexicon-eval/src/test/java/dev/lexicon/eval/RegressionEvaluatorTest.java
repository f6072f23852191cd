package dev.lexicon.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.eval.internal.stats.CrossValidation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The expected values are those of scikit-learn's LogisticRegression and SciPy's pearsonr. */
class RegressionEvaluatorTest {
  private static final int REVIEWS = 90;
  private static final double[] VALUES =
      IntStream.range(0, 12).mapToDouble(word -> (word % 7 - 3) / 4.0).toArray();

  @Test
  void heldOutLogOddsMatch() {
    CrossValidation regression = new CrossValidation(VALUES);
    for (int review = 0; review < REVIEWS; review++) {
      regression.add(words(review), label(review) > 0, review);
    }
    assertThat(Arrays.copyOf(regression.heldOutLogOdds(), 4))
        .containsExactly(new double[] {0.32743, 0.47154, 0.37822, 0.70773}, within(1e-3));
  }

  @Test
  void accuracyAndCorrelationMatch() {
    Lexicon.Builder lexicon = Lexicon.builder();
    for (int word = 0; word < VALUES.length; word++) {
      lexicon.put("w" + word, VALUES[word]);
    }
    Corpus corpus =
        Corpus.of(IntStream.range(0, REVIEWS).mapToObj(RegressionEvaluatorTest::review).toList());
    Evaluation evaluation = RegressionEvaluator.of(corpus).evaluate(lexicon.build());
    assertThat(evaluation.accuracy()).isEqualTo(55.0 / REVIEWS);
    assertThat(evaluation.count(Label.POSITIVE, Label.POSITIVE)).isEqualTo(46);
    assertThat(evaluation.value(Metric.CORRELATION)).isCloseTo(-0.0043387720056, within(1e-10));
    assertThat(RegressionEvaluator.of(corpus).evaluate(Lexicon.empty()).accuracy()).isEqualTo(0.6);
  }

  @Test
  void eachFoldNeedsBothClasses() {
    Corpus few = Corpus.of(List.of(review(0), review(1), review(2), review(3)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RegressionEvaluator.of(few))
        .withMessageContaining("negative reviews must be at least 3");
  }

  /** Each word twice, and a word of its own that the lexicon lacks: neither may matter. */
  private static Review review(int review) {
    String text =
        Arrays.stream(words(review)).mapToObj(w -> "w" + w + " ").collect(Collectors.joining());
    return Review.rated(text + text + "r" + review, 3 + 2 * label(review));
  }

  private static int label(int review) {
    return review % 5 < 3 ? 1 : -1;
  }

  private static int[] words(int review) {
    int[] lean = {label(review), -label(review), 0};
    return IntStream.range(0, VALUES.length)
        .filter(w -> (review * (2 * w + 3) + w * w + review * review / 7) % 11 < 5 + lean[w % 3])
        .toArray();
  }
}
