package dev.lexicon.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Lexicon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeuralAdaptationTest {
  @Test
  void wordsThatThePriorReadsBackwardsChangeSides(@TempDir Path folder) throws IOException {
    Path prior =
        Files.writeString(folder.resolve("prior.csv"), "cute,0.2\ncreepy,-0.2\nbad,-0.6\n");

    NeuralAdaptation.main(new String[] {HorrorReviews.FILE, folder.toString(), prior.toString()});

    Lexicon transformed = Lexicon.read(folder.resolve("sedlex-trans.tsv"));
    assertThat(transformed.polarity("cute").orElseThrow()).isNegative();
    assertThat(transformed.polarity("creepy").orElseThrow()).isPositive();
    assertThat(Lexicon.read(folder.resolve("sedlex-mod.tsv")).size()).isEqualTo(transformed.size());
  }
}
