package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Walks a corpus a block at a time.
 *
 * @param shortestDuplicate a repeated review with fewer words is taken for a new one
 */
public record ReviewScanner(
    Workers workers, ProgressListener progress, long seed, int shortestDuplicate) {
  /**
   * A review and its place.
   *
   * @param number its position in the corpus, from 1
   * @param duplicate whether an earlier review has the same words
   * @param sign +1, -1, or 0 for a middle rating, one on an unclear scale, or none
   */
  public record Visit(
      ReviewPosition place,
      long number,
      Review review,
      boolean rated,
      boolean duplicate,
      int sign,
      long fingerprint) {}

  /** Runs {@code compute} on the reviews in parallel, and {@code merge} on them in their order. */
  public <T> void over(
      Corpus corpus, String stage, Function<Review, T> compute, BiConsumer<Visit, T> merge) {
    EncodedCorpus encoded = Internals.encoded(corpus);
    List<ScannedBlock<T>> ofWorker = new ArrayList<>(Collections.nCopies(workers.threads(), null));
    boolean clear = corpus.summary().scaleDoubt().isEmpty();
    long[] done = {0};
    workers.forEachInOrder(
        encoded.blockCount(),
        (worker, index) -> {
          Block block = encoded.block(index);
          List<Review> reviews = Internals.reviews(corpus, index);
          List<T> results = new ArrayList<>();
          for (int i = 0; i < block.size(); i++) {
            results.add(compute.apply(reviews.get(i)));
          }
          ofWorker.set(worker, new ScannedBlock<>(block, reviews, results));
        },
        (worker, index) -> {
          ScannedBlock<T> scanned = ofWorker.set(worker, null);
          Block block = scanned.block();
          for (int i = 0; i < block.size(); i++) {
            Visit visit =
                new Visit(
                    new ReviewPosition(index, i),
                    done[0] + i + 1,
                    scanned.reviews().get(i),
                    block.rated(i),
                    isDuplicate(block, i),
                    clear ? block.label(i) : 0,
                    block.fingerprint(i));
            merge.accept(visit, scanned.results().get(i));
          }
          done[0] += block.size();
          progress.onProgress(new Progress(stage, done[0], corpus.size()));
        });
  }

  /** Returns whether a review repeats an earlier one's words, and has enough of them. */
  public boolean isDuplicate(Block block, int review) {
    return block.duplicate(review)
        && Arrays.stream(block.tokens(), block.start(review), block.end(review))
                .filter(id -> !Vocabulary.endsClause(id))
                .count()
            >= shortestDuplicate;
  }

  /** Returns a number in [0, 1) that depends only on the seed and the arguments. */
  public double draw(long fingerprint, int salt) {
    long mixed = HashCommon.murmurHash3(fingerprint + HashCommon.murmurHash3(31 * seed + salt));
    return (mixed >>> 11) * 0x1p-53;
  }

  private record ScannedBlock<T>(Block block, List<Review> reviews, List<T> results) {}
}
