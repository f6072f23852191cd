package dev.lexicon.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class ConfusionMatrixTest {
  @Test
  void macroF1IsOverTheClassesThatOccurOrArePredicted() {
    ConfusionMatrix confusion = new ConfusionMatrix();
    assertThat(confusion.macroF1()).isNaN();

    confusion.add(1, 1, 3);
    confusion.add(-1, -1, 1);
    confusion.add(-1, 1, 1);
    assertThat(confusion.macroF1()).isCloseTo((6 / 7.0 + 2 / 3.0) / 2, within(1e-12));

    confusion.add(-1, 1, -1);
    confusion.add(-1, 0, 1);
    assertThat(confusion.macroF1()).isCloseTo((1 + 2 / 3.0 + 0) / 3, within(1e-12));
    assertThat(confusion.balancedAccuracy()).isEqualTo(0.75);
  }
}
