package dev.lexicon.adapt.internal.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.internal.Workers;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class GradientTest {
  private static final int WORDS = 9;
  private static final double STEP = 1e-7;

  @Property(tries = 60, seed = "1")
  void everyDerivativeMatchesFiniteDifferences(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 11) int width,
      @ForAll @Size(max = 3) List<@IntRange(min = 1, max = 9) Integer> hidden,
      @ForAll @IntRange(min = 1, max = 13) int count) {
    check(seed, width, hidden.stream().mapToInt(units -> units).toArray(), count);
  }

  @Test
  void theyMatchInThePapersShapeToo() {
    check(5, 11, new int[] {52, 25}, 7);
  }

  /** Adam's first step moves each parameter by the rate, against its summed gradient. */
  @Property(tries = 20, seed = "2")
  void aStepMovesEachWordOfTheBatchDownhillAndNoOther(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 300) int count) {
    SplittableRandom random = new SplittableRandom(seed);
    Network network = network(random, 3, new int[] {6, 4});
    Windows windows = windows(random, 3, count);
    Reference reference = new Reference(network, windows);
    float[] before = network.lexicon.clone();
    try (Workers workers = new Workers(2)) {
      new NetworkTrainer(network, 300, 0.01, workers).train(windows);
    }
    for (int word = 1; word < WORDS - 1; word++) {
      double slope = reference.slope(reference.lexicon, word);
      if (Math.abs(slope) > 1e-2) {
        assertThat((double) network.lexicon[word] - before[word])
            .isCloseTo(-0.01 * Math.signum(slope), within(5e-4));
      }
    }
    assertThat(network.lexicon[Network.PADDING]).isZero();
    assertThat(network.lexicon[WORDS - 1]).isEqualTo(before[WORDS - 1]);
  }

  @Test
  void trainingLowersTheLossAndGivesTheSameBitsOnAnyNumberOfThreads() {
    float[] alone = trained(1);
    assertThat(trained(2)).isEqualTo(alone);
    assertThat(trained(8)).isEqualTo(alone);
  }

  private static float[] trained(int threads) {
    SplittableRandom random = new SplittableRandom(3);
    Network network = network(random, 5, new int[] {8, 4});
    Windows windows = windows(random, 5, 5_001);
    for (int i = 0; i < windows.size(); i++) {
      windows.targets[i] = windows.rows[5 * i + 2] % 2 == 0 ? 1 : -1;
    }
    try (Workers workers = new Workers(threads)) {
      NetworkTrainer trainer = new NetworkTrainer(network, 500, 0.02, workers);
      double first = trainer.train(windows);
      double last = first;
      for (int epoch = 0; epoch < 10; epoch++) {
        last = trainer.train(windows);
      }
      assertThat(last).isLessThan(first / 2);
    }
    return network.lexicon;
  }

  private static void check(long seed, int width, int[] hidden, int count) {
    SplittableRandom random = new SplittableRandom(seed);
    Network network = network(random, width, hidden);
    Windows windows = windows(random, width, count);
    int columns = count + 2;
    Gradient gradient = new Gradient(network, columns);
    new Backpropagation(network, columns).run(windows, 0, count, gradient);

    Reference reference = new Reference(network, windows);
    assertThat(gradient.loss).isCloseTo(reference.loss(), within(1e-4));
    for (int layer = 0; layer < network.weights.length; layer++) {
      for (int i = 0; i < network.weights[layer].length; i++) {
        assertThat((double) gradient.weights[layer][i])
            .isCloseTo(reference.slope(reference.weights[layer], i), within(1e-4));
      }
    }
    double[] byWord = new double[WORDS];
    for (int i = 0; i < count * width; i++) {
      byWord[windows.rows[i]] += gradient.inputs[i % width * columns + i / width];
    }
    for (int word = 0; word < WORDS; word++) {
      assertThat(byWord[word]).isCloseTo(reference.slope(reference.lexicon, word), within(1e-4));
    }
  }

  /** Biases are random too, so that no unit sits on ReLU's corner. */
  private static Network network(SplittableRandom random, int width, int[] hidden) {
    double[] values = random.doubles(WORDS, -0.7, 0.7).toArray();
    Network network = new Network(values, width, hidden, 1);
    for (float[] weights : network.weights) {
      randomise(weights, random);
    }
    return network;
  }

  private static void randomise(float[] values, SplittableRandom random) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) random.nextDouble(-0.7, 0.7);
    }
  }

  /** The last word never occurs. */
  private static Windows windows(SplittableRandom random, int width, int count) {
    Windows windows = new Windows(width);
    for (int i = 0; i < count; i++) {
      windows.add(random.ints(width, 0, WORDS - 1).toArray(), 0, random.nextBoolean() ? 0.6f : -2);
    }
    return windows;
  }

  /** The loss written out plainly, in double precision. */
  private static final class Reference {
    final double[] lexicon;
    final double[][] weights;
    private final Windows windows;

    Reference(Network network, Windows windows) {
      lexicon = widen(network.lexicon);
      weights = Arrays.stream(network.weights).map(Reference::widen).toArray(double[][]::new);
      this.windows = windows;
    }

    double slope(double[] parameters, int i) {
      double value = parameters[i];
      parameters[i] = value + STEP;
      double above = loss();
      parameters[i] = value - STEP;
      double below = loss();
      parameters[i] = value;
      return (above - below) / (2 * STEP);
    }

    double loss() {
      double loss = 0;
      for (int i = 0; i < windows.size(); i++) {
        double[] values =
            Arrays.stream(windows.rows, i * windows.width, (i + 1) * windows.width)
                .mapToDouble(row -> lexicon[row])
                .toArray();
        for (int layer = 0; layer < weights.length; layer++) {
          values = dense(weights[layer], values, layer + 1 < weights.length);
        }
        double target = windows.targets[i];
        loss += Math.abs(target) * Math.log1p(Math.exp(-Math.signum(target) * values[0]));
      }
      return loss;
    }

    private static double[] dense(double[] weights, double[] inputs, boolean rectified) {
      int stride = inputs.length + 1;
      double[] outputs = new double[weights.length / stride];
      for (int unit = 0; unit < outputs.length; unit++) {
        double sum = weights[unit * stride + inputs.length];
        for (int i = 0; i < inputs.length; i++) {
          sum += weights[unit * stride + i] * inputs[i];
        }
        outputs[unit] = rectified ? Math.max(sum, 0) : sum;
      }
      return outputs;
    }

    private static double[] widen(float[] values) {
      double[] wide = new double[values.length];
      Arrays.setAll(wide, i -> values[i]);
      return wide;
    }
  }
}
