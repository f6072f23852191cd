package dev.lexicon.embeddings.internal.kernel;

/**
 * The kernel that needs no JVM flag. Each row is an array of its own, because C2 vectorises only
 * loops that use one index for all arrays. It has no fused multiply-add, so its results are the
 * same on any hardware.
 */
final class PlainMatrix implements Matrix {
  private final float[][] data;

  PlainMatrix(int rows, int dimensions) {
    data = new float[rows][dimensions];
  }

  @Override
  public void get(int row, float[] into) {
    System.arraycopy(data[row], 0, into, 0, into.length);
  }

  @Override
  public void set(int row, float[] values) {
    System.arraycopy(values, 0, data[row], 0, values.length);
  }

  @Override
  public void dots(int row, Matrix other, int[] targets, int count, float[] out) {
    float[][] others = ((PlainMatrix) other).data;
    float[] x = data[row];
    for (int i = 0; i < count; i += 4) {
      float[] a = others[targets[i]];
      float[] b = others[targets[i + 1]];
      float[] c = others[targets[i + 2]];
      float[] d = others[targets[i + 3]];
      float sumA = 0;
      float sumB = 0;
      float sumC = 0;
      float sumD = 0;
      for (int k = 0; k < x.length; k++) {
        sumA += x[k] * a[k];
        sumB += x[k] * b[k];
        sumC += x[k] * c[k];
        sumD += x[k] * d[k];
      }
      out[i] = sumA;
      out[i + 1] = sumB;
      out[i + 2] = sumC;
      out[i + 3] = sumD;
    }
  }

  @Override
  public void pull(int row, float pace, Matrix other, int[] targets, int count, float[] steps) {
    float[][] others = ((PlainMatrix) other).data;
    for (int i = 0; i < count; i++) {
      pull(data[row], pace * steps[i], others[targets[i]], steps[i]);
    }
  }

  @Override
  public void pairDots(int[] rows, Matrix other, int[] targets, int count, float[] out) {
    float[][] others = ((PlainMatrix) other).data;
    for (int i = 0; i < count; i += 2) {
      float[] x = data[rows[i]];
      float[] y = data[rows[i + 1]];
      float[] a = others[targets[i]];
      float[] b = others[targets[i + 1]];
      float sumA = 0;
      float sumB = 0;
      for (int k = 0; k < x.length; k++) {
        sumA += x[k] * a[k];
        sumB += y[k] * b[k];
      }
      out[i] = sumA;
      out[i + 1] = sumB;
    }
  }

  @Override
  public void pairPull(int row, float step, Matrix other, int target, float targetStep) {
    pull(data[row], step, ((PlainMatrix) other).data[target], targetStep);
  }

  private static void pull(float[] x, float stepX, float[] y, float stepY) {
    for (int k = 0; k < x.length; k++) {
      float oldX = x[k];
      float oldY = y[k];
      x[k] = oldX + stepX * oldY;
      y[k] = oldY + stepY * oldX;
    }
  }
}
