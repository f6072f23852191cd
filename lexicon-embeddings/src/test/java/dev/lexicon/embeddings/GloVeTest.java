package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GloVeTest {

  @TempDir Path folder;

  /** Several blocks, with more distinct pairs than fit in a megabyte. */
  private static Corpus scattered(Path temporaryFolder) throws IOException {
    Random random = new Random(3);
    return Corpus.from(
            Stream.generate(
                    () ->
                        random
                            .ints(100, 0, 800)
                            .mapToObj(i -> Samples.word(i % 8, i / 8))
                            .collect(Collectors.joining(" ")))
                .limit(2500)
                .map(Review::of))
        .temporaryFolder(temporaryFolder)
        .read();
  }

  private static GloVe.Builder spilling() {
    return GloVe.builder().dimensions(8).epochs(1).memoryBudget(1 << 20);
  }

  @Test
  void spillingChangesNoByteAndLeavesNoFile() throws IOException {
    Corpus corpus = scattered(folder);
    byte[] inMemory = Samples.bytes(spilling().memoryBudget(1 << 26).build().train(corpus));
    assertThat(Samples.bytes(spilling().build().train(corpus))).isEqualTo(inMemory);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void cancellingLeavesNoFile() throws IOException {
    Corpus corpus = scattered(folder);
    GloVe glove = spilling().progress(progress -> Thread.currentThread().interrupt()).build();
    try {
      assertThatThrownBy(() -> glove.train(corpus)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aWorkersFailureToSpillReachesTheCaller() throws IOException {
    Corpus corpus = scattered(Files.createDirectory(folder.resolve("absent")));
    Files.delete(folder.resolve("absent"));
    assertThatThrownBy(() -> spilling().threads(4).build().train(corpus))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContainingAll("absent", "temporaryFolder", "memoryBudget");
  }
}
