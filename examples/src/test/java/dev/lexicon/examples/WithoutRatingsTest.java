package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Lexicon;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WithoutRatingsTest {
  private static Lexicon run(Path file, String... args) throws IOException {
    WithoutRatings.main(args);
    return Lexicon.read(file);
  }

  @Test
  void startsFromTheBuiltInLexicon(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("out.tsv");
    Lexicon saved = run(file, "sample/reviews.csv", file.toString());
    assertThat(saved.provenance()).containsEntry("method", "induction");
    assertThat(saved.polarity("delicious").orElseThrow()).isPositive();
  }

  @Test
  void startsFromTheUsersSeedsAlone(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("out.tsv");
    Lexicon saved =
        run(
            file,
            HorrorReviews.FILE,
            file.toString(),
            "creepy,terrifying,eerie,chilling,screamed",
            "cute,gentle,relaxing,sweet,laughed");
    assertThat(saved.polarity("delicious")).isEmpty();
    assertThat(saved.polarity("creepy").orElseThrow()).isPositive();
    assertThat(saved.polarity("gentle").orElseThrow()).isNegative();
  }
}
