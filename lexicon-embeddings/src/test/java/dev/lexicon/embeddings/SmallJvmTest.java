package dev.lexicon.embeddings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What only a JVM with other flags can show. */
class SmallJvmTest {
  private static List<String> run(String job, String... flags) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of(flags));
    command.addAll(
        List.of("-cp", System.getProperty("java.class.path"), Program.class.getName(), job));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.contains("JAVA") && name.endsWith("OPTIONS"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.lines().toList();
  }

  @Test
  void withNoFlagThePlainKernelRunsInSilence() throws Exception {
    assertThat(run("kernel")).containsExactly("plain");
  }

  @Test
  void withoutC2TheVectorApiIsNotUsed() throws Exception {
    assertThat(run("kernel", "--add-modules=jdk.incubator.vector", "-XX:TieredStopAtLevel=1"))
        .endsWith("plain");
  }

  @Test
  void whatCannotFitIsRefusedByName() throws Exception {
    assertThat(run("refusals", "-Xmx64m"))
        .satisfiesExactly(
            skipGram ->
                assertThat(skipGram)
                    .contains("IllegalArgumentException", "dimensions (10000)", "copies", "-Xmx"),
            glove ->
                assertThat(glove)
                    .contains("IllegalArgumentException", "dimensions (10000)", "minCount"),
            header ->
                assertThat(header).contains("FileFormatException", "3000000 vectors", "maxWords"),
            endless -> assertThat(endless).contains("FileFormatException", "do not fit"));
  }

  static final class Program {
    private Program() {}

    public static void main(String[] args) {
      if (args[0].equals("kernel")) {
        Corpus corpus = Samples.corpus(Samples.topicTexts(50));
        System.out.println(SkipGram.builder().build().train(corpus).provenance().get("kernel"));
        return;
      }
      Corpus wide =
          Samples.corpus(IntStream.range(0, 2000).mapToObj(i -> "w" + i + " here").toList());
      printFailure(
          () ->
              SkipGram.builder().minCount(1).minReviews(1).dimensions(10_000).build().train(wide));
      printFailure(
          () -> GloVe.builder().minCount(1).minReviews(1).dimensions(10_000).build().train(wide));
      printFailure(() -> Samples.vectors("3000000 300\n"));
      printFailure(() -> WordVectors.read(new EndlessRows()));
    }

    private static void printFailure(Callable<?> job) {
      try {
        System.out.println(job.call());
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }

  @SuppressWarnings("InputStreamSlowMultibyteRead") // Only a few megabytes are read.
  private static final class EndlessRows extends InputStream {
    private String row = "";
    private int position;
    private int count;

    @Override
    public int read() throws IOException {
      if (position == row.length()) {
        row = "w" + count++ + " 1".repeat(500) + "\n";
        position = 0;
      }
      return row.charAt(position++);
    }
  }
}
