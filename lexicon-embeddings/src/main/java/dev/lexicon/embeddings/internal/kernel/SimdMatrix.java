package dev.lexicon.embeddings.internal.kernel;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** The Vector API kernel: one flat array, with rows padded by zeros to whole vectors. */
final class SimdMatrix implements Matrix {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = SPECIES.length();

  /** G1 starts a large array on a region; after its header, this puts rows on cache lines. */
  private static final int FIRST = 12;

  private static final VectorMask<Float> ODD_LANES = VectorMask.fromLong(SPECIES, 0xAAAA);
  private static final VectorMask<Float> ODD_PAIRS = VectorMask.fromLong(SPECIES, 0xCCCC);
  private static final VectorShuffle<Float> SWAP_1 = swap(1);
  private static final VectorShuffle<Float> SWAP_2 = swap(2);
  private static final VectorShuffle<Float> SWAP_4 = swap(4);
  private static final VectorShuffle<Float> SWAP_8 = swap(8);

  private final float[] data;
  private final int stride;

  SimdMatrix(int rows, int dimensions) {
    stride = (dimensions + LANES - 1) / LANES * LANES;
    data = new float[FIRST + rows * stride];
  }

  /** Typed as the interface, so that verifying a caller does not load this class. */
  static Matrix create(int rows, int dimensions) {
    return new SimdMatrix(rows, dimensions);
  }

  static int lanes() {
    return LANES;
  }

  private static VectorShuffle<Float> swap(int distance) {
    return VectorShuffle.fromOp(SPECIES, lane -> (lane ^ distance) % LANES);
  }

  private int start(int row) {
    return FIRST + row * stride;
  }

  private static FloatVector load(float[] array, int at) {
    return FloatVector.fromArray(SPECIES, array, at);
  }

  @Override
  public void get(int row, float[] into) {
    System.arraycopy(data, start(row), into, 0, into.length);
  }

  @Override
  public void set(int row, float[] values) {
    System.arraycopy(values, 0, data, start(row), values.length);
  }

  @Override
  public void dots(int row, Matrix other, int[] targets, int count, float[] out) {
    float[] others = ((SimdMatrix) other).data;
    int x = start(row);
    for (int i = 0; i < count; i += 4) {
      fourDots(x, x, x, x, others, targets, i, out);
    }
  }

  @Override
  public void pairDots(int[] rows, Matrix other, int[] targets, int count, float[] out) {
    float[] others = ((SimdMatrix) other).data;
    for (int i = 0; i < count; i += 4) {
      fourDots(
          start(rows[i]),
          start(rows[i + 1]),
          start(rows[i + 2]),
          start(rows[i + 3]),
          others,
          targets,
          i,
          out);
    }
  }

  private void fourDots(
      int w, int x, int y, int z, float[] others, int[] targets, int i, float[] out) {
    int a = start(targets[i]);
    int b = start(targets[i + 1]);
    int c = start(targets[i + 2]);
    int d = start(targets[i + 3]);
    FloatVector sumA = FloatVector.zero(SPECIES);
    FloatVector sumB = sumA;
    FloatVector sumC = sumA;
    FloatVector sumD = sumA;
    for (int k = 0; k < stride; k += LANES) {
      sumA = load(data, w + k).fma(load(others, a + k), sumA);
      sumB = load(data, x + k).fma(load(others, b + k), sumB);
      sumC = load(data, y + k).fma(load(others, c + k), sumC);
      sumD = load(data, z + k).fma(load(others, d + k), sumD);
    }
    // Not reduceLanes: its order of addition may change once the JIT compiles it, and it is slower.
    FloatVector ab = sumA.blend(sumB, ODD_LANES).add(sumB.blend(sumA, ODD_LANES).rearrange(SWAP_1));
    FloatVector cd = sumC.blend(sumD, ODD_LANES).add(sumD.blend(sumC, ODD_LANES).rearrange(SWAP_1));
    FloatVector all = ab.blend(cd, ODD_PAIRS).add(cd.blend(ab, ODD_PAIRS).rearrange(SWAP_2));
    if (LANES > 4) {
      all = all.add(all.rearrange(SWAP_4));
    }
    if (LANES > 8) {
      all = all.add(all.rearrange(SWAP_8));
    }
    all.intoArray(out, i);
  }

  @Override
  public void pull(int row, float pace, Matrix other, int[] targets, int count, float[] steps) {
    float[] others = ((SimdMatrix) other).data;
    int x = start(row);
    FloatVector paces = FloatVector.broadcast(SPECIES, pace);
    int i = 0;
    for (; i + 2 < count; i += 3) {
      int a = start(targets[i]);
      int b = start(targets[i + 1]);
      int c = start(targets[i + 2]);
      FloatVector stepA = FloatVector.broadcast(SPECIES, steps[i]);
      FloatVector stepB = FloatVector.broadcast(SPECIES, steps[i + 1]);
      FloatVector stepC = FloatVector.broadcast(SPECIES, steps[i + 2]);
      for (int k = 0; k < stride; k += LANES) {
        FloatVector old = load(data, x + k);
        FloatVector oldA = load(others, a + k);
        old.fma(stepA, oldA).intoArray(others, a + k);
        FloatVector oldB = load(others, b + k);
        old.fma(stepB, oldB).intoArray(others, b + k);
        FloatVector oldC = load(others, c + k);
        old.fma(stepC, oldC).intoArray(others, c + k);
        oldC.fma(stepC, oldB.fma(stepB, oldA.mul(stepA))).fma(paces, old).intoArray(data, x + k);
      }
    }
    for (; i < count; i++) {
      pairPull(row, pace * steps[i], other, targets[i], steps[i]);
    }
  }

  @Override
  public void pairPull(int row, float step, Matrix other, int target, float targetStep) {
    float[] others = ((SimdMatrix) other).data;
    int x = start(row);
    int y = start(target);
    FloatVector stepX = FloatVector.broadcast(SPECIES, step);
    FloatVector stepY = FloatVector.broadcast(SPECIES, targetStep);
    for (int k = 0; k < stride; k += LANES) {
      FloatVector oldX = load(data, x + k);
      FloatVector oldY = load(others, y + k);
      oldY.fma(stepX, oldX).intoArray(data, x + k);
      oldX.fma(stepY, oldY).intoArray(others, y + k);
    }
  }
}
