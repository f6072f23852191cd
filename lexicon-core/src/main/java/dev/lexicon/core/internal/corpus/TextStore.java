package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RawReview;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The reviews' original text, fields, dates and places, in pages. Thread-safe once filled. */
final class TextStore {
  private final SpillStore store;
  private final TreeMap<Long, Supplier<byte[]>> pageByFirstReview = new TreeMap<>();
  private final List<Long> blockStarts = new ArrayList<>(List.of(0L));
  private long size;

  TextStore(SpillStore store) {
    this.store = store;
  }

  /** Appends a copy of the page. */
  void add(TextPage page) {
    if (page.reviews() == 0) {
      return;
    }
    pageByFirstReview.put(size, page.keepIn(store));
    size += page.reviews();
  }

  /** Notes that the next block holds so many reviews. */
  void endBlock(int reviews) {
    blockStarts.add(blockStarts.get(blockStarts.size() - 1) + reviews);
  }

  /** Returns a block's reviews, unrated. The order of their dates was unknown when they came. */
  List<RawReview> ofBlock(int block, boolean monthsFirst) {
    long first = blockStarts.get(block);
    long end = blockStarts.get(block + 1);
    List<RawReview> reviews = new ArrayList<>();
    long review = first;
    while (review < end) {
      Map.Entry<Long, Supplier<byte[]>> kept =
          Objects.requireNonNull(pageByFirstReview.floorEntry(review));
      TextPage page = new TextPage(kept.getValue().get());
      for (review = kept.getKey(); review < end && page.hasNext(); review++) {
        if (review < first) {
          page.skip();
        } else {
          reviews.add(page.next(monthsFirst));
        }
      }
    }
    return reviews;
  }
}
