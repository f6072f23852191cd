package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lexicon.core.io.FileFormatException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFaultsTest {
  private static final String FIRST = "{\"text\": \"First\", \"rating\": 5}\n";
  private static final String LAST = "\n{\"text\": \"Last\", \"rating\": 1}";

  /** A good review, a broken one that holds "secret", and a good one; its line; its cause. */
  static final List<Arguments> BROKEN =
      List.of(
          arguments(FIRST + "{\"text\": \"secret" + LAST, 2, "cut off"),
          arguments(FIRST + "{\"text\": secret}" + LAST, 2, "not valid JSON at column"),
          arguments(FIRST + "\"secret\"" + LAST, 2, "expected a JSON object"),
          arguments(FIRST + "{\"text\": [\"secret\"]}" + LAST, 2, "textField"),
          arguments(FIRST + "{\"a\":" + "[".repeat(500) + LAST, 2, "nesting 200"),
          arguments("text,rating\nFirst,5\nsecret, this,4\nLast,1", 3, "expected 2 fields"),
          arguments("text,rating\nFirst,5\nsecret\nLast,1", 3, "but found 1"),
          arguments("text,rating\nFirst,5\n\"secret,4\nLast,1", 3, "never closed"),
          arguments("text,rating\nFirst,5\n\"secret,4\n\"Last\",1", 3, "not closed"),
          arguments("text,rating\nFirst,5\nx,my secret is out\nLast,1", 3, "expected a rating"),
          arguments("text,rating\nFirst,5\nsecret,6/5\nLast,1", 3, "\"6/5\""),
          arguments("__label__5 First\nsecret\n__label__1 Last", 2, "expected one __label__"),
          arguments(snap("First", 5) + "secret\n\n" + snap("Last", 1), 4, "review/text"),
          arguments(
              mdsd("First", 5) + "<review>\n<title>\nsecret\n" + mdsd("Last", 1), 9, "</review>"));

  @TempDir Path folder;

  private static String snap(String text, int rating) {
    return "review/score: " + rating + "\nreview/text: " + text + "\n\n";
  }

  private static String mdsd(String text, int rating) {
    return "<review>\n<rating>\n"
        + rating
        + "\n</rating>\n<review_text>\n"
        + text
        + "\n</review_text>\n</review>\n";
  }

  @ParameterizedTest
  @FieldSource("BROKEN")
  void aBrokenRecordStopsTheReadOrIsSkippedAndCounted(String content, int line, String cause)
      throws IOException {
    Path file = Files.writeString(folder.resolve("export"), content);
    FileFormatException error =
        catchThrowableOfType(FileFormatException.class, () -> Corpus.read(file));
    assertThat(error).hasMessageContaining(cause).hasMessageNotContaining("secret").hasNoCause();
    assertThat(error.line()).isEqualTo(line);
    assertThat(error.file()).isEqualTo(file.toString());

    Corpus rest = Corpus.from(file).skipBrokenRecords().read();
    assertThat(contents(rest)).containsExactly("First=5.0", "Last=1.0");
    assertThat(rest.summary().skipped()).isEqualTo(1);
    assertThat(rest.summary().firstSkipped()).containsExactly(error.getMessage());
  }

  @Test
  void theFirstFaultInTheFileIsReportedOnAnyNumberOfThreads() {
    String content = FIRST.repeat(20_000) + ("{\n" + FIRST.repeat(1_000)).repeat(20);
    assertThatThrownBy(() -> Corpora.from(content).threads(8).read())
        .hasMessageContaining("line 20001:");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Export 2026\nPropos;Note\nBon;5\nFroid;1\nTiède;3",
        "Propos,Note\nBon,5\nFroid,1",
        "Propos,Note\nBon,positive\nFroid,negative",
        "{\"Propos\": \"Bon\", \"Note\": 5}",
        "[{\"Propos\": \"Bon\", \"Note\": 5}]"
      })
  void unknownFieldsAreListedWithTheOption(String content) {
    assertThatThrownBy(() -> Corpora.from(content).read())
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll("[Propos, Note]", "textField");
    assertThatThrownBy(
            () -> Corpora.from(content).textField("Propos").ratingField("Etoiles").read())
        .hasMessageContainingAll("[Propos, Note]", "Etoiles", "ratingField");
  }

  @Test
  void aCellThatReadsLikeAFieldNameMakesNoHeader() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.csv"), "kind,words\nidea,Add a map\ncomment,Nice\nidea,More");
    assertThatThrownBy(() -> Corpus.read(file))
        .hasMessageContainingAll("[kind, words]", "textField");
  }

  @Test
  void aTableWithoutAHeaderIsNotTakenForProse() {
    assertThatThrownBy(() -> Corpora.from("My secret\t1\nAnother\t0\n").read())
        .hasMessageContaining("fieldNames")
        .hasMessageNotContaining("secret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,rating\nGood,5\nCafé,4",
        "[\n{\"text\": \"Good\"},\n{\"text\": \"Café\"}]",
        "Good\nFine\nCafé"
      })
  void bytesOutsideTheCharsetNameTheLineAndTheOption(String content) {
    CorpusBuilder latin1 = Corpus.from(new ByteArrayInputStream(content.getBytes(ISO_8859_1)));
    assertThatThrownBy(() -> latin1.skipBrokenRecords().read())
        .hasMessageContainingAll("line 3", "UTF-8", "charset(");
  }

  @Test
  void aBadByteInAFileThatIsUtf8IsNotBlamedOnTheCharset() {
    byte[] bytes = ("text\n" + "Café\n".repeat(20) + "Cut?").getBytes(UTF_8);
    bytes[bytes.length - 1] = (byte) 0xC3;
    assertThatThrownBy(() -> Corpus.read(new ByteArrayInputStream(bytes)))
        .hasMessageContainingAll("line 22", "repair")
        .hasMessageNotContaining("charset(");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Secret,Rude,one\nBob,Fine,five",
        "Secret,Recommended\nBob,Not Recommended",
        "Secret;12 High St;Rude\nBob;3 Low St;Fine"
      })
  void aRowThatMayBeARecordIsNeverQuoted(String table) throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), table);
    for (CorpusBuilder builder :
        List.of(
            Corpus.from(file),
            Corpus.from(file).textField("words"),
            Corpus.from(file).fieldNames("rating", "text"))) {
      assertThatThrownBy(builder::read)
          .isInstanceOf(FileFormatException.class)
          .hasMessageNotContaining("Secret");
    }
  }

  @Test
  void otherKindsOfFileAreNotReadAsProse() throws IOException {
    byte[] utf16 = "text,rating\nGood,5".getBytes(UTF_16LE);
    assertThatThrownBy(() -> Corpus.read(new ByteArrayInputStream(utf16)))
        .hasMessageContaining("UTF_16LE");
    assertThat(Corpus.from(new ByteArrayInputStream(utf16)).charset(UTF_16LE).read().size())
        .isEqualTo(1);
    assertThatThrownBy(() -> Corpora.from("<?xml version=\"1.0\"?>\n<a/>").read())
        .hasMessageContaining("XML");
    assertThatThrownBy(() -> Corpus.read(folder.resolve("absent")))
        .isInstanceOf(NoSuchFileException.class);
  }

  @Test
  void aCutOffArrayIsAnErrorEvenWhenSkipping() {
    assertThatThrownBy(() -> Corpora.from("[" + FIRST + "," + FIRST).skipBrokenRecords().read())
        .hasMessageContaining("cut off");
  }
}
