package dev.lexicon.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Label;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.eval.internal.stats.Outcomes;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those of scikit-learn 1.9.1 and SciPy 1.17.1 on the same items. */
class EvaluationTest {
  private static final Evaluation FIRST = of(i -> (i * 37 % 23 - 11 + 4 * gold(i)) / 10.0, 1);
  private static final Evaluation SECOND = of(i -> (i * 53 % 29 - 14 + 3 * gold(i)) / 10.0, 1);
  private static final Resampling MANY = new Resampling(20_000, 0.95, 7);

  @ParameterizedTest
  @CsvSource({
    "ACCURACY, 0.52",
    "BALANCED_ACCURACY, 0.4633333333333334",
    "MACRO_F1, 0.4492154328284557",
    "AUC, 0.8009166666666667",
    "CORRELATION, 0.4793466453110289",
    "COVERAGE, 1",
    "NEGATIVE_PRECISION, 0.4875",
    "NEGATIVE_RECALL, 0.65",
    "NEGATIVE_F1, 0.557142857143",
    "NEUTRAL_PRECISION, 0.222222222222",
    "NEUTRAL_RECALL, 0.15",
    "NEUTRAL_F1, 0.179104477612",
    "POSITIVE_PRECISION, 0.634408602151",
    "POSITIVE_RECALL, 0.59",
    "POSITIVE_F1, 0.611398963731"
  })
  void metricsMatchScikitLearn(Metric metric, double expected) {
    assertThat(FIRST.value(metric)).isCloseTo(expected, within(1e-11));
  }

  @Test
  void intervalsMatchSciPysPercentileBootstrap() {
    Interval accuracy = FIRST.interval(Metric.ACCURACY, MANY);
    assertThat(accuracy.low()).isCloseTo(0.45, within(0.006));
    assertThat(accuracy.high()).isCloseTo(0.59, within(0.006));
    Interval gain = FIRST.against(SECOND, Metric.ACCURACY, MANY).gain();
    assertThat(gain.value()).isCloseTo(0.055, within(1e-12));
    assertThat(gain.low()).isCloseTo(-0.03, within(0.006));
    assertThat(gain.high()).isCloseTo(0.14, within(0.006));
  }

  @ParameterizedTest
  @CsvSource({
    "20, 20, 0.831567, 1.000000",
    "27, 30, 0.734712, 0.978883",
    "2, 12, 0.020863, 0.484138",
    "4995, 5000, 0.997668, 0.999675"
  })
  void anAccuracyWithFewErrorsGetsSciPysExactInterval(int right, int all, double low, double high) {
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (int i = 0; i < all; i++) {
      outcomes.group(i);
      outcomes.add(1, i < right ? 1 : -1, 0);
    }
    Interval interval = new Evaluation(outcomes.build()).interval(Metric.ACCURACY);
    assertThat(interval.low()).isCloseTo(low, within(1e-6));
    assertThat(interval.high()).isCloseTo(high, within(1e-6));
  }

  /** From {@code binomtest}, which is McNemar's exact test, and {@code permutation_test}. */
  @ParameterizedTest
  @CsvSource({"ACCURACY, 0.2543, 0.01", "CORRELATION, 0.0146, 0.004", "AUC, 0.0220, 0.005"})
  void pairedTestsMatchSciPy(Metric metric, double expected, double samplingError) {
    assertThat(FIRST.against(SECOND, metric, MANY).pValue())
        .isCloseTo(expected, within(samplingError));
  }

  @Test
  void aLexiconDoesNotDifferFromItself() {
    assertThat(FIRST.against(FIRST, Metric.AUC))
        .isEqualTo(new Difference(new Interval(0, 0, 0), 1));
  }

  @Test
  void itemsOfOneGroupAreNotIndependentEvidence() {
    Evaluation tripled = of(i -> (i * 37 % 23 - 11 + 4 * gold(i)) / 10.0, 3);
    assertThat(tripled.interval(Metric.ACCURACY)).isEqualTo(FIRST.interval(Metric.ACCURACY));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tripled.against(FIRST, Metric.ACCURACY))
        .withMessageContaining("one test set");
  }

  @Test
  void constantScoresHaveNoCorrelation() {
    Evaluation constant = of(i -> 0.3, 1);
    assertThat(constant.value(Metric.AUC)).isEqualTo(0.5);
    assertThat(constant.value(Metric.NEGATIVE_PRECISION)).isNaN();
    assertThat(constant.interval(Metric.CORRELATION)).hasToString("n/a");
    assertThat(constant.count(Label.NEGATIVE, Label.POSITIVE)).isEqualTo(60);
  }

  @Property(tries = 50, seed = "1")
  void aucCountsEveryPair(@ForAll @Size(200) List<@IntRange(min = -3, max = 3) Integer> scores) {
    double wins = 0;
    for (int i = 0; i < scores.size(); i++) {
      for (int j = 0; j < scores.size(); j++) {
        wins +=
            gold(i) > 0 && gold(j) < 0
                ? (Integer.signum(scores.get(i) - scores.get(j)) + 1) / 2.0
                : 0;
      }
    }
    assertThat(of(scores::get, 1).value(Metric.AUC)).isCloseTo(wins / 6_000, within(1e-12));
  }

  private static int gold(int item) {
    return item * 7 % 10 < 5 ? 1 : item * 7 % 10 < 8 ? -1 : 0;
  }

  private static Evaluation of(IntToDoubleFunction scores, int copies) {
    Outcomes.Builder outcomes = new Outcomes.Builder();
    for (int i = 0; i < 200; i++) {
      double score = scores.applyAsDouble(i);
      outcomes.group(i);
      for (int copy = 0; copy < copies; copy++) {
        int predicted = Math.abs(score) > 0.15 ? Outcomes.bySign(score) : ConfusionMatrix.NEUTRAL;
        outcomes.add(gold(i), predicted, score);
      }
    }
    return new Evaluation(outcomes.build(), Metric.ACCURACY);
  }
}
