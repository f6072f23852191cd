package dev.lexicon.adapt.internal.network;

import java.util.SplittableRandom;

/**
 * The parameters of the SEDLex network: one trainable value a word, then dense layers with ReLU
 * between them, ending in one logit.
 */
public final class Network {
  /** The lexicon row of everything that is not a word of the lexicon. Its value stays 0. */
  public static final int PADDING = 0;

  /** Above 0, so that units are active, and pass the error on, even if every value starts at 0. */
  private static final float FIRST_BIAS = 0.01f;

  final float[] lexicon;

  /** The units of each layer, from the window's width to the single output. */
  final int[] units;

  /** For each dense layer, a row-major matrix with a row per unit; the last column is the bias. */
  final float[][] weights;

  /** Starts from a copy of {@code lexicon} and from Glorot-uniform weights. */
  public Network(double[] lexicon, int width, int[] hiddenUnits, long seed) {
    this.lexicon = new float[lexicon.length];
    for (int row = PADDING + 1; row < lexicon.length; row++) {
      this.lexicon[row] = (float) lexicon[row];
    }
    units = new int[hiddenUnits.length + 2];
    units[0] = width;
    System.arraycopy(hiddenUnits, 0, units, 1, hiddenUnits.length);
    units[units.length - 1] = 1;
    weights = newWeights();
    SplittableRandom random = new SplittableRandom(seed);
    for (int layer = 0; layer < weights.length; layer++) {
      int inputs = units[layer];
      double limit = Math.sqrt(6.0 / (inputs + units[layer + 1]));
      for (int i = 0; i < weights[layer].length; i++) {
        boolean bias = i % (inputs + 1) == inputs;
        weights[layer][i] = bias ? FIRST_BIAS : (float) random.nextDouble(-limit, limit);
      }
    }
  }

  int width() {
    return units[0];
  }

  /** Returns zeroed arrays in the shape of {@link #weights}. */
  float[][] newWeights() {
    float[][] shaped = new float[units.length - 1][];
    for (int layer = 0; layer < shaped.length; layer++) {
      shaped[layer] = new float[Math.multiplyExact(units[layer + 1], units[layer] + 1)];
    }
    return shaped;
  }
}
