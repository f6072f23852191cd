package dev.lexicon.eval.insight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.eval.internal.stats.Binomial;
import dev.lexicon.eval.internal.stats.ExactInterval;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BinomialTest {
  @Property(tries = 100, seed = "1")
  void theTailAgreesWithAPlainSum(
      @ForAll @IntRange(min = 1, max = 60) int count, @ForAll @IntRange(max = 300) int failures) {
    int trials = count + failures;
    double rate = ExactInterval.lower(count, trials, 0.001);

    assertThat(Math.exp(Binomial.logTail(count, trials, rate))).isCloseTo(0.001, within(1e-7));
  }
}
