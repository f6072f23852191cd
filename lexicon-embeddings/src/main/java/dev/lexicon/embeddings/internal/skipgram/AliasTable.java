package dev.lexicon.embeddings.internal.skipgram;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Draws indices in proportion to their weights, in constant time (Walker's alias method). */
final class AliasTable {
  /** For each index: the chance of keeping it, in 31 bits, above the index to take otherwise. */
  private final long[] slots;

  AliasTable(double[] weights) {
    int size = weights.length;
    slots = new long[size];
    double mean = Arrays.stream(weights).sum() / size;
    double[] shares = new double[size];
    IntArrayList under = new IntArrayList();
    IntArrayList over = new IntArrayList();
    for (int i = 0; i < size; i++) {
      slots[i] = i;
      shares[i] = weights[i] / mean;
      (shares[i] < 1 ? under : over).add(i);
    }
    while (!under.isEmpty() && !over.isEmpty()) {
      int small = under.popInt();
      int large = over.popInt();
      slots[small] = ((long) (shares[small] * 0x1p31) << 32) | large;
      shares[large] -= 1 - shares[small];
      (shares[large] < 1 ? under : over).add(large);
    }
  }

  int draw(long randomBits) {
    int index = (int) (((randomBits >>> 32) * slots.length) >>> 32);
    long slot = slots[index];
    // A mask, because a branch here would be mispredicted half the time.
    int keep = (((int) randomBits >>> 1) - (int) (slot >>> 32)) >> 31;
    return (index & keep) | ((int) slot & ~keep);
  }
}
