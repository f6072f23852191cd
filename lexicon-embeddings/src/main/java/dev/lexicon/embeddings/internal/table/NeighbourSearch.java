package dev.lexicon.embeddings.internal.table;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** An exact search for the rows nearest to one vector. Of equally near rows, the earlier wins. */
public final class NeighbourSearch {
  private final VectorTable table;
  private final float[] unit;
  private final int skippedRow;
  private final int count;

  /** Cosines above rows, packed so that the worst match is the least. */
  private final LongHeapPriorityQueue best = new LongHeapPriorityQueue();

  private float worst = Float.NEGATIVE_INFINITY;

  /** Prepares to find {@code count} rows other than {@code skippedRow}, which may be -1. */
  public NeighbourSearch(VectorTable table, float[] vector, int skippedRow, int count) {
    this.table = table;
    this.unit = VectorTable.unit(vector);
    this.skippedRow = skippedRow;
    this.count = count;
  }

  /** Runs searches of one table together, so that each page is fetched from memory once. */
  public static void run(List<NeighbourSearch> searches) {
    float[] cosines = new float[VectorTable.PAGE];
    for (int page = 0; page < searches.get(0).table.pageCount(); page++) {
      for (NeighbourSearch search : searches) {
        search.scan(page, cosines);
      }
    }
  }

  private void scan(int page, float[] cosines) {
    int size = table.cosines(unit, page, cosines);
    for (int i = nextAbove(worst, cosines, 0, size);
        i < size;
        i = nextAbove(worst, cosines, i + 1, size)) {
      int row = page * VectorTable.PAGE + i;
      if (row != skippedRow) {
        best.enqueue(
            ((long) ordered(Float.floatToRawIntBits(cosines[i])) << 32)
                | (Integer.MAX_VALUE - row));
        if (best.size() > count) {
          best.dequeueLong();
          worst = cosine(best.firstLong());
        }
      }
    }
  }

  private static int nextAbove(float limit, float[] values, int from, int to) {
    for (int i = from; i < to; i++) {
      if (values[i] > limit) {
        return i;
      }
    }
    return to;
  }

  /** Returns the words found and their cosines, nearest first. Call it once. */
  public <T> List<T> results(BiFunction<String, Double, T> result) {
    List<T> results = new ArrayList<>();
    while (!best.isEmpty()) {
      long match = best.dequeueLong();
      String word = table.words().get(Integer.MAX_VALUE - (int) match);
      results.add(result.apply(word, Math.max(-1.0, Math.min(1.0, cosine(match)))));
    }
    Collections.reverse(results);
    return Collections.unmodifiableList(results);
  }

  private static float cosine(long match) {
    return Float.intBitsToFloat(ordered((int) (match >> 32)));
  }

  /** Maps a float's bits to an int that sorts as the float does, and back. */
  private static int ordered(int bits) {
    return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
  }
}
