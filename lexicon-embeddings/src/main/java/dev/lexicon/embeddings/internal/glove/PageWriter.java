package dev.lexicon.embeddings.internal.glove;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Cuts a stream of longs into pages on a shelf. */
final class PageWriter {
  private final Shelf shelf;
  private final int pageLength;
  private final Consumer<long[]> finisher;
  private final LongArrayList open = new LongArrayList();
  private final List<Shelf.Page> pages = new ArrayList<>();

  /** Lets {@code finisher} rearrange each page before it is shelved. */
  PageWriter(Shelf shelf, int pageLength, Consumer<long[]> finisher) {
    this.shelf = shelf;
    this.pageLength = pageLength;
    this.finisher = finisher;
  }

  void add(long value) {
    open.add(value);
    if (open.size() == pageLength) {
      shelve();
    }
  }

  List<Shelf.Page> finish() {
    if (!open.isEmpty()) {
      shelve();
    }
    return pages;
  }

  private void shelve() {
    long[] values = open.toLongArray();
    finisher.accept(values);
    pages.add(shelf.put(values));
    open.clear();
  }
}
