package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.reviews.Rating;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.text.Vocabulary;
import java.util.Arrays;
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

  private final Supplier<RatingScale> scale;
  private final int[] ends = new int[REVIEWS];
  private final byte[] flags = new byte[REVIEWS];
  private final double[] ratings = new double[REVIEWS];
  private final long[] fingerprints = new long[REVIEWS];
  private int[] tokens = new int[0];
  private int tokenCount;
  private int size;
  private int characters;

  BlockWriter(Vocabulary vocabulary, Storage storage, Supplier<RatingScale> scale) {
    this.vocabulary = vocabulary;
    this.scale = scale;
    blocks = new BlockStore(storage, scale);
    texts = new TextStore(storage);
  }

  /** Appends {@code review}, which is number {@code index} of the tokenizer's batch. */
  void add(RawReview review, boolean duplicate, BatchTokenizer batch, int index) {
    int length = batch.length(index);
    if (tokens.length < tokenCount + length) {
      tokens = Arrays.copyOf(tokens, 2 * tokenCount + length);
    }
    batch.copy(index, tokens, tokenCount);
    tokenCount += length;
    characters += review.text().length();
    Rating rating = review.rating();
    int kind = rating.isNumber() ? Block.NUMBER : rating.isLabel() ? Block.LABEL : 0;
    flags[size] = (byte) (kind | (duplicate ? Block.DUPLICATE : 0));
    ratings[size] = rating.value();
    fingerprints[size] = batch.fingerprint(index);
    ends[size++] = tokenCount;
    if (tokenCount >= TOKENS || size == REVIEWS || characters >= CHARACTERS) {
      flush();
    }
  }

  void flush() {
    if (size == 0) {
      return;
    }
    Block block =
        new Block(
            Arrays.copyOf(tokens, tokenCount),
            Arrays.copyOf(ends, size),
            Arrays.copyOf(flags, size),
            Arrays.copyOf(ratings, size),
            Arrays.copyOf(fingerprints, size),
            scale);
    counts.add(block, vocabulary.size());
    blocks.add(block);
    texts.endBlock(size);
    size = 0;
    tokenCount = 0;
    characters = 0;
  }
}
