package dev.lexicon.embeddings.internal.glove;

import dev.lexicon.core.internal.corpus.SpillStore;
import dev.lexicon.core.internal.corpus.SpillStore.Kept;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Cuts a stream of longs into pages in a store. */
final class PageWriter {
  private final SpillStore store;
  private final int pageLength;
  private final Consumer<long[]> finisher;
  private final LongArrayList open = new LongArrayList();
  private final List<Kept<long[]>> pages = new ArrayList<>();

  /** Lets {@code finisher} rearrange each page before it is stored. */
  PageWriter(SpillStore store, int pageLength, Consumer<long[]> finisher) {
    this.store = store;
    this.pageLength = pageLength;
    this.finisher = finisher;
  }

  void add(long value) {
    open.add(value);
    if (open.size() == pageLength) {
      endPage();
    }
  }

  List<Kept<long[]>> finish() {
    if (!open.isEmpty()) {
      endPage();
    }
    return pages;
  }

  private void endPage() {
    long[] values = open.toLongArray();
    finisher.accept(values);
    pages.add(store.keep(values));
    open.clear();
  }
}
