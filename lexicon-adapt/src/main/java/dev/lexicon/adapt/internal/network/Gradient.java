package dev.lexicon.adapt.internal.network;

/** The summed loss of some windows, and its derivatives. */
final class Gradient {
  /** In the shape of the network's weights. */
  final float[][] weights;

  /** By each window's inputs: a row per place in the window, a column per window. */
  final float[] inputs;

  double loss;

  Gradient(Network network, int columns) {
    weights = network.newWeights();
    inputs = new float[network.width() * columns];
  }
}
