package dev.lexicon.core.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.internal.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LogisticFitTest {
  private static final int FEATURES = 12;

  @Test
  void oneFeatureGetsTheLogOddsOfItsRows() {
    FeatureRows.Builder rows = new FeatureRows.Builder(0);
    for (int i = 0; i < 40; i++) {
      rows.add(i < 30, 0, 1, new int[] {0}, 1, 1);
    }
    LogisticFit fit = new LogisticFit(1);
    fit.free(0, 0, 1e-9);
    try (Workers workers = new Workers(1)) {
      Blocks<FeatureRows> blocks = LocalBlocks.of(List.of(rows.build()), workers);
      assertThat(fit.solve(new LogLoss(blocks, FeatureRows.ALL, 1, 1), fit.centred(), 1e-9)[0])
          .isCloseTo(Math.log(3), within(1e-3));
      assertThat(
              fit.solve(LogLoss.balanced(blocks, FeatureRows.ALL, 30, 10), fit.centred(), 1e-9)[0])
          .isCloseTo(0, within(1e-3));
    }
  }

  @Property(seed = "3", tries = 20)
  void findsAStationaryPointWithTheSameBitsOnAnyThreads(@ForAll long seed) {
    List<FeatureRows> blocks = randomBlocks(new Random(seed));
    LogisticFit fit = new LogisticFit(FEATURES);
    for (int i = 2; i < FEATURES; i++) {
      fit.free(i, 0.3, 0.5);
    }
    fit.hold(0, -2);
    fit.hold(FEATURES - 1, 0);
    fit.tie(FEATURES - 1, 2, -0.5);
    try (Workers one = new Workers(1);
        Workers five = new Workers(5)) {
      LogLoss loss = new LogLoss(LocalBlocks.of(blocks, one), 0b0111, 1, 2);
      double[] weights = fit.solve(loss, fit.centred(), 1e-10);
      assertThat(
              fit.solve(
                  new LogLoss(LocalBlocks.of(blocks, five), 0b0111, 1, 2), fit.centred(), 1e-10))
          .containsExactly(weights);
      assertThat(weights[0]).isEqualTo(-2);
      assertThat(weights[1]).isZero();
      assertThat(weights[FEATURES - 1]).isEqualTo(-0.5 * weights[2]);
      for (int i = 3; i < FEATURES - 1; i++) {
        double[] up = weights.clone();
        double[] down = weights.clone();
        up[i] += 0.01;
        down[i] -= 0.01;
        double slope = (loss.at(up, 1) - loss.at(down, 1)) / 0.02 + 0.5 * (weights[i] - 0.3);
        assertThat(slope).isCloseTo(0, within(0.03));
      }
    }
  }

  private static List<FeatureRows> randomBlocks(Random random) {
    List<FeatureRows> blocks = new ArrayList<>();
    for (int block = 0; block < 7; block++) {
      FeatureRows.Builder rows = new FeatureRows.Builder(0);
      for (int row = 0; row < 20; row++) {
        int[] features = random.ints(0, FEATURES).distinct().limit(4).toArray();
        rows.add(random.nextBoolean(), random.nextInt(4), 0.4, features, 3, 4);
      }
      blocks.add(rows.build());
    }
    return blocks;
  }
}
