package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** For a long run, set the system property jqwik.tries.default. */
class CorpusMutationTest {
  private static final List<String> INSERTS =
      List.of(
          "",
          "\"",
          "\"\"",
          ",",
          ";",
          "\t",
          "|",
          "\n",
          "\r",
          "\n\n",
          " ",
          "{",
          "}",
          "[",
          "]",
          ":",
          "\\",
          "\\u",
          "\\ud83d",
          "\0",
          "\uFEFF",
          "-",
          "/",
          "1e999",
          "0",
          "null",
          "<",
          ">",
          "😀",
          "<review>\n",
          "</review>\n",
          "__label__",
          "review/text:",
          "text",
          "PK\3\4");

  /** Replaces some bytes at a place; a negative {@code insert} is a raw byte. */
  record Edit(int place, int deleted, int insert) {
    byte[] apply(byte[] bytes) {
      int at = place % (bytes.length + 1);
      int end = Math.min(bytes.length, at + deleted);
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      out.write(bytes, 0, at);
      out.writeBytes(
          insert < 0 ? new byte[] {(byte) (insert * 31)} : INSERTS.get(insert).getBytes(UTF_8));
      out.write(bytes, end, bytes.length - end);
      return out.toByteArray();
    }
  }

  @Provide
  Arbitrary<String> samples() {
    return Arbitraries.oneOf(
        Arbitraries.of(CorpusFormatsTest.SAMPLES),
        Arbitraries.of(
            "Up .@positive\nDown .@negative\nFlat .@neutral\n",
            "text,title,rating,label\n\"a \\\"b\\\", c\\\\\",x,1,no\n\"d\n2,e\",NA,5,yes\n",
            "{\"message\": \"OK\", \"a\": {\"b\": [{\"text\": \"c\", \"stars\": 1}], \"d\": [{\"title\": [\"e\"]}]}}"));
  }

  @Provide
  Arbitrary<UnaryOperator<CorpusBuilder>> options() {
    return Arbitraries.of(
        List.of(
            file -> file,
            CorpusBuilder::skipBrokenRecords,
            file -> file.backslashEscapes().skipBrokenRecords(),
            file -> file.textFields("title", "text"),
            file -> file.textField("*.text").ratingCuts(2, 4),
            file -> file.textField("reviews.text").ratingField("rating"),
            file -> file.fieldNames("text", "rating").skipBrokenRecords()));
  }

  @Provide
  Arbitrary<List<Edit>> edits() {
    return Combinators.combine(
            Arbitraries.randomValue(random -> random.nextInt(10_000)),
            Arbitraries.of(0, 0, 0, 1, 1, 2, 7, 30, 10_000),
            Arbitraries.randomValue(random -> random.nextInt(-4, INSERTS.size())))
        .as(Edit::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(5);
  }

  @Property(seed = "5")
  void aDamagedFileGivesACorpusOrOurError(
      @ForAll("samples") String sample,
      @ForAll("edits") List<Edit> edits,
      @ForAll("options") UnaryOperator<CorpusBuilder> options)
      throws IOException {
    byte[] bytes = edited(sample.getBytes(UTF_8), edits);
    CorpusBuilder builder = Corpus.from(new ByteArrayInputStream(bytes)).language(Locale.ENGLISH);
    try (Corpus corpus = options.apply(builder).read()) {
      assertThat(corpus.reviews()).hasSize((int) corpus.size()).noneMatch(r -> r.text().isBlank());
    } catch (FileFormatException e) {
      assertThat(e.line()).isBetween(0L, bytes.length + 1L);
    }
  }

  @Property(seed = "6")
  void damagedGzipIsNeverMisread(@ForAll("edits") List<Edit> edits) throws IOException {
    String sample = CorpusFormatsTest.SAMPLES.get(0);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(sample.getBytes(UTF_8));
    }
    byte[] bytes = edited(packed.toByteArray(), edits);
    boolean stillGzip = bytes.length > 1 && bytes[0] == 0x1f && bytes[1] == (byte) 0x8b;
    try (Corpus corpus =
        Corpus.from(new ByteArrayInputStream(bytes)).language(Locale.ENGLISH).read()) {
      if (stillGzip) {
        assertThat(Corpora.contents(corpus))
            .isEqualTo(Corpora.contents(Corpora.from(sample).read()));
      }
    } catch (FileFormatException e) {
      assertThat(e.file()).isEqualTo("the stream");
    }
  }

  @Property(seed = "7")
  void aDamagedZipIsNeverMisread(@ForAll("edits") List<Edit> edits) throws IOException {
    byte[] whole = Corpora.zipped("text,rating\nHot,5\nCold,1\n", "a.csv");
    byte[] bytes = edited(whole, edits);
    try (Corpus corpus =
        Corpus.from(new ByteArrayInputStream(bytes)).language(Locale.ENGLISH).read()) {
      if (Arrays.mismatch(bytes, whole) >= 4) {
        assertThat(Corpora.contents(corpus)).containsExactly("Hot=5.0", "Cold=1.0");
      }
    } catch (FileFormatException e) {
      assertThat(e.file()).startsWith("the stream");
    }
  }

  private static byte[] edited(byte[] original, List<Edit> edits) {
    byte[] bytes = original;
    for (Edit edit : edits) {
      bytes = edit.apply(bytes);
    }
    return bytes;
  }
}
