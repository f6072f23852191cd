package dev.lexicon.eval.internal.findings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks a corpus a block at a time, leaving out duplicates. */
public record ReviewScanner(Workers workers, ProgressListener progress, long seed) {
  /**
   * A review and its place.
   *
   * @param number its position in the corpus, from 1
   * @param sign +1, -1, or 0 for a middle rating or none
   */
  record Visit(
      ReviewPosition place,
      long number,
      Review review,
      boolean rated,
      int sign,
      long fingerprint) {}

  /** Runs {@code compute} on the reviews in parallel, and {@code merge} on them in their order. */
  <T> void over(
      Corpus corpus, String stage, Function<Review, T> compute, BiConsumer<Visit, T> merge) {
    int blocks = Internals.encoded(corpus).blockCount();
    workers.run(
        new Workers.Pipeline<ScannedBlock<T>>() {
          private int next;
          private long done;

          @Override
          public @Nullable ScannedBlock<T> next(int worker) {
            return next < blocks
                ? new ScannedBlock<>(next++, new ArrayList<>(), new ArrayList<>())
                : null;
          }

          @Override
          public void compute(int worker, ScannedBlock<T> batch) {
            Block block = Internals.encoded(corpus).block(batch.block());
            batch.reviews().addAll(Internals.reviews(corpus, batch.block()));
            for (int i = 0; i < block.size(); i++) {
              if (!block.duplicate(i)) {
                Review review = batch.reviews().get(i);
                batch.results().add(new Computed<>(block, i, compute.apply(review)));
              }
            }
          }

          @Override
          public void merge(int worker, ScannedBlock<T> batch) {
            for (Computed<T> result : batch.results()) {
              Block block = result.block();
              int i = result.index();
              Visit visit =
                  new Visit(
                      new ReviewPosition(batch.block(), i),
                      done + i + 1,
                      batch.reviews().get(i),
                      block.rated(i),
                      block.label(i),
                      block.fingerprint(i));
              merge.accept(visit, result.value());
            }
            done += batch.reviews().size();
            progress.onProgress(new Progress(stage, done, corpus.size()));
          }
        });
  }

  /** Returns a number in [0, 1) that depends only on the seed and the arguments. */
  double draw(long fingerprint, int salt) {
    long mixed = HashCommon.murmurHash3(fingerprint + HashCommon.murmurHash3(31 * seed + salt));
    return (mixed >>> 11) * 0x1p-53;
  }

  private record Computed<T>(Block block, int index, T value) {}

  private record ScannedBlock<T>(int block, List<Review> reviews, List<Computed<T>> results) {}
}
