package dev.lexicon.adapt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SkipGram;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoggingTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @Test
  void withoutAProviderNothingIsPrinted(@TempDir Path folder) throws Exception {
    String withoutProvider =
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> !entry.contains("slf4j-simple"))
            .collect(joining(File.pathSeparator));
    assertThat(output(withoutProvider, folder)).isEmpty();
  }

  @Test
  void theLogHasStagesSettingsAndWhatWasLeftOutButNoText(@TempDir Path folder) throws Exception {
    assertThat(output(CLASS_PATH, folder))
        .contains(
            "reviews.csv",
            "1 broken skipped",
            "dev.lexicon.adapt.Adaptation - Started: seed 7, threads 1",
            "ms: choosing terms",
            "Left out 1 middle-rated, 0 unrated and 0 duplicated reviews",
            "max-entries=50",
            "dev.lexicon.embeddings.SkipGram - Kernel plain",
            "dev.lexicon.embeddings.GloVe - Kernel plain",
            "epoch 1/1, loss")
        .doesNotContain("secret")
        .doesNotContain(InventedReviews.PRAISE)
        .doesNotContain(InventedReviews.BLAME);
  }

  private static String output(String classPath, Path folder) throws Exception {
    Path reviews = folder.resolve("reviews.csv");
    Files.writeString(
        reviews,
        InventedReviews.of(300, 0.5, "good", "bad", 1).stream()
            .map(review -> review.text() + "," + review.rating().orElseThrow() + "\n")
            .collect(joining("", "text,rating\n", "a secret,3\none more,secret\n")));
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-Dorg.slf4j.simpleLogger.defaultLogLevel=trace",
                    "-cp",
                    classPath,
                    Program.class.getName(),
                    reviews.toString()))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
      return Files.readString(log);
    } finally {
      process.destroyForcibly();
    }
  }

  /** Runs in a JVM of its own. */
  static final class Program {
    private Program() {}

    public static void main(String[] args) throws IOException {
      try (Corpus corpus = Corpus.from(Path.of(args[0])).skipBrokenRecords().read()) {
        Adaptation.builder().seed(7).threads(1).maxEntries(50).build().adapt(corpus);
        SkipGram.builder().epochs(1).build().train(corpus);
        GloVe.builder().epochs(1).build().train(corpus);
      }
    }
  }
}
