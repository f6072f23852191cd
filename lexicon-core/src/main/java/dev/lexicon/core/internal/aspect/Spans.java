package dev.lexicon.core.internal.aspect;

import java.util.Arrays;

/** Numbered runs of tokens, in the order of a text. A buffer that one thread reuses. */
public final class Spans {
  private int[] cells = new int[48];
  private int size;

  public int size() {
    return size;
  }

  /** Returns the number of what a span holds. */
  public int what(int span) {
    return cells[3 * span];
  }

  /** Returns the index of a span's first token. */
  public int first(int span) {
    return cells[3 * span + 1];
  }

  /** Returns the index of a span's last token. */
  public int last(int span) {
    return cells[3 * span + 2];
  }

  /** Returns the last span that begins at or before a token, or -1. */
  int before(int token) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (first(middle) <= token) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  /** Returns the span that a token lies in, or -1. */
  int at(int token) {
    int span = before(token);
    return span >= 0 && token <= last(span) ? span : -1;
  }

  /** Fills {@code copy} with a new span in place of those that it meets, and returns its index. */
  int copyWith(int first, int last, Spans copy) {
    copy.clear();
    for (int span = 0; span < size && last(span) < first; span++) {
      copy.add(what(span), first(span), last(span));
    }
    int added = copy.size();
    copy.add(-1, first, last);
    for (int span = before(last) + 1; span < size; span++) {
      copy.add(what(span), first(span), last(span));
    }
    return added;
  }

  void clear() {
    size = 0;
  }

  void add(int what, int first, int last) {
    if (3 * size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * cells.length);
    }
    cells[3 * size] = what;
    cells[3 * size + 1] = first;
    cells[3 * size++ + 2] = last;
  }
}
