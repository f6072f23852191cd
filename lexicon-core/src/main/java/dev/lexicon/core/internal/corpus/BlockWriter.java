package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.function.Supplier;

/** Cuts the reviews into blocks, by their tokens alone, and counts and stores those. */
final class BlockWriter {
  private static final int TOKENS = 1 << 16;
  private static final int REVIEWS = 1 << 13;

  /** Bounds a block's text where that has hardly any tokens. */
  private static final int CHARACTERS = 1 << 22;

  final Vocabulary vocabulary;
  final BlockStore blocks;
  final TextStore texts;
  final WordCounts counts = new WordCounts();

  private final Block.Builder next = new Block.Builder();
  private int characters;

  BlockWriter(Vocabulary vocabulary, CorpusStorage storage, Supplier<RatingScale> scale) {
    this.vocabulary = vocabulary;
    blocks = new BlockStore(storage.tokens, scale);
    texts = new TextStore(storage.texts);
  }

  /** Appends one review of a batch that is in the vocabulary's ids. */
  void add(Block batch, int review, boolean duplicate, int textLength) {
    next.add(batch, review, duplicate);
    characters += textLength;
    if (next.tokenCount() >= TOKENS || next.size() == REVIEWS || characters >= CHARACTERS) {
      flush();
    }
  }

  void flush() {
    if (next.size() == 0) {
      return;
    }
    Block block = next.take();
    counts.add(block, vocabulary.size());
    blocks.add(block);
    texts.endBlock(block.size());
    characters = 0;
  }
}
