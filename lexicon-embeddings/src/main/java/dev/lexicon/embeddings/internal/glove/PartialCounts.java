package dev.lexicon.embeddings.internal.glove;

import dev.lexicon.core.internal.corpus.SpillStore.Kept;
import java.util.Iterator;
import java.util.List;

/**
 * The sums that one chunk of text gave for one part's rows, read back a page at a time. For each
 * row of the part in turn it holds entries of a sum above a column, and then a zero.
 */
final class PartialCounts {
  /** Small, because merging holds a page of every run. */
  static final int PAGE_LENGTH = 2048;

  private static final long MAX_SUM = -1L >>> PackedCells.WORD_BITS;

  private final Iterator<Kept<long[]>> pages;
  private long[] page = {};
  private int position;

  PartialCounts(List<Kept<long[]>> pages) {
    this.pages = pages.iterator();
  }

  static void writeRow(RowSums sums, PageWriter out) {
    sums.drain(
        (column, sum) -> {
          for (long left = sum; left > 0; left -= MAX_SUM) {
            out.add((Math.min(left, MAX_SUM) << PackedCells.WORD_BITS) | column);
          }
        });
    out.add(0);
  }

  void addNextRowTo(RowSums sums) {
    for (long entry = next(); entry != 0; entry = next()) {
      sums.add((int) entry & PackedCells.WORD_MASK, entry >>> PackedCells.WORD_BITS);
    }
  }

  private long next() {
    if (position == page.length) {
      page = pages.next().take();
      position = 0;
    }
    return page[position++];
  }
}
