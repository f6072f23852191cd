package dev.lexicon.adapt.internal.network;

import java.util.Arrays;

/**
 * One thread's forward and backward pass, with a row per unit and a column per window.
 *
 * <p>Each row is an array of its own, and a product is a sum of scaled rows, which the JIT
 * vectorises. It does not where rows share one array.
 */
final class Backpropagation {
  private static final int SUMS = 4;

  private final Network network;
  private final int columns;
  private final float[][][] activations;
  private final float[][][] errors;
  private final float[] ones;
  private final float[] sums = new float[SUMS];

  Backpropagation(Network network, int columns) {
    this.network = network;
    this.columns = columns;
    activations = newRows();
    errors = newRows();
    ones = new float[columns];
    Arrays.fill(ones, 1);
  }

  /** Fills {@code gradient} for the {@code count} windows that start at {@code from}. */
  void run(Windows windows, int from, int count, Gradient gradient) {
    lookUp(windows, from, count);
    int layers = network.weights.length;
    for (int layer = 0; layer < layers; layer++) {
      forward(layer);
    }
    gradient.loss = crossEntropy(windows, from, count);
    for (int layer = layers - 1; layer >= 0; layer--) {
      weightGradient(layer, gradient.weights[layer]);
      backward(layer);
    }
    pack(errors[0], gradient.inputs);
  }

  private void lookUp(Windows windows, int from, int count) {
    for (int place = 0; place < windows.width; place++) {
      float[] input = activations[0][place];
      for (int i = 0; i < count; i++) {
        input[i] = network.lexicon[windows.rows[(from + i) * windows.width + place]];
      }
      Arrays.fill(input, count, columns, 0);
    }
  }

  private void forward(int layer) {
    float[][] inputs = activations[layer];
    float[][] outputs = activations[layer + 1];
    float[] weights = network.weights[layer];
    int stride = inputs.length + 1;
    for (int unit = 0; unit < outputs.length; unit++) {
      Arrays.fill(outputs[unit], weights[unit * stride + inputs.length]);
    }
    multiplyAdd(weights, stride, 1, inputs, outputs);
    if (layer + 1 < network.weights.length) {
      for (float[] output : outputs) {
        rectify(output);
      }
    }
  }

  private double crossEntropy(Windows windows, int from, int count) {
    float[] logits = activations[activations.length - 1][0];
    float[] error = errors[errors.length - 1][0];
    double loss = 0;
    for (int i = 0; i < count; i++) {
      float target = windows.targets[from + i];
      double margin = target > 0 ? logits[i] : -logits[i];
      double odds = Math.exp(-Math.abs(margin));
      loss += Math.abs(target) * (Math.log(1 + odds) + Math.max(-margin, 0));
      error[i] = (float) (-target * (margin > 0 ? odds : 1) / (1 + odds));
    }
    Arrays.fill(error, count, columns, 0);
    return loss;
  }

  /** Sums along the rows, which the JIT does not vectorise; four sums at once keep it busy. */
  private void weightGradient(int layer, float[] gradient) {
    float[][] inputs = activations[layer];
    int at = 0;
    for (float[] error : errors[layer + 1]) {
      for (int input = 0; input <= inputs.length; input += SUMS) {
        sumProducts(error, inputs, input);
        int count = Math.min(SUMS, inputs.length + 1 - input);
        System.arraycopy(sums, 0, gradient, at, count);
        at += count;
      }
    }
  }

  private void sumProducts(float[] error, float[][] inputs, int first) {
    float[] a = rowOrBias(inputs, first);
    float[] b = rowOrBias(inputs, first + 1);
    float[] c = rowOrBias(inputs, first + 2);
    float[] d = rowOrBias(inputs, first + 3);
    float sumA = 0;
    float sumB = 0;
    float sumC = 0;
    float sumD = 0;
    for (int i = 0; i < error.length; i++) {
      sumA += error[i] * a[i];
      sumB += error[i] * b[i];
      sumC += error[i] * c[i];
      sumD += error[i] * d[i];
    }
    sums[0] = sumA;
    sums[1] = sumB;
    sums[2] = sumC;
    sums[3] = sumD;
  }

  private float[] rowOrBias(float[][] inputs, int row) {
    return row < inputs.length ? inputs[row] : ones;
  }

  private void backward(int layer) {
    float[][] below = errors[layer];
    for (float[] error : below) {
      Arrays.fill(error, 0);
    }
    multiplyAdd(network.weights[layer], 1, below.length + 1, errors[layer + 1], below);
    if (layer > 0) {
      for (int unit = 0; unit < below.length; unit++) {
        keepWhereActive(below[unit], activations[layer][unit]);
      }
    }
  }

  /** Adds {@code left} times {@code right} to {@code sum}; swapped steps transpose {@code left}. */
  private static void multiplyAdd(
      float[] left, int rowStep, int columnStep, float[][] right, float[][] sum) {
    for (int column = 0; column < right.length; column++) {
      for (int row = 0; row < sum.length; row++) {
        addScaled(sum[row], left[row * rowStep + column * columnStep], right[column]);
      }
    }
  }

  private static void addScaled(float[] sum, float factor, float[] values) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }

  private static void rectify(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.max(values[i], 0);
    }
  }

  private static void keepWhereActive(float[] error, float[] activation) {
    for (int i = 0; i < error.length; i++) {
      error[i] *= Math.min(activation[i] * Float.MAX_VALUE, 1); // 1 or 0, without a branch.
    }
  }

  private void pack(float[][] rows, float[] packed) {
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row], 0, packed, row * columns, columns);
    }
  }

  private float[][][] newRows() {
    float[][][] layers = new float[network.units.length][][];
    for (int layer = 0; layer < layers.length; layer++) {
      layers[layer] = new float[network.units[layer]][];
      Arrays.setAll(layers[layer], unit -> new float[columns]);
    }
    return layers;
  }
}
