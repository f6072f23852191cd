package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RatingScale;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Blocks in order, on the heap while the budget lasts. Thread-safe once filled. */
final class BlockStore {
  private final Storage storage;
  private final Supplier<RatingScale> scale;
  private final List<Supplier<Block>> blocks = new ArrayList<>();

  BlockStore(Storage storage, Supplier<RatingScale> scale) {
    this.storage = storage;
    this.scale = scale;
  }

  void add(Block block) {
    if (storage.reserveTokens(block.byteSize())) {
      blocks.add(() -> block.on(scale.get()));
    } else {
      Storage.Extent extent = storage.write(block.toBytes(), block.byteSize());
      blocks.add(() -> Block.fromBytes(storage.read(extent), scale.get()));
    }
  }

  Block get(int index) {
    return blocks.get(index).get();
  }

  int size() {
    return blocks.size();
  }
}
