package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.io.FileFormatException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorrectionsTest {
  private static final Corrections TWO = Corrections.none().pin("cheap", -0.5).remove("acme");

  @TempDir Path folder;

  @Test
  void aStreamIsLeftOpen() throws IOException {
    byte[] table = "term,polarity\ncheap,-0.5\nacme,remove\n".getBytes(UTF_8);
    InputStream in = new BufferedInputStream(new ByteArrayInputStream(table));
    assertThat(Corrections.read(in)).isEqualTo(TWO);
    assertThat(in.read()).isEqualTo(-1); // It throws once it is closed.
  }

  @Test
  void overruleTheLearnedTermsThatContainThem() {
    Lexicon learned =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put("cheap", 0.2)
            .put("very cheap", 0.9)
            .put("[not] cheap", -0.3)
            .put("acme phone", 0.4)
            .put("phone", 0.1)
            .build();
    Lexicon corrected = learned.with(TWO.pin("Cheap", -0.6));
    assertThat(corrected.entries())
        .map(Entry::term)
        .containsExactly("cheap", "[not] cheap", "phone", "very cheap");
    assertThat(Scorer.of(corrected).explain("An acme phone: very cheap, not cheap").matches())
        .map(Match::term)
        .containsExactly("phone", "cheap", "cheap");
    assertThat(corrected.corrections()).isEqualTo(TWO.pin("cheap", -0.6));
    assertThat(Scorer.of(corrected).score("very cheap").label()).isEqualTo(Label.NEGATIVE);
    assertThat(corrected.with(Corrections.none().pin("ACME", 1)).polarity("acme")).hasValue(1);
  }

  @Test
  void aPinIsNotCancelledByPhrasesOrByItsOwnWords() {
    Scorer scorer =
        Scorer.of(
            Lexicon.builder()
                .formula(Formula.fitted())
                .put(Entry.of("good", -0.2).withPinned(true))
                .put("very good", 0.9)
                .put(Entry.of("worst kept secret", 0.5).withPinned(true))
                .put("worst", -0.99)
                .put("the worst", -0.9)
                .put("not bad", -0.9)
                .put(Entry.of("[not] bad", 0.3).withPinned(true))
                .put("secret", -0.5)
                .build());
    assertThat(scorer.explain("very good. The worst kept secret, not bad").matches())
        .map(Match::term)
        .containsExactly("good", "worst kept secret", "[not] bad");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Cheap\t0.5\ncheap\t-0.5", "cheap\tremove\ncheap\t0.5", "a\t1\n#cheap\t0.5"})
  void anAmbiguousRowIsRefused(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("c.csv"), text);
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corrections.read(file))
        .withMessageContaining("c.csv, line 2");
  }

  @Test
  void surviveTheirFile() throws IOException {
    Corrections corrections = TWO.pin("=)", 1).pin("[not] bad", 0.25);
    corrections.write(folder.resolve("c.tsv"));
    assertThat(Corrections.read(folder.resolve("c.tsv"))).isEqualTo(corrections);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cheap\t-0.5\nacme\tremove\n",
        "# why\n\ncheap,-0.5\n# good,1\nacme,REMOVE",
        "word,score\ncheap,-0.5\nacme,remove",
        "\ufeffOur fixes;;\r\n;;\r\nNote;Term;Polarity\r\nsee ticket;cheap;-0,5\r\n;acme;remove\r\n"
      })
  void areReadAsPeopleSaveThem(String text) throws IOException {
    assertThat(Corrections.read(Files.writeString(folder.resolve("c.csv"), text))).isEqualTo(TWO);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"cheap\tlow\nacme\tremove\n", "cheap,-0,5\n", "cheap -0.5\n", "cheap\t-5\n"})
  void aMistakeIsNeverSkipped(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("c.csv"), text);
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corrections.read(file))
        .withMessageContaining("c.csv, line 1");
  }
}
