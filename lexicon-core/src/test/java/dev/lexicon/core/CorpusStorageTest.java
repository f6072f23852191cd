package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.SpillStore;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The temporary file has no name, so these tests look for it among the process's open files. */
@EnabledOnOs(OS.LINUX)
class CorpusStorageTest {
  private static final List<Review> REVIEWS = Corpora.random(6_000);

  @TempDir Path folder;

  private CorpusBuilder onDisk(Stream<Review> reviews) {
    return Corpus.from(reviews).memoryBudget(0).temporaryFolder(folder).threads(2);
  }

  private List<Path> temporaryFiles() throws IOException {
    assertThat(folder).isEmptyDirectory();
    List<Path> open = new ArrayList<>();
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
      for (Path descriptor : descriptors.toList()) {
        try {
          if (Files.readSymbolicLink(descriptor).startsWith(folder.toRealPath())) {
            open.add(descriptor);
          }
        } catch (NoSuchFileException e) {
          // Closed since it was listed.
        }
      }
    }
    return open;
  }

  @Test
  void theFileIsTheOwnersAloneAndGoesOnClose() throws IOException {
    try (Corpus corpus = onDisk(REVIEWS.stream()).read()) {
      assertThat(temporaryFiles()).hasSize(1);
      assertThat(Files.getPosixFilePermissions(temporaryFiles().get(0)))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      int blocks = Internals.encoded(corpus).blockCount();
      assertThat(
              IntStream.range(0, blocks)
                  .parallel()
                  .boxed()
                  .flatMap(i -> Internals.reviews(corpus, i).stream()))
          .isEqualTo(REVIEWS);
    }
    assertThat(temporaryFiles()).isEmpty();
  }

  @Test
  void aCorpusWithinItsBudgetTouchesNoDisk() throws IOException {
    assertThat(
            Corpus.from(REVIEWS.stream()).temporaryFolder(folder.resolve("absent")).read().size())
        .isEqualTo(REVIEWS.size());
  }

  @Test
  void theFileGoesOnFailure() throws IOException {
    Stream<Review> failing = Stream.concat(REVIEWS.stream(), Stream.of(Review.rated("x", 9)));
    assertThatThrownBy(() -> onDisk(failing).ratingScale(1, 5).read())
        .isInstanceOf(FileFormatException.class);
    assertThat(temporaryFiles()).isEmpty();
  }

  @Test
  void theFileAndTheThreadsGoOnCancellation() throws IOException {
    Thread caller = Thread.currentThread();
    Stream<Review> endless = Stream.generate(() -> REVIEWS.get(0));
    assertThatThrownBy(() -> onDisk(endless).progress(progress -> caller.interrupt()).read())
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(temporaryFiles()).isEmpty();
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(t -> t.getName().startsWith("lexicon-"));
  }

  @Test
  void cancellingALearnerLeavesTheCorpusWhole() throws IOException {
    try (Corpus corpus = onDisk(REVIEWS.stream()).read()) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(corpus::withPhrases).isInstanceOf(CancellationException.class);
      Internals.encoded(corpus).block(0);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(corpus.reviews()).isEqualTo(REVIEWS);
    }
    assertThat(temporaryFiles()).isEmpty();
  }

  @Test
  void anUnusableFolderNamesTheOption() {
    assertThatThrownBy(
            () -> onDisk(REVIEWS.stream()).temporaryFolder(folder.resolve("absent")).read())
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll("absent", "temporaryFolder");
  }

  @Test
  void aLearnersArraysSpillToAFileOfTheirOwn() throws IOException {
    try (Corpus corpus = onDisk(REVIEWS.stream()).read()) {
      try (SpillStore store = Internals.encoded(corpus).newStore()) {
        Supplier<int[]> first = store.keep(new int[] {1, -2, 3});
        Supplier<int[]> second = store.keep(new int[0]);
        assertThat(first.get()).containsExactly(1, -2, 3);
        assertThat(second.get()).isEmpty();
        assertThat(temporaryFiles()).hasSize(2);
      }
      assertThat(temporaryFiles()).hasSize(1);
    }
  }
}
