package dev.lexicon.embeddings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFilesTest {
  private static final String CLEAN = "2 2\ngroß 0.5 -1\nklein 0.25 2\n";

  /** 1.0f, little-endian. */
  private static final String ONE = "\0\0\u0080?";

  @TempDir Path folder;

  private static WordVectors raw(String bytes) throws IOException {
    return Samples.read(bytes.getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"v.bin", "v.BIN.gz", "v.txt", "v.vec.gz", "v"})
  void everyValueSurvivesAFile(String name) throws IOException {
    WordVectors vectors = Samples.randomVectors(1100, 7, 1);
    vectors.write(folder.resolve(name));
    assertThat(Samples.bytes(WordVectors.read(folder.resolve(name))))
        .isEqualTo(Samples.bytes(vectors));
    assertThat(WordVectors.read(folder.resolve(name), 2).words()).containsExactly("w0", "w1");
  }

  @Test
  void theFormatsAreWord2vecsAndGloVes() throws IOException {
    WordVectors vectors = Samples.vectors("a 1 -0.25\n");
    assertThat(Samples.bytes(vectors))
        .asString(ISO_8859_1)
        .isEqualTo("1 2\na " + ONE + "\0\0\u0080\u00be\n");
    assertThat(Samples.bytes(vectors, VectorFormat.WORD2VEC_TEXT))
        .asString(UTF_8)
        .isEqualTo("1 2\na 1.00000000e+00 -2.50000000e-01\n");
    assertThat(Samples.bytes(vectors, VectorFormat.GLOVE_TEXT)).asString(UTF_8).startsWith("a 1.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "groß 0.5 -1\nklein 0.25 2",
        "\uFEFF2 2\r\ngroß 0.5 -1 \r\nklein 0.25 2 \r\n\r\n",
        "\n2 2\rgroß\t.5\t-1.\r\rklein  2.5E-1  +2\r"
      })
  void otherWaysOfSavingGiveTheSameVectors(String text) throws IOException {
    assertThat(Samples.bytes(Samples.vectors(text)))
        .isEqualTo(Samples.bytes(Samples.vectors(CLEAN)));
  }

  @Test
  void aWholeFileNeedsNoLastLineBreak() throws IOException {
    assertThat(Samples.vectors("a 0.24968 -0.41242\nb 0.96571 -1.1741").size()).isEqualTo(2);
    assertThat(Samples.vectors("a 0.2496812 -0.41242123\nb 0.9657112 -1.174112").size())
        .isEqualTo(2);
  }

  @Test
  void aCutFileSaysHowToReadWhatIsThere() throws IOException {
    Path file = Files.writeString(folder.resolve("v.txt"), "3 2\na 1 2\nb 3 4\n");
    assertThatThrownBy(() -> WordVectors.read(file)).hasMessageContaining("read(file, 2)");
    assertThat(WordVectors.read(file, 2).words()).containsExactly("a", "b");
  }

  @Test
  void aBinaryFileWhoseBytesAreAllPrintableIsStillBinary() throws IOException {
    byte[] saved = Samples.bytes(Samples.vectors("a 0.7 0.7\n"), VectorFormat.WORD2VEC_BINARY);
    assertThat(Samples.read(saved).vector("a")).containsExactly(0.7f, 0.7f);
  }

  @Test
  void aByteOrderMarkNamesTheCharset() throws IOException {
    assertThat(Samples.read(CLEAN.getBytes(UTF_16)).words()).containsExactly("groß", "klein");
  }

  @Test
  void wordsMayHoldSpacesWhichAreWrittenAsUnderscores() throws IOException {
    WordVectors vectors =
        Samples.vectors("the 1 2\n. . . 3 4\niphone 6 5 6\n1.5 7 8\nno\u00a0break 9 0\n");
    assertThat(vectors.words()).containsExactly("the", ". . .", "iphone 6", "1.5", "no\u00a0break");
    assertThat(Samples.read(Samples.bytes(vectors)).vector("iphone 6")).containsExactly(5, 6);
    assertThatThrownBy(() -> Samples.bytes(Samples.vectors("a b 1\na_b 2\n")))
        .hasMessageContaining("same as another word");
  }

  @Test
  void theFirstOfTwoRowsForAWordWins() throws IOException {
    WordVectors vectors = Samples.vectors("3 1\na 1\nb 2\na 3\n");
    assertThat(vectors.words()).containsExactly("a", "b");
    assertThat(vectors.vector("a")).containsExactly(1);
    assertThat(vectors.provenance()).containsEntry("repeated-words-left-out", "1");
  }

  @Test
  void aCharacterCutShortBecomesTheReplacementCharacter() throws IOException {
    assertThat(raw("1 1\ncaf\u00c3 1\n").words()).containsExactly("caf\uFFFD");
    assertThat(raw("2 1\n\u00e6\u0097 " + ONE + "b " + ONE).words()).containsExactly("\uFFFD", "b");
    assertThatThrownBy(() -> raw("a 1\nna\u00efve 1\n"))
        .hasMessageContainingAll("line 2", "not UTF-8");
  }

  @Test
  void theLanguageIsGuessedFromTheFirstWords() throws IOException {
    assertThat(Samples.vectors("und 1\nder 1\nnicht 1\nzimmer 1\n").rules().language())
        .isEqualTo(Locale.GERMAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|is empty",
        "0 5/|no vectors",
        "3 2/a 1 2/|promises 3 vectors, but the file ends after 1",
        "1 2/a 1 2/b 3 4/|line 3: more rows than the 1",
        "a 1 2/b 3/|line 2: expected a word and 2 numbers, as the first line has it, but this line ends in 1",
        "2 2/a 0.1 0.2 0.3/|line 2: expected a word and 2 numbers, as the first line has it, but this line ends in 3",
        "a 1 2/b nan 2/|not a finite number",
        "a 1 2/b 1e99 2/|line 2: a value that is infinite",
        "a 1 2/b 1f 0x2/|line 2: expected a word",
        "a 0,5 0,25/|decimal points",
        "text,rating/|not a vector file",
        "1 0/a/|0 dimensions",
        "1 2000000000/a 1/|expected 1 to 10000",
        "999999999999999999 300/a 1/|do not fit in a heap",
        "a 0.123456 0.123456/b 0.123456 0.12345|cut off inside its last number",
        "a 0.12345678 0.1234567/b 0.1234567 0.12|cut off inside its last number",
      })
  void badTextGetsTheLineAndTheCause(String text, String message) {
    assertThatThrownBy(() -> Samples.vectors(text.replace('/', '\n')))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining(message);
  }

  @Test
  void badBinaryGetsTheRowAndTheCause() {
    assertThatThrownBy(() -> raw("1 1\n " + ONE)).hasMessageContaining("no word");
    assertThatThrownBy(() -> raw("1 1\na \0\0\u00c0\u007f"))
        .hasMessageContainingAll("row 1", "not a number");
    assertThatThrownBy(() -> raw("1 1\na " + ONE + "\nb " + ONE)).hasMessageContaining("more rows");
    assertThatThrownBy(() -> raw("1 1\n" + "\1".repeat(5000)))
        .hasMessageContaining("longer than the limit");
    assertThatThrownBy(() -> raw("\u00ba\u0016O/\f\0\0\0")).hasMessageContaining("fastText model");
  }

  @ParameterizedTest
  @EnumSource(names = {"WORD2VEC_BINARY", "WORD2VEC_TEXT"})
  void aFileCutAnywhereIsRefused(VectorFormat format) throws IOException {
    WordVectors vectors = Samples.randomVectors(4, 3, 2);
    vectors.write(folder.resolve("v.gz"), format);
    for (byte[] whole :
        new byte[][] {Samples.bytes(vectors, format), Files.readAllBytes(folder.resolve("v.gz"))}) {
      // Only the last line feed carries nothing.
      for (int length = 0; length < whole.length - 1; length++) {
        byte[] cut = Arrays.copyOf(whole, length);
        assertThatThrownBy(() -> Samples.read(cut), "%d bytes", length)
            .isInstanceOf(FileFormatException.class);
      }
    }
  }

  @Test
  void anInterruptedSaveLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("v.txt"), CLEAN);
    WordVectors vectors = Samples.randomVectors(4, 3, 2);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> vectors.write(file)).isInstanceOf(CancellationException.class);
      assertThatThrownBy(() -> WordVectors.read(file)).isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Files.readString(file)).isEqualTo(CLEAN);
    assertThat(folder.toFile().list()).containsExactly("v.txt");
  }
}
