package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusLimitsTest {
  @Test
  void theLongestRecordCanBeSet() throws IOException {
    assertThatThrownBy(() -> Corpora.from("a\nb c d").maxRecordLength(4).read())
        .hasMessageContainingAll("line 2", "maxRecordLength");
    assertThatThrownBy(
            () -> Corpus.from(List.of(Review.of("b c d")).stream()).maxRecordLength(4).read())
        .hasMessageContainingAll("review 1", "maxRecordLength");
    assertThat(Corpora.from("a\nb c d").maxRecordLength(5).read().tokenCount()).isEqualTo(4);
  }

  @Test
  void inASmallHeapInputIsReadOrRefused(@TempDir Path folder) throws Exception {
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                SmallHeap.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.destroyForcibly();
    }
  }

  /** Runs in a JVM of its own. */
  static final class SmallHeap {
    private SmallHeap() {}

    public static void main(String[] args) throws IOException {
      Scorer scorer = Scorer.of(Lexicons.english());
      for (String unit : List.of("The soup was lovely. ", "It wasn’t bad, but slow. ", "good ")) {
        assertThat(scorer.score(unit.repeat(50_000_000 / unit.length())).value())
            .isEqualTo(scorer.score(unit.repeat(2)).value());
      }

      String words = "好 word ".repeat(1_000);
      refuses("", words, "maxRecordLength");
      refuses("{\"text\": \"", words, "maxRecordLength");
      refuses("[{\"text\": \"", words, "maxRecordLength");
      refuses("[{\"", words, "keys of");
      refuses("[{\"a\": ", "[", "nesting");
      refuses("[{\"a\": ", "1234567890", "digits");
      refuses("text,rating\n\"", "word\n", "maxRecordLength");
      refuses("text,rating\n\"", "a\n", "limit");
      refuses("text,rating\n", ",".repeat(200_000) + "\n", "cells");
      refuses("review/score: 1\n", "a/b: c\n", "maxRecordLength");
      refuses("<review>\n", "<a>\n</a>\n", "maxRecordLength");
      refuses(pieces(Integer.MAX_VALUE, SmallHeap::newWords), "vocabulary");

      Path workbook = Path.of(args[0], "big.xlsx");
      try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(workbook))) {
        zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
        zip.write(new byte[20 << 20]);
      }
      assertThatThrownBy(() -> Corpus.read(workbook)).hasMessageContaining("unpacks to 20 MB");

      String runOn = "text,rating\n\"" + "1,2\n".repeat(1_900_000) + "\",5";
      assertThat(Corpora.from(runOn).read().summary().runOn()).isEqualTo(1);

      // Records just within the limit, on many threads.
      String line = "{\"text\": \"" + "a b’ ".repeat(1_599_000) + "\"}\n";
      try (Corpus corpus = Corpus.from(pieces(5, i -> line)).threads(8).read()) {
        assertThat(corpus.tokenCount()).isEqualTo(5 * 2 * 1_599_000);
      }
    }

    private static String newWords(int line) {
      return LongStream.range(100L * line, 100L * line + 100)
          .mapToObj(Corpora::word)
          .collect(Collectors.joining(" ", "", "\n"));
    }

    private static void refuses(String start, String forEver, String message) {
      String piece = forEver.repeat(1 + 10_000 / forEver.length());
      refuses(pieces(Integer.MAX_VALUE, i -> i == 0 ? start : piece), message);
    }

    private static void refuses(InputStream in, String message) {
      assertThatThrownBy(() -> Corpus.from(in).threads(8).read())
          .isInstanceOf(FileFormatException.class)
          .hasMessageContaining(message);
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
    private static InputStream pieces(int count, IntFunction<String> piece) {
      return new SequenceInputStream(
          new Enumeration<InputStream>() {
            private int next;

            @Override
            public boolean hasMoreElements() {
              return next < count;
            }

            @Override
            public InputStream nextElement() {
              return new ByteArrayInputStream(piece.apply(next++).getBytes(UTF_8));
            }
          });
    }
  }
}
