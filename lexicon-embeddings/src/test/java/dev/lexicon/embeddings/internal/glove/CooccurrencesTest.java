package dev.lexicon.embeddings.internal.glove;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.corpus.SpillFile;
import dev.lexicon.core.internal.corpus.SpillStore;
import dev.lexicon.core.internal.corpus.SpillStore.Kept;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.embeddings.Samples;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.internal.train.TrainingWords;
import dev.lexicon.embeddings.internal.train.VectorSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CooccurrencesTest {
  private static final Path TEMP = Path.of(System.getProperty("java.io.tmpdir"));

  @Property(tries = 25, seed = "1")
  void cellsHoldTheSumOfOneOverEachDistance(
      @ForAll @IntRange(min = 1, max = 100) int vocabulary,
      @ForAll @IntRange(min = 1, max = 20) int window,
      @ForAll boolean spill) {
    Random random = new Random(vocabulary);
    List<List<String>> reviews =
        Stream.generate(
                () ->
                    random
                        .ints(1 + random.nextInt(30), 0, vocabulary)
                        .mapToObj(i -> Samples.word(0, i))
                        .toList())
            .limit(20)
            .toList();
    Map<List<String>, Double> expected = new HashMap<>();
    for (List<String> review : reviews) {
      for (int i = 0; i < review.size(); i++) {
        for (int j = Math.max(0, i - window); j < i; j++) {
          expected.merge(List.of(review.get(i), review.get(j)), 1.0 / (i - j), Double::sum);
          expected.merge(List.of(review.get(j), review.get(i)), 1.0 / (i - j), Double::sum);
        }
      }
    }
    EncodedCorpus corpus =
        Internals.encoded(
            Samples.corpus(reviews.stream().map(review -> String.join(" ", review)).toList()));
    VectorSettings settings = new VectorSettings(1, window, 1, 1, 1, 1, Kernel.PLAIN);
    TrainingWords words = settings.words(corpus);
    try (SpillStore store = new SpillStore(spill ? 0 : 1 << 24, new SpillFile(TEMP, "GloVe"));
        Job job =
            Job.start(getClass(), new JobSettings(1, 2, ProgressListener.NONE, Optional.empty()))) {
      Cooccurrences matrix = new Cooccurrences(settings, words, store, job);
      matrix.count(corpus, 1);
      Map<List<String>, Double> actual = cells(matrix, words.words());
      assertThat(matrix.cells()).isEqualTo(expected.size());
      assertThat(actual.keySet()).isEqualTo(expected.keySet());
      expected.forEach(
          (pair, count) -> assertThat(actual.get(pair)).isCloseTo(count, withinPercentage(0.1)));
    }
  }

  private static Map<List<String>, Double> cells(Cooccurrences matrix, List<String> words) {
    Map<List<String>, Double> cells = new HashMap<>();
    for (int tile = 0; tile < PackedCells.PARTS * PackedCells.PARTS; tile++) {
      for (Kept<long[]> page : matrix.tile(tile / PackedCells.PARTS, tile % PackedCells.PARTS)) {
        for (long cell : page.get()) {
          // Threads stay apart only if each cell is in its own tile.
          assertThat(
                  PackedCells.row(cell) % PackedCells.PARTS * PackedCells.PARTS
                      + PackedCells.column(cell) % PackedCells.PARTS)
              .isEqualTo(tile);
          String row = words.get(PackedCells.row(cell));
          String column = words.get(PackedCells.column(cell));
          cells.put(List.of(row, column), (double) PackedCells.count(PackedCells.code(cell)));
          cells.put(List.of(column, row), (double) PackedCells.count(PackedCells.code(cell)));
        }
      }
    }
    return cells;
  }

  @Test
  void aCountPastTwoToTheThirtyFirstHolds() {
    long count = 5_000_000_000L;
    RowSums sums = new RowSums(2);
    sums.add(1, count * PackedCells.UNIT);
    try (SpillStore store = new SpillStore(1 << 20, new SpillFile(TEMP, "GloVe"))) {
      PageWriter out = new PageWriter(store, PartialCounts.PAGE_LENGTH, page -> {});
      PartialCounts.writeRow(sums, out);
      new PartialCounts(out.finish()).addNextRowTo(sums);
    }
    List<Long> cells = new ArrayList<>();
    sums.drain((column, sum) -> cells.add(PackedCells.pack(PackedCells.WORD_MASK, column, sum)));
    assertThat(cells).hasSize(1);
    long cell = cells.get(0);
    assertThat(PackedCells.row(cell)).isEqualTo(PackedCells.WORD_MASK);
    assertThat((double) PackedCells.count(PackedCells.code(cell)))
        .isCloseTo((double) count, withinPercentage(0.1));
  }
}
