package dev.lexicon.adapt.internal.network;

/** Adam over one array of parameters, with Kingma and Ba's decay rates and epsilon. */
final class Adam {
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.999f;
  private static final float EPSILON = 1e-8f;

  /**
   * Keeps a dead unit's moments out of the subnormal range, which some processors crawl through: a
   * thousandth of its square is still a normal float.
   */
  private static final float FLOOR = 1e-16f;

  private final float[] parameters;
  private final float[] means;
  private final float[] squares;

  /** The next step's gradient. A step clears what it used. */
  final float[] gradient;

  Adam(float[] parameters) {
    this.parameters = parameters;
    means = new float[parameters.length];
    squares = new float[parameters.length];
    gradient = new float[parameters.length];
  }

  /** Returns the learning rate of step {@code step}, counted from 1, with both bias corrections. */
  static float correctedRate(double rate, long step) {
    double steps = (double) step;
    return (float)
        (rate * Math.sqrt(1 - Math.pow(SQUARE_DECAY, steps)) / (1 - Math.pow(MEAN_DECAY, steps)));
  }

  void stepAll(float rate, float gradientScale) {
    for (int i = 0; i < parameters.length; i++) {
      step(i, rate, gradientScale);
    }
  }

  void step(int i, float rate, float gradientScale) {
    float slope = gradient[i] * gradientScale + FLOOR;
    float mean = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * slope;
    float square = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * slope * slope;
    gradient[i] = 0;
    means[i] = mean;
    squares[i] = square;
    parameters[i] -= rate * mean / ((float) Math.sqrt(square) + EPSILON);
  }
}
