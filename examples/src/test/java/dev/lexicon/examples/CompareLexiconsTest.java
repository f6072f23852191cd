package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareLexiconsTest {
  @Test
  void savesARowForEachLexiconAndMetric(@TempDir Path folder) throws IOException {
    Path list = Files.writeString(folder.resolve("mine.csv"), "quiet,positive\nclogs,negative\n");
    Path results = folder.resolve("results.csv");

    CompareLexicons.main(new String[] {"sample/reviews.csv", results.toString(), list.toString()});

    assertThat(Files.readAllLines(results))
        .hasSize(5)
        .last()
        .asString()
        .contains("mine.csv", "AUC");
  }
}
