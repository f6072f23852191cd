package dev.lexicon.core.internal.corpus;

import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.reviews.RawReview;
import dev.lexicon.core.internal.reviews.ReviewSource;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** A corpus's reviews in one language, or in all, to be tokenised anew. They keep their places. */
final class StoredReviews implements ReviewSource {
  private final StoredCorpus corpus;
  private final @Nullable Language wanted;
  private final Queue<RawReview> ahead = new ArrayDeque<>();
  private int nextBlock;

  StoredReviews(StoredCorpus corpus, @Nullable Language wanted) {
    this.corpus = corpus;
    this.wanted = wanted;
  }

  @Override
  public @Nullable RawReview next() {
    for (; ahead.isEmpty() && nextBlock < corpus.blockCount(); nextBlock++) {
      Language own = Language.of(corpus.rules().language());
      Block block = corpus.block(nextBlock);
      List<RawReview> reviews = corpus.reviews(nextBlock);
      for (int i = 0; i < reviews.size(); i++) {
        Language foreign = block.foreign(i);
        if (wanted == null || wanted == (foreign == null ? own : foreign)) {
          ahead.add(reviews.get(i));
        }
      }
    }
    return ahead.poll();
  }

  @Override
  public long row() {
    return 0;
  }

  @Override
  public void close() {}
}
