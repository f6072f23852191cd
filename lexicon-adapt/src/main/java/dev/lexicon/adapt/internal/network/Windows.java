package dev.lexicon.adapt.internal.network;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A reusable list of training windows: each is a run of lexicon rows, and a signed weight. */
public final class Windows {
  final int width;
  int[] rows = new int[0];

  /** The sign is the label, and the size is the window's weight in the loss. */
  float[] targets = new float[0];

  private int size;

  /** Holds windows of {@code width} words. */
  public Windows(int width) {
    this.width = width;
  }

  /** Returns the number of windows. */
  public int size() {
    return size;
  }

  /** Returns the lexicon rows of one window. */
  public int[] rows(int window) {
    return Arrays.copyOfRange(rows, window * width, (window + 1) * width);
  }

  /** Returns whether a window comes from a positive review. */
  public boolean isPositive(int window) {
    return targets[window] > 0;
  }

  /** Adds the window at {@code source[from]}; the sign of {@code target} is its label. */
  public void add(int[] source, int from, float target) {
    reserve(1);
    System.arraycopy(source, from, rows, size * width, width);
    targets[size++] = target;
  }

  /** Mixes {@code other}'s windows in, so that the whole list stays in a uniformly random order. */
  public void shuffleIn(Windows other, SplittableRandom random) {
    reserve(other.size);
    for (int i = 0; i < other.size; i++) {
      int place = random.nextInt(size + 1);
      add(rows, place * width, targets[place]);
      System.arraycopy(other.rows, i * width, rows, place * width, width);
      targets[place] = other.targets[i];
    }
  }

  /** Empties the list and keeps its memory. */
  public void clear() {
    size = 0;
  }

  private void reserve(int more) {
    if (size + more > targets.length) {
      int capacity = Math.max(size + more, targets.length * 3 / 2);
      targets = Arrays.copyOf(targets, capacity);
      rows = Arrays.copyOf(rows, Math.multiplyExact(capacity, width));
    }
  }
}
