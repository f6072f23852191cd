package dev.lexicon.embeddings.internal.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.embeddings.internal.table.VectorTable;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Both kernels against plain arithmetic, at widths that fill no whole vector. */
@ParameterizedClass
@CsvSource({"PLAIN,1", "PLAIN,101", "SIMD,1", "SIMD,16", "SIMD,101"})
class MatrixTest {
  private static final int COUNT = 7;

  private final int[] rows = Arrays.copyOf(new int[] {2, 0, 1, 3, 2, 1, 0}, COUNT + Matrix.SLACK);
  private final int[] targets =
      Arrays.copyOf(new int[] {3, 3, 0, 1, 2, 0, 3}, COUNT + Matrix.SLACK);
  private final float[] out = new float[COUNT + Matrix.SLACK];
  private final float[][] x;
  private final float[][] y;
  private final Matrix left;
  private final Matrix right;

  MatrixTest(Kernel kernel, int dimensions) {
    x = new float[4][dimensions];
    y = new float[4][dimensions];
    left = kernel.newMatrix(4, dimensions);
    right = kernel.newMatrix(4, dimensions);
  }

  @BeforeEach
  void fill() {
    Random random = new Random(5);
    for (int row = 0; row < 4; row++) {
      for (int k = 0; k < x[row].length; k++) {
        x[row][k] = random.nextFloat() - 0.5f;
        y[row][k] = random.nextFloat() - 0.5f;
      }
      left.set(row, x[row]);
      right.set(row, y[row]);
    }
  }

  @Test
  void dots() {
    left.dots(2, right, targets, COUNT, out);
    for (int i = 0; i < COUNT; i++) {
      assertThat((double) out[i]).isCloseTo(VectorTable.dot(x[2], y[targets[i]]), within(1e-5));
    }
    left.pairDots(rows, right, targets, COUNT, out);
    for (int i = 0; i < COUNT; i++) {
      assertThat((double) out[i])
          .isCloseTo(VectorTable.dot(x[rows[i]], y[targets[i]]), within(1e-5));
    }
  }

  @Test
  void pullTakesEveryStepEvenOnARepeatedTarget() {
    float[] steps = {1e-3f, 2e-3f, -1e-3f, 1.5e-3f, -2e-3f, 3e-3f, 1e-3f};
    left.pull(2, 0.5f, right, targets, COUNT, steps);
    for (int i = 0; i < COUNT; i++) {
      pull(x[2], 0.5f * steps[i], y[targets[i]], steps[i]);
    }
    assertRows(2e-5f);
  }

  @Test
  void pairPull() {
    left.pairPull(3, 0.5f, right, 1, -0.25f);
    pull(x[3], 0.5f, y[1], -0.25f);
    assertRows(1e-6f);
  }

  private static void pull(float[] a, float stepA, float[] b, float stepB) {
    float[] before = a.clone();
    for (int k = 0; k < a.length; k++) {
      a[k] += stepA * b[k];
      b[k] += stepB * before[k];
    }
  }

  private void assertRows(float tolerance) {
    float[] actual = new float[x[0].length];
    for (int row = 0; row < 4; row++) {
      left.get(row, actual);
      assertThat(actual).containsExactly(x[row], within(tolerance));
      right.get(row, actual);
      assertThat(actual).containsExactly(y[row], within(tolerance));
    }
  }
}
