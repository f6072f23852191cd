package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.AtomicFile;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconFileTest {
  private static final List<String> AWKWARD =
      List.of(
          "=)", "+1", "-_-", "@home", "#1", "7/10", "true", "may 5", "\\o/", ";)", ":'(", "end",
          "term");
  private static final Lexicon SAMPLE = sample();
  private static final String FILE = LexiconText.of(SAMPLE);

  @TempDir Path folder;

  private static Lexicon sample() {
    Lexicon.Builder builder =
        Lexicon.builder()
            .formula(Formula.fitted().withNeutralBand(0.125))
            .rules(TextRules.english().with(WordList.NEGATORS, List.of("not", "nope")))
            .provenance("note", "=two\tcells \"and\" lines\n")
            .put(Entry.of("Good", 0.123456).withSupport(1200, 30).withSpread(0.02))
            .put("[not] good", -0.75)
            .put("not good", -0.25)
            .put("größe", 1)
            .put(Entry.of("laggy", -0.7).withPinned(true))
            .remove("pizza");
    AWKWARD.forEach(term -> builder.put(term, 0.5));
    return builder.build();
  }

  @Test
  void aStreamTakesTheGivenRulesUnlessItStatesItsOwn() throws IOException {
    TextRules german = TextRules.of(Locale.GERMAN);
    byte[] list = "gut\t1\nschlecht\t-1\n".getBytes(UTF_8);
    Lexicon lexicon = Lexicon.read(new ByteArrayInputStream(list), german);
    assertThat(lexicon.rules()).isEqualTo(german);
    assertThat(Scorer.of(lexicon).score("Nicht gut").label()).isEqualTo(Label.NEGATIVE);
    assertThat(Lexicon.read(new ByteArrayInputStream(FILE.getBytes(UTF_8)), german).rules())
        .isEqualTo(SAMPLE.rules());
  }

  @Test
  void survivesTheRoundTrip() throws IOException {
    SAMPLE.write(folder.resolve("a.tsv"));
    Lexicon back = Lexicon.read(folder.resolve("a.tsv"));
    assertThat(back).isEqualTo(SAMPLE);
    assertThat(back.polarity("GOOD")).hasValue(0.1235);
    assertThat(back.entries()).map(Entry::term).containsAll(AWKWARD);
    assertThat(FILE).contains("\ngood\t\tcue\t1200\t30\t0.02\t0.1235\t0.1235\n[not] good\t\tcue\t");
    assertThat(folder.toFile().list()).containsExactly("a.tsv");
    assertThat(read(LexiconText.of(Lexicon.empty()))).isEqualTo(Lexicon.empty());
  }

  @Test
  void aVersionOneFileKeepsItsScores() throws IOException {
    Lexicon stored = Lexicon.read(getClass().getResourceAsStream("version-1.tsv"));
    assertThat(stored.corrections())
        .isEqualTo(Corrections.none().pin("laggy", -0.7).remove("pizza"));
    double sum = 5 * (atanh(0.5) / 2 + atanh(-0.75) + atanh(-0.25) - 0.5 * atanh(-0.7));
    assertThat(Scorer.of(stored).score("=) but not good. Nope laggy").value())
        .isCloseTo(Math.tanh(sum / Math.sqrt(14) / 2), within(1e-6));
  }

  private static double atanh(double x) {
    return Math.log((1 + x) / (1 - x)) / 2;
  }

  @Test
  void anEmojiNewerThanTheJdkIsWrittenLikeAnyOther() {
    assertThat(LexiconText.of(Lexicon.of(Map.of("🫶", 1, "👍", 1)))).contains("\n🫶\t1", "\n👍\t1");
  }

  @Test
  void noCellCanBecomeAFormula() {
    assertThat(FILE.split("[\t\n]", -1))
        .noneMatch(cell -> cell.matches("\"?([=+@].*|-[^0-9].*)|-?\\d\\.\\d{3}"));
  }

  @Test
  void theBytesDoNotDependOnTheLocale() throws IOException {
    Locale before = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(LexiconText.of(sample())).isEqualTo(FILE);
        assertThat(read(FILE)).isEqualTo(SAMPLE);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aSpreadsheetsCopyHasTheSameFingerprint() throws IOException {
    String german =
        FILE.lines()
            .map(
                line ->
                    Arrays.stream((line + "\t").split("\t", -1))
                        .map(
                            cell ->
                                cell.matches("-?\\d+\\.\\d+")
                                    ? cell.replace('.', ',') + "0"
                                    : '"' + cell.replace("\"", "") + '"')
                        .collect(joining(";")))
            .collect(joining("\r\n", "\ufeffOur lexicon;;\r\n;;\r\n", ""));
    String sorted = FILE.lines().sorted(Comparator.reverseOrder()).collect(joining("\n"));
    for (String copy :
        List.of(
            german,
            sorted,
            FILE.replace('\t', ','),
            FILE.replace('\n', '\r'),
            FILE.replace("term\tpolarity", "Term\tPOLARITY"))) {
      assertThat(read(copy).fingerprint()).isEqualTo(SAMPLE.fingerprint());
      assertThat(read(copy).corrections()).isEqualTo(SAMPLE.corrections());
    }
    assertThat(Lexicon.read(new ByteArrayInputStream(FILE.getBytes(UTF_16)))).isEqualTo(SAMPLE);
    assertThat(SAMPLE.toBuilder().put("good", 0.1236).build().fingerprint())
        .isNotEqualTo(SAMPLE.fingerprint());
    assertThat(SAMPLE.toBuilder().rules(TextRules.english()).build().fingerprint())
        .isNotEqualTo(SAMPLE.fingerprint());
  }

  @Test
  void handEditsBecomeCorrections() throws IOException {
    String edited =
        FILE.replace("\ngood\t", "\n# checked in May\ngood\t0.9")
                .replace("not good\t", "not good\tRemove")
            + "Top-Notch\t0.8\nend\t-1\n";
    assertThat(read(edited).corrections())
        .isEqualTo(
            Corrections.none()
                .pin("good", 0.9)
                .pin("top notch", 0.8)
                .pin("end", -1)
                .pin("laggy", -0.7)
                .remove("not good")
                .remove("pizza"));
  }

  @Test
  void badContentIsRefusedWithItsLine() {
    long line = FILE.lines().takeWhile(row -> !row.startsWith("good\t")).count() + 1;
    assertRefused(FILE.replace("\ngood\t", "\ngood\t1235"), line, "from -1 to 1");
    assertRefused(FILE.replace("0.02\t0.1235", "0.02\t"), line, "from -1 to 1");
    assertRefused(FILE.replace("\ngood\t", "\n...\t"), line, "needs a word");
    assertRefused(FILE.replace("#lexicon\t2", "#lexicon\t3"), 1, "format version 3");
    long rules = FILE.lines().takeWhile(row -> !row.startsWith("#text-rules")).count() + 1;
    assertRefused(FILE.replace("#text-rules\t1", "#text-rules\t2"), rules, "text rules version 2");
    assertRefused(FILE.replace("#lexicon\t2\n", ""), 0, "#lexicon");
    assertRefused(FILE.replace("0.1235\t0.1235", "0.1235\t#REF!"), line, "original");
    assertRefused(FILE.replace("#scale\t5\n", ""), 0, "#scale");
    assertRefused(FILE + "laggy\t0.1\n", FILE.lines().count() + 1, "already has");
  }

  private static void assertRefused(String text, long line, String cause) {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(text))
        .withMessageContaining(cause)
        .matches(e -> e.line() == line, "on line " + line);
  }

  @Test
  void aFileCutOffAnywhereIsDetected() {
    int rules = FILE.indexOf("#text-rules");
    for (int length = FILE.length() - 2; length >= 0; length -= length > rules ? 37 : 1) {
      String start = FILE.substring(0, length);
      assertThatExceptionOfType(FileFormatException.class).as(start).isThrownBy(() -> read(start));
    }
  }

  @Test
  void aFailedOrInterruptedSaveLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.tsv"), "old");
    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }));
    Thread.currentThread().interrupt();
    assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> SAMPLE.write(file));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.tsv");
  }

  @Test
  void badTermsAndValuesAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Lexicon.of(Map.of("good", 1.5)));
    assertThatIllegalArgumentException().isThrownBy(() -> Lexicon.of(Map.of("good", Double.NaN)));
    assertThatIllegalArgumentException().isThrownBy(() -> Lexicon.of(Map.of(" ", 1)));
    assertThatIllegalArgumentException().isThrownBy(() -> Lexicon.of(Map.of("Good", 1, "good", 0)));
  }

  @Property(seed = "6", tries = 1000)
  void anyTermThatIsAcceptedSurvivesTheRoundTrip(
      @ForAll @StringLength(max = 3) String any, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder term = new StringBuilder(random.nextBoolean() ? any : "");
    String signs = " :;()-_=+#@\\/'.,<>&aAoO019ß";
    random.ints(random.nextInt(8), 0, signs.length()).forEach(i -> term.append(signs.charAt(i)));
    Lexicon lexicon;
    try {
      lexicon = Lexicon.of(Map.of(term.toString(), 0.5));
    } catch (IllegalArgumentException refused) {
      return;
    }
    assertThat(read(LexiconText.of(lexicon))).as(term.toString()).isEqualTo(lexicon);
    assertThat(lexicon.polarity(term.toString())).hasValue(0.5);
  }

  @Property(seed = "7", tries = 1000)
  void aDamagedFileGivesALexiconOrOurOwnError(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] bytes = FILE.getBytes(UTF_8);
    byte[] signs = "\t\n\"#\\-.,0e9 _=[".getBytes(UTF_8);
    for (int i = random.nextInt(4); i >= 0; i--) {
      int at = random.nextInt(random.nextBoolean() ? bytes.length : FILE.indexOf("#text-rules"));
      bytes[at] =
          random.nextInt(4) == 0 ? (byte) random.nextInt() : signs[random.nextInt(signs.length)];
    }
    try {
      assertThat(
              Scorer.of(Lexicon.read(new ByteArrayInputStream(bytes))).score("not good =)").value())
          .isBetween(-1.0, 1.0);
    } catch (FileFormatException e) {
      assertThat(e.file()).isNotEmpty();
    }
  }
}
