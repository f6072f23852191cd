package dev.lexicon.eval.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportSmallHeapTest {
  private static final String FILLER = " We stood the lantern on the kitchen table.".repeat(40);

  @Test
  void reportsOnTwiceAsMuchTextAsTheHeapHolds(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("report.html");
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx40m",
                "-XX:ActiveProcessorCount=2",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(java.getInputStream().readAllBytes(), UTF_8);

    assertThat(java.waitFor()).as(output).isZero();
    assertThat(Files.readString(file))
        .contains("50,000 held-out reviews", "positive: 0\u00a0of\u00a025,000");
  }

  public static void main(String[] args) throws IOException {
    Stream<Review> reviews =
        IntStream.range(0, 50_000)
            .mapToObj(
                i ->
                    Review.rated(
                        (i % 2 == 0 ? "Creepy " : "Cute ")
                            + i / 250
                            + " by "
                            + i % 250
                            + "."
                            + FILLER,
                        i % 2 == 0 ? 5 : 1));
    try (Corpus corpus = Corpus.from(reviews).ratingScale(1, 5).read();
        Corpus none = Corpus.of(List.of())) {
      Report.builder().build().write(Lanterns.ADAPTED, corpus, Path.of(args[0]));
      Report.builder().build().write(Lanterns.ADAPTED, none, corpus, Path.of(args[0]));
    }
  }
}
