package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RatingScale;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Blocks in order, on the heap while the budget lasts. Thread-safe once filled. */
final class BlockStore {
  private final SpillStore store;
  private final Supplier<RatingScale> scale;
  private final List<Supplier<Block>> blocks = new ArrayList<>();

  BlockStore(SpillStore store, Supplier<RatingScale> scale) {
    this.store = store;
    this.scale = scale;
  }

  void add(Block block) {
    blocks.add(store.keep(block, block.byteSize(), block::write, Block::read));
  }

  Block get(int index) {
    return blocks.get(index).get().on(scale.get());
  }

  int size() {
    return blocks.size();
  }
}
