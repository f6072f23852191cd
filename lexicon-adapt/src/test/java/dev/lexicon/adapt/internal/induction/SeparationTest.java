package dev.lexicon.adapt.internal.induction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SeparationTest {
  @Property(tries = 20, seed = "1")
  void neitherSkewNorEvenlyWrongVotesMoveTheZero(
      @ForAll @DoubleRange(min = -50, max = 50) double zero,
      @ForAll @DoubleRange(min = 0, max = 0.4) double wrongShare,
      @ForAll @IntRange(min = 2_000, max = 20_000) int negatives) {
    Random random = new Random(negatives);
    Separation separation =
        Separation.of(
            scores(20_000, zero, wrongShare, 1, random),
            scores(negatives, zero, wrongShare, -1, random));
    assertThat(separation.zero()).isCloseTo(zero, within(0.2));
  }

  private static double[] scores(int count, double zero, double wrong, int side, Random random) {
    return DoubleStream.generate(
            () -> zero + random.nextGaussian() + (random.nextDouble() < wrong ? -side : side))
        .limit(count)
        .toArray();
  }

  @Test
  void measuresAWorkedExample() {
    assertThat(Separation.of(new double[] {7, 5}, new double[] {1, 3}))
        .isEqualTo(new Separation(4, 1, 4));
  }

  @Test
  void aJudgeThatIsBlindOrBackwardsTellsNothing() {
    assertThat(Separation.of(new double[] {0, 0}, new double[] {0}).distance()).isZero();
    assertThat(Separation.of(new double[] {1, 2}, new double[] {3, 4}).distance()).isZero();
  }
}
