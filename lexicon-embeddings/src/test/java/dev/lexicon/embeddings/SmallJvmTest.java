package dev.lexicon.embeddings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.internal.kernel.Kernel;
import dev.lexicon.embeddings.outside.PrintKernel;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;

/** What only a JVM with other flags can show. */
class SmallJvmTest {
  private static final String VECTOR_API = "--add-modules=jdk.incubator.vector";
  private static final String CLASS_PATH = "--class-path=" + System.getProperty("java.class.path");

  private static String locations(Class<?>... types) throws Exception {
    StringJoiner path = new StringJoiner(File.pathSeparator);
    for (Class<?> type : types) {
      path.add(
          Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());
    }
    return path.toString();
  }

  private static List<String> run(Class<?> main, String... flags) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(List.of(flags));
    command.add(main.getName());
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
    assertThat(run(PrintKernel.class, CLASS_PATH)).containsExactly("plain");
  }

  @Test
  void onTheModulePathTheFlagAloneChoosesTheKernel() throws Exception {
    String modules =
        "--module-path="
            + locations(
                SkipGram.class,
                LevenshteinDistance.class,
                StringUtils.class,
                Corpus.class,
                IntList.class,
                JsonFactory.class,
                CsvReader.class,
                Logger.class);
    String root = "--add-modules=dev.lexicon.embeddings";
    String program = "--class-path=" + locations(PrintKernel.class);
    assertThat(run(PrintKernel.class, modules, root, program)).containsExactly("plain");
    assertThat(run(PrintKernel.class, modules, root, program, VECTOR_API))
        .endsWith(Kernel.best().label());
  }

  @Test
  void withoutC2TheVectorApiIsNotUsed() throws Exception {
    assertThat(run(PrintKernel.class, CLASS_PATH, VECTOR_API, "-XX:TieredStopAtLevel=1"))
        .endsWith("plain");
  }

  @Test
  void whatCannotFitIsRefusedByName() throws Exception {
    assertThat(run(Refusals.class, CLASS_PATH, "-Xmx64m"))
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

  static final class Refusals {
    private Refusals() {}

    public static void main(String[] args) {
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
