package dev.lexicon.adapt.internal.network;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.block.TileMultiplication_F32;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * One thread's forward and backward pass, with a row per unit and a column per window.
 *
 * <p>Each row is an EJML matrix of its own, and a product is a sum of scaled rows. The JIT
 * vectorises that, but not EJML's general product, whose rows share one array. The weights'
 * gradient sums along the rows instead, so it uses EJML's tile kernel on packed copies.
 */
final class Backpropagation {
  static {
    // EJML may be on the class path, which a module does not read. Until it does, a class literal
    // would fail.
    try {
      Backpropagation.class
          .getModule()
          .addReads(Class.forName("org.ejml.data.FMatrixRMaj").getModule());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("SedLex needs the dependency org.ejml:ejml-fdense", e);
    }
  }

  private final Network network;
  private final int columns;
  private final FMatrixRMaj[][] activations;
  private final FMatrixRMaj[][] errors;
  private final float[] packedActivations;
  private final float[] packedErrors;

  Backpropagation(Network network, int columns) {
    this.network = network;
    this.columns = columns;
    activations = newRows();
    errors = newRows();
    int widest = Arrays.stream(network.units).max().orElseThrow();
    packedActivations = new float[Math.multiplyExact(widest + 1, columns)];
    packedErrors = new float[widest * columns];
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
      float[] input = activations[0][place].data;
      for (int i = 0; i < count; i++) {
        input[i] = network.lexicon[windows.rows[(from + i) * windows.width + place]];
      }
      Arrays.fill(input, count, columns, 0);
    }
  }

  private void forward(int layer) {
    FMatrixRMaj[] inputs = activations[layer];
    FMatrixRMaj[] outputs = activations[layer + 1];
    float[] weights = network.weights[layer];
    int stride = inputs.length + 1;
    for (int unit = 0; unit < outputs.length; unit++) {
      CommonOps_FDRM.fill(outputs[unit], weights[unit * stride + inputs.length]);
    }
    multiplyAdd(weights, stride, 1, inputs, outputs);
    if (layer + 1 < network.weights.length) {
      for (FMatrixRMaj output : outputs) {
        rectify(output.data);
      }
    }
  }

  private double crossEntropy(Windows windows, int from, int count) {
    float[] logits = activations[activations.length - 1][0].data;
    float[] error = errors[errors.length - 1][0].data;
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

  private void weightGradient(int layer, float[] gradient) {
    int inputs = network.units[layer];
    pack(activations[layer], packedActivations);
    Arrays.fill(packedActivations, inputs * columns, (inputs + 1) * columns, 1);
    pack(errors[layer + 1], packedErrors);
    int outputs = network.units[layer + 1];
    TileMultiplication_F32.tileMultSetTransB(
        packedErrors, packedActivations, gradient, outputs, columns, inputs + 1, 0, 0, 0);
  }

  private void backward(int layer) {
    FMatrixRMaj[] below = errors[layer];
    for (FMatrixRMaj error : below) {
      error.zero();
    }
    multiplyAdd(network.weights[layer], 1, below.length + 1, errors[layer + 1], below);
    if (layer > 0) {
      for (int unit = 0; unit < below.length; unit++) {
        keepWhereActive(below[unit].data, activations[layer][unit].data);
      }
    }
  }

  /** Adds {@code left} times {@code right} to {@code sum}; swapped steps transpose {@code left}. */
  private static void multiplyAdd(
      float[] left, int rowStep, int columnStep, FMatrixRMaj[] right, FMatrixRMaj[] sum) {
    for (int row = 0; row < sum.length; row++) {
      int at = row * rowStep;
      int column = 0;
      for (; column + 4 <= right.length; column += 4, at += 4 * columnStep) {
        addFour(
            sum[row].data,
            left[at],
            right[column].data,
            left[at + columnStep],
            right[column + 1].data,
            left[at + 2 * columnStep],
            right[column + 2].data,
            left[at + 3 * columnStep],
            right[column + 3].data);
      }
      for (; column < right.length; column++, at += columnStep) {
        CommonOps_FDRM.addEquals(sum[row], left[at], right[column]);
      }
    }
  }

  /** A tenth faster than four of EJML's sums, and rounds as they do. */
  private static void addFour(
      float[] sum, float p, float[] a, float q, float[] b, float r, float[] c, float s, float[] d) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] = sum[i] + p * a[i] + q * b[i] + r * c[i] + s * d[i];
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

  private void pack(FMatrixRMaj[] rows, float[] packed) {
    for (int row = 0; row < rows.length; row++) {
      System.arraycopy(rows[row].data, 0, packed, row * columns, columns);
    }
  }

  private FMatrixRMaj[][] newRows() {
    FMatrixRMaj[][] layers = new FMatrixRMaj[network.units.length][];
    for (int layer = 0; layer < layers.length; layer++) {
      layers[layer] = new FMatrixRMaj[network.units[layer]];
      Arrays.setAll(layers[layer], unit -> new FMatrixRMaj(1, columns));
    }
    return layers;
  }
}
