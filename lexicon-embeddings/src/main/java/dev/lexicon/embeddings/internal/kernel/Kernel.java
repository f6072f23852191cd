package dev.lexicon.embeddings.internal.kernel;

import java.util.Optional;

/** The two ways to do the arithmetic of training. */
public enum Kernel {
  /** Ordinary loops. */
  PLAIN,
  /** The Vector API; only for a JVM where {@link #best} returns it. */
  SIMD;

  /**
   * Below this many multiplications, the plain kernel is done before the JIT has the other ready.
   */
  private static final double SMALL_JOB = 2e9;

  private static final class Best {
    static final Kernel KERNEL = simdIsFast() ? SIMD : PLAIN;
  }

  /** Returns the faster kernel on this JVM, chosen once. */
  public static Kernel best() {
    return Best.KERNEL;
  }

  /** Returns the name that is recorded with a result: the vector width changes the rounding. */
  public String label() {
    return this == SIMD ? "simd-" + SimdMatrix.lanes() * Float.SIZE : "plain";
  }

  /** Returns an upper bound on the heap that a matrix takes. */
  public static long bytes(long rows, int dimensions) {
    return rows * ((long) dimensions + Matrix.SLACK) * Float.BYTES;
  }

  /** Returns the kernel for training matrices of this size on about so many pairs. */
  public static Kernel forJob(long rows, int dimensions, double pairs) {
    boolean fitsOneArray = bytes(rows + 1, dimensions) / Float.BYTES < Integer.MAX_VALUE;
    return fitsOneArray && pairs * dimensions >= SMALL_JOB ? best() : PLAIN;
  }

  /** Returns a matrix of zeros. */
  public Matrix newMatrix(int rows, int dimensions) {
    return this == SIMD ? SimdMatrix.create(rows, dimensions) : new PlainMatrix(rows, dimensions);
  }

  private static boolean simdIsFast() {
    Optional<Module> vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectorApi.isEmpty()
        || ModuleLayer.boot().findModule("jdk.management").isEmpty()
        || !HotSpot.compilesVectors()) {
      return false;
    }
    // A "requires" would make every user's compiler and JVM warn of an incubating module.
    Kernel.class.getModule().addReads(vectorApi.get());
    return SimdMatrix.lanes() >= 4 && SimdMatrix.lanes() <= Matrix.SLACK;
  }
}
