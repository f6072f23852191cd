package dev.lexicon.embeddings.internal.table;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Words and their vectors. Rows are kept in pages, and a page by dimension: a scan is then a long
 * loop over separate arrays, which C2 vectorises with no JVM flag and the same result everywhere.
 */
public final class VectorTable {
  /** The most dimensions: far past any usual model, so that a broken header is refused. */
  public static final int MAX_DIMENSIONS = 10_000;

  /** The longest vector for which a scan's sums stay finite. */
  public static final double MAX_LENGTH = 1e37;

  /** The rows in a page. Their cosines take 4 KB, and stay in the cache during a scan. */
  public static final int PAGE = 1024;

  private final int dimensions;
  private final List<String> words;
  private final Object2IntOpenHashMap<String> rows;
  private final List<float[][]> pages;
  private final float[] inverseLengths;
  private final long repeats;

  private VectorTable(Builder builder) {
    dimensions = builder.dimensions;
    words = Collections.unmodifiableList(builder.words);
    rows = builder.rows;
    pages = builder.pages;
    inverseLengths = builder.inverseLengths.toFloatArray();
    repeats = builder.repeats;
  }

  /** Returns the number of rows that were left out because their word already had one. */
  public long repeats() {
    return repeats;
  }

  /** Returns the Euclidean length. */
  public static double length(float[] vector) {
    return Math.sqrt(dot(vector, vector));
  }

  /** Returns the dot product. */
  public static double dot(float[] a, float[] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += (double) a[k] * b[k];
    }
    return sum;
  }

  /** Returns a copy with length 1; a zero vector stays zero. */
  public static float[] unit(float[] vector) {
    double length = length(vector);
    float[] unit = new float[vector.length];
    for (int k = 0; k < unit.length && length > 0; k++) {
      unit[k] = (float) (vector[k] / length);
    }
    return unit;
  }

  /** Returns the length of each vector. */
  public int dimensions() {
    return dimensions;
  }

  /** Returns the words by row. */
  public List<String> words() {
    return words;
  }

  /** Returns a word's row, or -1. */
  public int row(String word) {
    return rows.getOrDefault(word, -1);
  }

  /** Returns a copy of a row. */
  public float[] vector(int row) {
    float[][] page = pages.get(row / PAGE);
    float[] vector = new float[dimensions];
    for (int k = 0; k < dimensions; k++) {
      vector[k] = page[k][row % PAGE];
    }
    return vector;
  }

  /** Returns the number of pages. */
  public int pageCount() {
    return pages.size();
  }

  /** Puts the cosine of a unit vector with each row of a page in {@code out}; returns how many. */
  public int cosines(float[] unit, int page, float[] out) {
    float[][] columns = pages.get(page);
    int first = page * PAGE;
    int count = Math.min(PAGE, words.size() - first);
    Arrays.fill(out, 0, count, 0);
    int k = 0;
    for (; k + 4 <= dimensions; k += 4) {
      addFour(unit, columns, k, out, count);
    }
    for (; k < dimensions; k++) {
      float[] column = columns[k];
      float factor = unit[k];
      for (int i = 0; i < count; i++) {
        out[i] += factor * column[i];
      }
    }
    for (int i = 0; i < count; i++) {
      out[i] *= inverseLengths[first + i];
    }
    return count;
  }

  private static void addFour(float[] unit, float[][] columns, int k, float[] out, int count) {
    float[] a = columns[k];
    float[] b = columns[k + 1];
    float[] c = columns[k + 2];
    float[] d = columns[k + 3];
    float timesA = unit[k];
    float timesB = unit[k + 1];
    float timesC = unit[k + 2];
    float timesD = unit[k + 3];
    for (int i = 0; i < count; i++) {
      out[i] += timesA * a[i] + timesB * b[i] + timesC * c[i] + timesD * d[i];
    }
  }

  /** Collects rows, taking memory only as they arrive. */
  public static final class Builder {
    private final int dimensions;
    private final List<String> words = new ArrayList<>();
    private final Object2IntOpenHashMap<String> rows = new Object2IntOpenHashMap<>();
    private final List<float[][]> pages = new ArrayList<>();
    private final FloatArrayList inverseLengths = new FloatArrayList();
    private long repeats;

    /** Starts an empty table. */
    public Builder(int dimensions) {
      this.dimensions = dimensions;
    }

    /** Copies a row in, unless the word already has one. */
    public void add(String word, float[] vector) {
      int row = words.size();
      if (rows.containsKey(word)) {
        repeats++;
        return;
      }
      rows.put(word, row);
      words.add(word);
      if (row % PAGE == 0) {
        pages.add(new float[dimensions][row == 0 ? 16 : PAGE]);
      }
      float[][] page = pages.get(row / PAGE);
      for (int k = 0; k < dimensions; k++) {
        if (row % PAGE == page[k].length) {
          page[k] = Arrays.copyOf(page[k], row * 2);
        }
        page[k][row % PAGE] = vector[k];
      }
      double length = length(vector);
      inverseLengths.add(length < Float.MIN_NORMAL ? 0 : (float) (1 / length));
    }

    /** Returns the table; the builder must not be used again. */
    public VectorTable build() {
      return new VectorTable(this);
    }
  }
}
