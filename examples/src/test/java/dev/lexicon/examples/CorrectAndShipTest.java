package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectAndShipTest {
  @Test
  void bothFilesHoldTheCorrections(@TempDir Path folder) throws IOException {
    String corrections = "sample/corrections.tsv";

    CorrectAndShip.main(new String[] {"sample/reviews.csv", corrections, folder.toString()});

    assertThat(Lexicon.read(folder.resolve("lexicon.tsv")).corrections())
        .isEqualTo(Corrections.read(Path.of(corrections)));
    Lexicon exported = Lexicon.read(folder.resolve("vader_lexicon.txt"));
    assertThat(exported.polarity("snowplows").orElseThrow()).isNegative();
    assertThat(exported.polarity("damp")).isEmpty();
  }
}
