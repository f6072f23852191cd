package dev.lexicon.core.rows;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.CorpusBuilder;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FileScorerTest {
  private static final Scorer SCORER =
      Scorer.of(Lexicon.of(Map.of("good", 0.8, "bad", -0.8, "=)", 0.8)));
  private static final String GOOD =
      String.format(Locale.ROOT, "%.4f", SCORER.score("good").value());

  @TempDir Path folder;

  private static FileScorer.Builder builder() {
    return FileScorer.builder().scorer(SCORER);
  }

  /** Writes the scores of "good" and "bad" as + and -, and labels by their first letters. */
  private static String brief(String output) {
    return output
        .replace("-" + GOOD, "-")
        .replace(GOOD, "+")
        .replace("0.0000", "0")
        .replace("POSITIVE", "P")
        .replace("NEGATIVE", "N")
        .replace("NO_EVIDENCE", "?");
  }

  private static String scored(CorpusBuilder input, FileScorer.Builder builder) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    builder.build().score(input, out);
    return brief(out.toString(UTF_8));
  }

  private CorpusBuilder file(String name, String content) throws IOException {
    return Corpus.from(Files.writeString(folder.resolve(name), content));
  }

  private String scored(String name, String content) throws IOException {
    return scored(file(name, content), builder());
  }

  private String converted(CorpusBuilder input, String name) throws IOException {
    builder().build().score(input, folder.resolve(name));
    return brief(Files.readString(folder.resolve(name)));
  }

  @Test
  void aTableKeepsItsTitleQuotesLineEndsAndEmptyRows() throws IOException {
    assertThat(
            scored(
                "a.csv",
                "\uFEFFMay\r\n\r\nid;\"Comment\";stars\r\n007;\"good\nreally\";five\r\n;;\r\n\r\n8;;1\r\n=1+1; bad;2"))
        .isEqualTo(
            "\uFEFFMay\r\n\r\nid;\"Comment\";stars;score;label\r\n007;\"good\nreally\";five;+;P\r\n;;;;\r\n\r\n8;;1;0;?\r\n=1+1; bad;2;-;N");
  }

  @Test
  void newCellsStandUnderTheirNamesInRaggedRowsAndRepeatedHeaders() throws IOException {
    assertThat(scored("a.csv", "id,text,\n1,good\nid,text,\n2,bad,,,\n"))
        .isEqualTo("id,text,,score,label\n1,good,,+,P\nid,text,,score,label\n2,bad,,-,N,,\n");
  }

  @Test
  void aLoneColumnGetsTheQuotesThatItNowNeeds() throws IOException {
    assertThat(scored("a.csv", "text\ngood, yes\n\"bad\"\n"))
        .isEqualTo("text,score,label\n\"good, yes\",+,P\n\"bad\",-,N\n");
  }

  @Test
  void theCharsetIsKept() throws IOException {
    for (Charset charset : List.of(Charset.forName("windows-1252"), UTF_16LE)) {
      String mark = charset.equals(UTF_16LE) ? "\uFEFF" : "";
      Path in =
          Files.writeString(folder.resolve("in.tsv"), mark + "café\ttext\né\tgood\n", charset);
      builder().build().score(Corpus.from(in).charset(charset), folder.resolve("out.tsv"));
      assertThat(brief(Files.readString(folder.resolve("out.tsv"), charset)))
          .isEqualTo(mark + "café\ttext\tscore\tlabel\né\tgood\t+\tP\n");
    }
  }

  @Test
  void namesThatAreTakenGetAPrefix() throws IOException {
    assertThat(scored("a.csv", "text,Label\ngood,x\n"))
        .isEqualTo("text,Label,lexicon_score,lexicon_label\ngood,x,+,P\n");
    assertThat(scored("a.csv", "text,score,lexicon_score\ngood,1,2\n"))
        .startsWith("text,score,lexicon_score,lexicon2_score,lexicon2_label\n");
    assertThat(
            scored(
                "a.jsonl",
                "{\"text\":\"good\"}\n".repeat(5_000) + "{\"text\":\"bad\",\"score\":3}"))
        .startsWith("{\"text\":\"good\",\"score\":+,")
        .endsWith("{\"text\":\"bad\",\"score\":3,\"lexicon_score\":-,\"lexicon_label\":\"N\"}");
  }

  @Test
  void jsonLinesKeepTheirCharacters() throws IOException {
    assertThat(
            scored(
                "a.jsonl",
                "{\"n\": 1.10, \"text\": \"good\", \"u\": {\"score\": 1}}\r\n\r\n{}\r\n"))
        .isEqualTo(
            "{\"n\": 1.10, \"text\": \"good\", \"u\": {\"score\": 1},\"score\":+,\"label\":\"P\"}\r\n\r\n{\"score\":0,\"label\":\"?\"}\r\n");
  }

  @Test
  void theOutputsNameChoosesAnotherLayout() throws IOException {
    CorpusBuilder array =
        file("a.json", "[{\"n\": 1.10, \"text\": \"good\"},\n{\"text\": \"=bad\", \"u\": [1]}]");
    assertThat(converted(array, "b.csv"))
        .isEqualTo("n,text,u,score,label\n1.10,good,,+,P\n,'=bad,[1],-,N\n");
    assertThat(converted(array, "b.json"))
        .startsWith("[\n{\"n\":1.10,\"text\":\"good\",\"score\":+,\"label\":\"P\"},\n{")
        .endsWith("}\n]\n");
    assertThat(converted(file("a.csv", "id,text\n1,good\n"), "c.jsonl"))
        .isEqualTo("{\"id\":\"1\",\"text\":\"good\",\"score\":+,\"label\":\"P\"}\n");
  }

  @Test
  void aFieldThatTheTableHasNoColumnForStopsIt() throws IOException {
    CorpusBuilder late =
        file("a.jsonl", "{\"text\":\"good\"}\n".repeat(9_000) + "{\"text\":\"bad\",\"votes\":3}");
    assertThatThrownBy(() -> converted(late, "b.csv")).hasMessageContainingAll("[votes]", ".jsonl");
  }

  @Test
  void linesFoldersAndWorkbooksBecomeTables() throws IOException {
    assertThat(scored("a.txt", "good, yes\n\nbad\n"))
        .isEqualTo("text,score,label\n\"good, yes\",+,P\n,0,?\nbad,-,N\n");
    Files.writeString(Files.createDirectories(folder.resolve("all/neg")).resolve("1.txt"), "bad");
    assertThat(scored(Corpus.from(folder.resolve("all")), builder()))
        .isEqualTo("text,score,label,file\nbad,-,N,neg/1.txt\n");
    try (OutputStream out = Files.newOutputStream(folder.resolve("a.xlsx"));
        Workbook workbook = new Workbook(out, "test", "1.0")) {
      Worksheet sheet = workbook.newWorksheet("s");
      sheet.value(0, 0, "day");
      sheet.value(0, 1, "text");
      sheet.value(1, 0, LocalDate.of(2024, 3, 1));
      sheet.style(1, 0).format("yyyy-mm-dd").set();
      sheet.value(1, 1, "good");
    }
    assertThat(scored(Corpus.from(folder.resolve("a.xlsx")), builder()))
        .isEqualTo("\uFEFFday,text,score,label\n2024-03-01,good,+,P\n");
  }

  @Test
  void gzipGoesOutAndIn() throws IOException {
    Path packed = folder.resolve("b.csv.gz");
    builder().build().score(file("a.csv", "id,text\n1,good\n"), packed);
    assertThat(Files.readAllBytes(packed)).startsWith(0x1f, 0x8b);
    assertThat(scored(Corpus.from(new ByteArrayInputStream(Files.readAllBytes(packed))), builder()))
        .endsWith("\n1,good,+,P,+,P\n");
  }

  @Test
  void reasonsStayTextInASpreadsheet() throws IOException {
    assertThat(scored(file("a.csv", "id,text\n1,=) not bad\n"), builder().reasons()))
        .containsPattern(",\"'=\\) \\+[\\d.]+; bad \\(negated\\) \\+[\\d.]+\"\n");
  }

  @Test
  void aBrokenRowLeavesTheOldFileOrIsPassedOn() throws IOException {
    Path old = Files.writeString(folder.resolve("out.csv"), "old");
    CorpusBuilder input = file("a.csv", "id,text\n1,good,oops\n2,\"open\n3,bad\n");
    assertThatThrownBy(() -> builder().build().score(input, old)).hasMessageContaining("line 2");
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "out.csv");
    assertThat(scored(input.skipBrokenRecords(), builder()))
        .isEqualTo("id,text,score,label\n1,good,,,oops\n2,\"\"\"open\"\n3,bad,-,N\n");
  }

  @Test
  void noCellOfABrokenRowIsLostOrStandsUnderAnAddedName() throws IOException {
    CorpusBuilder input =
        file("a.csv", "id,text,x\n1,bad,a\n2,good,b,\"0,9\",\n3,\"a \"b\" c\",d,e\n4\n")
            .skipBrokenRecords();
    assertThat(converted(input, "b.csv"))
        .isEqualTo(
            "id,text,x,score,label\n1,bad,a,-,N\n2,good,b,,,\"0,9\",\n3,\"\"\"a \"\"b\"\" c\"\"\",d,,,e\n4\n");
    assertThat(converted(input, "b.jsonl")).contains("\"x\":\"d\",\"column 4\":\"e\"");
  }

  @Test
  void theOutputsNameChoosesAnotherSeparator() throws IOException {
    assertThat(
            converted(
                file("a.csv", "May,\"a,b\"\r\nid,text,stars\r\n=1,\"good\tso\",5\r\n"), "b.tsv"))
        .isEqualTo(
            "May\t\"a,b\"\r\nid\ttext\tstars\tscore\tlabel\r\n=1\t\"good\tso\"\t5\t+\tP\r\n");
    Path wide =
        Files.writeString(folder.resolve("a.txt"), "\uFEFFid\ttext\n1\tgood, 7\"\n", UTF_16LE);
    assertThat(converted(Corpus.from(wide), "b.csv"))
        .isEqualTo("\uFEFFid,text,score,label\n1,\"good, 7\"\"\",+,P\n");
    assertThat(converted(file("a.csv", "id;text\n1;good\n"), "b.csv")).endsWith("1;good;+;P\n");
    assertThat(converted(file("a.csv", "text\ngood\n"), "b.tsv")).endsWith("good\t+\tP\n");
  }

  @Test
  void theInputIsNeverOverwritten() throws IOException {
    CorpusBuilder input = file("a.csv", "id,text\n1,good\n");
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), folder.resolve("a.csv"));
    assertThatThrownBy(() -> builder().build().score(input, link))
        .hasMessageContaining("is an input");
    assertThatThrownBy(() -> builder().build().score(Corpus.from(folder), folder.resolve("b.csv")))
        .hasMessageContaining("among the input's files");
  }

  @Test
  void eachTextGoesToTheBuiltInLexiconOfItsLanguage() throws IOException {
    String longGerman = "Das Essen war leider schrecklich und der Kellner unfreundlich. ".repeat(5);
    CorpusBuilder input =
        file(
            "a.csv",
            "id,text\n1,The food was great\n2,Das Essen war ausgezeichnet\n3,"
                + longGerman
                + "\n4,\n");
    String routed = scored(input, FileScorer.builder().languageColumn());
    assertThat(routed).containsSubsequence(",P,en\n", ",P,de\n", ",N,de\n", ",?,\n");
    assertThat(scored(input, FileScorer.builder())).isEqualTo(routed.replaceAll(",\\w*\n", "\n"));
  }

  /** Line ends fall on every side of the reader's buffers, and rows on several workers. */
  @Property(tries = 15, seed = "1")
  void takingTheNewCellsOffGivesTheInput(
      @ForAll @Size(min = 1, max = 7)
          List<@Chars({'a', ' ', ',', '"', '\n', '\r', 'é'}) @StringLength(max = 9) String> cells,
      @ForAll boolean windows)
      throws IOException {
    String end = windows ? "\r\n" : "\n";
    StringBuilder table = new StringBuilder("id,text" + end);
    for (int row = 0; row < 6_000; row++) {
      table
          .append(row)
          .append(",\"x y")
          .append(cells.get(row % cells.size()).replace("\"", "\"\""))
          .append('"')
          .append(end);
    }
    CorpusBuilder input = Corpus.from(new ByteArrayInputStream(table.toString().getBytes(UTF_8)));
    assertThat(
            scored(input, builder().threads(3))
                .replace(",0,?" + end, end)
                .replace(",score,label", ""))
        .isEqualTo(table.toString());
  }

  /** Writes each line only once the one before is answered, and returns the answers. */
  private static List<String> converse(String... lines) throws Exception {
    PipedOutputStream questions = new PipedOutputStream();
    PipedInputStream in = new PipedInputStream(questions);
    BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    OutputStream out =
        new ByteArrayOutputStream() {
          @Override
          public void flush() {
            toString(UTF_8).lines().forEach(answers::add);
            reset();
          }
        };
    Thread job =
        new Thread(
            () -> {
              try {
                builder().threads(2).build().score(Corpus.from(in), out);
              } catch (IOException e) {
                answers.add(e.getMessage());
              }
            });
    job.start();
    List<String> heard = new ArrayList<>();
    try (questions) {
      for (String line : lines) {
        questions.write((line + "\n").getBytes(UTF_8));
        questions.flush();
        heard.add(brief(answers.take()));
      }
    }
    job.join();
    return heard;
  }

  @Test
  @Timeout(20)
  void aPipeGetsEachAnswerBeforeItsNextLine() throws Exception {
    assertThat(converse("id,text", "1,good", "", ",", "2,bad"))
        .containsExactly("id,text,score,label", "1,good,+,P", "", ",,,", "2,bad,-,N");
    assertThat(converse("text", "good")).containsExactly("text,score,label", "good,+,P");
    assertThat(converse("a", "", "bad")).containsExactly("a,0,?", ",0,?", "bad,-,N");
    assertThat(converse("{\"text\":\"bad\"}", "", "{oops"))
        .satisfiesExactly(
            answer ->
                assertThat(answer).isEqualTo("{\"text\":\"bad\",\"score\":-,\"label\":\"N\"}"),
            answer -> assertThat(answer).isEmpty(),
            answer -> assertThat(answer).contains("line 3: not valid JSON"));
    assertThat(converse("reviews,comment").get(0)).contains("could be either");
  }
}
