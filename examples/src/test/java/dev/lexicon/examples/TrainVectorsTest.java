package dev.lexicon.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.embeddings.WordVectors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainVectorsTest {
  private static final String PRAISE =
      "excellent tasty fresh friendly quick cosy generous crisp warm tender";
  private static final String BLAME =
      "horrible soggy stale rude slow noisy stingy greasy cold tough";

  @Test
  void sortsWordsByTheCompanyTheyKeep(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 4000; i++) {
      List<String> words = new ArrayList<>(List.of((i % 2 == 0 ? PRAISE : BLAME).split(" ")));
      Collections.shuffle(words, random);
      texts.add(String.join(" ", words));
    }
    Path file = Files.write(folder.resolve("texts.txt"), texts);
    Path vectors = folder.resolve("vectors.bin");

    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream console = System.out;
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      TrainVectors.main(new String[] {file.toString(), vectors.toString()});
    } finally {
      System.setOut(console);
    }

    assertThat(printed.toString(UTF_8))
        .contains("epoch 5/5, loss")
        .containsPattern("Most positive: .*tasty")
        .containsPattern("Most negative: .*soggy");
    assertThat(WordVectors.read(vectors).size()).isEqualTo(20);
  }
}
