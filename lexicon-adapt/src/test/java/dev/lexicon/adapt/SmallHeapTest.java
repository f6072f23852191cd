package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
  @TempDir Path folder;

  @Test
  void aRefusalNamesAHeapThatGivesTheUsualLexicon() throws Exception {
    String refusal = run("-Xmx48m");
    assertThat(refusal)
        .contains("IllegalStateException", "at least -Xmx")
        .doesNotContain("OutOfMemory");
    String heap = refusal.replaceFirst("(?s).*at least (-Xmx\\d+m).*", "$1");
    assertThat(Integer.parseInt(heap.replaceAll("\\D", ""))).isLessThanOrEqualTo(160);
    assertThat(run(heap)).contains(Learn.fingerprint());
  }

  private String run(String heap) throws Exception {
    Path log = folder.resolve("log");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java, heap, "-cp", System.getProperty("java.class.path"), Learn.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      return Files.readString(log);
    } finally {
      process.destroyForcibly();
    }
  }

  /** Runs in a JVM of its own. */
  static final class Learn {
    private Learn() {}

    public static void main(String[] args) throws IOException {
      System.out.println(fingerprint());
    }

    static String fingerprint() throws IOException {
      try (Corpus corpus =
          Corpus.from(IntStream.range(0, 2_500).mapToObj(Learn::review))
              .language(Locale.ENGLISH)
              .read()) {
        return Adaptation.builder().build().adapt(corpus).fingerprint();
      }
    }

    private static Review review(int number) {
      Random random = new Random(number * 7_919L);
      StringBuilder text = new StringBuilder(number % 2 == 0 ? "Lovely." : "Awful.");
      for (int i = 0; i < 600; i++) {
        text.append(' ');
        for (int word = (int) Math.pow(20_000, random.nextDouble()); word > 0; word /= 20) {
          text.append("bcdfghjklmnpqrstvwxz".charAt(word % 20)).append('a');
        }
      }
      return Review.rated(text.toString(), number % 2 == 0 ? 5 : 1);
    }
  }
}
