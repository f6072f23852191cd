package dev.lexicon.core.rows;

import dev.lexicon.core.Label;
import dev.lexicon.core.internal.reviews.Original;
import dev.lexicon.core.internal.reviews.ReviewSource;
import dev.lexicon.core.internal.reviews.UnparsedReview;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records that one worker scores together. */
final class Batch {
  private static final int CHARACTERS = 1 << 18;
  private static final int RECORD_OVERHEAD = 64;

  /** A record, and the file of a folder that it came from. */
  record Item(UnparsedReview review, Original original, String file) {}

  final List<Item> items = new ArrayList<>();

  /** Whether the input has ended. */
  boolean last;

  /** Whether the input's writer has paused, perhaps to wait for the answers. */
  boolean paused;

  /** Whether no record came before these. */
  boolean first;

  /** The fault that follows the rows in {@link #bytes}. */
  @Nullable IOException failure;

  byte[] bytes = {};
  final Map<Label, Long> labels = new EnumMap<>(Label.class);
  long broken;

  /** Reads the next records, and waits only for the first. */
  Batch(ReviewSource source) {
    try {
      for (long size = 0; size < CHARACTERS && !paused; ) {
        UnparsedReview review = source.next();
        if (review == null) {
          last = true;
          return;
        }
        Original original = source.original();
        original = original != null ? original : Original.ofText(review.parse().text());
        items.add(new Item(review, original, source.file()));
        size += RECORD_OVERHEAD + Math.max(review.length(), length(original));
        paused = hasPaused(source);
      }
    } catch (IOException e) {
      failure = e;
      last = true;
    }
  }

  private static long length(Original original) {
    long length = original.json() == null ? 0 : original.json().length();
    for (String value : original.values()) {
      length += value.length() + RECORD_OVERHEAD / 2;
    }
    return length;
  }

  /**
   * A writer of many rows is more likely late than waiting, and a pause stops the other workers.
   */
  private boolean hasPaused(ReviewSource source) throws IOException {
    if (items.size() > 1 && source.isWaiting()) {
      LockSupport.parkNanos(1_000_000);
    }
    return source.isWaiting();
  }

  Stream<Original> records() {
    return items.stream().map(Item::original).filter(row -> row.kind() == Original.Kind.RECORD);
  }
}
