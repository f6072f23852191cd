package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GloVeTest {
  private static final Corpus SCATTERED = scattered();

  @TempDir Path folder;

  /** Several blocks, with more distinct pairs than fit in a megabyte. */
  private static Corpus scattered() {
    Random random = new Random(3);
    return Samples.corpus(
        Stream.generate(
                () ->
                    random
                        .ints(100, 0, 800)
                        .mapToObj(i -> Samples.word(i % 8, i / 8))
                        .collect(Collectors.joining(" ")))
            .limit(2500)
            .toList());
  }

  private GloVe.Builder spilling() {
    return GloVe.builder().dimensions(8).epochs(1).memoryBudget(1 << 20).temporaryFolder(folder);
  }

  @Test
  void spillingChangesNoByteAndLeavesNoFile() {
    byte[] inMemory = Samples.bytes(spilling().memoryBudget(1 << 26).build().train(SCATTERED));
    assertThat(Samples.bytes(spilling().build().train(SCATTERED))).isEqualTo(inMemory);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void cancellingLeavesNoFile() {
    GloVe glove = spilling().progress(progress -> Thread.currentThread().interrupt()).build();
    try {
      assertThatThrownBy(() -> glove.train(SCATTERED)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aWorkersFailureToSpillReachesTheCaller() {
    assertThatThrownBy(
            () ->
                spilling()
                    .threads(4)
                    .temporaryFolder(folder.resolve("absent"))
                    .build()
                    .train(SCATTERED))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("absent", "temporaryFolder", "memoryBudget");
  }
}
