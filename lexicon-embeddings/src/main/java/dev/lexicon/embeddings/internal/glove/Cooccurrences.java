package dev.lexicon.embeddings.internal.glove;

import static dev.lexicon.embeddings.internal.glove.PackedCells.PARTS;

import dev.lexicon.core.internal.Workers;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.SpillStore;
import dev.lexicon.core.internal.corpus.SpillStore.Kept;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.Progress;
import dev.lexicon.embeddings.internal.train.RandomDraws;
import dev.lexicon.embeddings.internal.train.TrainingWords;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;

/**
 * Counts the co-occurrence matrix into shuffled tiles. It is symmetric, so only cells on or below
 * the diagonal are kept. Each chunk of text gives partial counts, which are then merged; the tiles
 * are the same wherever the chunks were cut.
 */
final class Cooccurrences {
  /** 128 KB, since a thread fills a page for each of the parts at once. */
  private static final int TILE_PAGE_LENGTH = 1 << 14;

  private final VectorSettings settings;
  private final TrainingWords words;
  private final SpillStore store;
  private final Job job;
  private final Workers workers;
  private final List<List<PartialCounts>> partials = new ArrayList<>();
  private final List<List<Kept<long[]>>> tiles =
      new ArrayList<>(Collections.nCopies(PARTS * PARTS, List.of()));
  private final LongAdder cells = new LongAdder();

  Cooccurrences(VectorSettings settings, TrainingWords words, SpillStore store, Job job) {
    this.settings = settings;
    this.words = words;
    this.store = store;
    this.job = job;
    workers = job.workers();
    for (int part = 0; part < PARTS; part++) {
      partials.add(new ArrayList<>());
    }
  }

  /** Counts the whole corpus, holding about {@code chunkLength} tokens at a time. */
  void count(EncodedCorpus corpus, int chunkLength) {
    RowSums[] sums = new RowSums[Math.min(PARTS, workers.threads())];
    Arrays.setAll(sums, worker -> new RowSums(words.size()));
    IntArrayList text = new IntArrayList();
    text.add(TrainingWords.END);
    for (int block = 0; block < corpus.blockCount(); block++) {
      text.addElements(text.size(), words.rows(corpus.block(block), row -> true));
      if (text.size() >= chunkLength || block == corpus.blockCount() - 1) {
        IndexedText chunk =
            new IndexedText(text.elements(), text.size(), words.size(), settings.window());
        workers.forEach(PARTS, (worker, part) -> countPart(chunk, part, sums[worker]));
        text.size(1);
        job.onProgress(new Progress("counting", block + 1, corpus.blockCount()));
      }
    }
    workers.forEach(PARTS, (worker, part) -> mergePart(part, sums[worker]));
  }

  /** Returns the pages of the cells with a row in one part and a column, no larger, in another. */
  List<Kept<long[]>> tile(int rowPart, int columnPart) {
    return tiles.get(rowPart * PARTS + columnPart);
  }

  /** Returns the number of cells above zero, on both sides of the diagonal. */
  long cells() {
    return cells.sum();
  }

  private void countPart(IndexedText chunk, int part, RowSums sums) {
    PageWriter out = new PageWriter(store, PartialCounts.PAGE_LENGTH, page -> {});
    for (int row = part; row < words.size(); row += PARTS) {
      chunk.addNeighbours(row, sums);
      PartialCounts.writeRow(sums, out);
    }
    partials.get(part).add(new PartialCounts(out.finish()));
  }

  private void mergePart(int part, RowSums sums) {
    SplittableRandom random = new SplittableRandom(job.seed() + 1 + part);
    PageWriter[] out = new PageWriter[PARTS];
    for (int i = 0; i < PARTS; i++) {
      out[i] = new PageWriter(store, TILE_PAGE_LENGTH, page -> shuffle(page, random));
    }
    for (int next = part; next < words.size(); next += PARTS) {
      int row = next;
      for (PartialCounts partial : partials.get(part)) {
        partial.addNextRowTo(sums);
      }
      cells.add(sums.cellsWithMirror(row));
      sums.drain((column, sum) -> out[column % PARTS].add(PackedCells.pack(row, column, sum)));
    }
    partials.get(part).clear();
    for (int i = 0; i < PARTS; i++) {
      tiles.set(part * PARTS + i, out[i].finish());
    }
  }

  private static void shuffle(long[] page, SplittableRandom random) {
    for (int i = 1; i < page.length; i++) {
      int j = RandomDraws.below(i + 1, random);
      long cell = page[i];
      page[i] = page[j];
      page[j] = cell;
    }
  }
}
