package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.layout.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Files in layouts that are not known are refused for what they are. The rows are model-written.
 */
class ForeignFilesTest {
  private static void assertRefused(String text, String... parts) {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> read(text))
        .withMessageContainingAll(parts);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s|ADJX\t%s\tfoo,bar",
        "%s|NN\t%s",
        "%s/JJ %s",
        "%s_ADJ,%s",
        "%s NN\t%s",
        "%s adj %s",
        "%s (adj.);%s",
        "%s-a\t%s",
        "%s.a.01\t%s",
        "%s#a#1\t%s",
        "%s%%3:00:00::\t%s",
        "ADJ\t%s\t%s",
        "a,%s,%s",
        "%s.PoS=Adj;POL:N0=%s",
        "%s 0.25 %s"
      })
  void tagsAreNotReadAsPhrases(String row) {
    for (String second : new String[] {"-0.4", "0.4"}) {
      String file = row.formatted("snug", "0.5") + "\n" + row.formatted("drab", second) + "\n";
      assertRefused(
          file + row.formatted("cosy", "0"), "line 1", "layout is unknown", "only the term");
    }
  }

  @Test
  void norAreTheyInAFolderOrUnderANamedLayout(@TempDir Path folder) throws IOException {
    Path list = Files.writeString(folder.resolve("Positive.txt"), "gut|ADJX\t0.37\tgute,guter\n");
    Files.writeString(folder.resolve("Negative.txt"), "mies|ADJX\t-0.4\tmiese\n");
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Lexicon.read(folder))
        .withMessageContaining("layout is unknown");
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Lexicon.read(list, Layout.TERM_LIST))
        .withMessageContaining("layout is unknown");
  }

  @Test
  void aTagInAColumnOfItsOwnIsTheRemedy() throws IOException {
    assertThat(read("gut\tADJX\t0.37\tgute,guter\nmies\tADJX\t-0.4\n"))
        .isEqualTo(Lexicon.of(Map.of("gut", 0.37, "mies", -0.4)));
  }

  @Test
  void aFewOddTermsDoNotCondemnAListAndThoseLeftOutAreCounted() throws IOException {
    Lexicon list =
        read("top notch\t1\ngrade A\t1\nhit/miss\t-0.2\nlet-down\t-1\n:-(\t-1\nbull****\t-1\n");
    assertThat(list.size()).isEqualTo(5);
    assertThat(list.provenance()).isEqualTo(Map.of("terms-left-out", "1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,0.9\nb,0.1", "a,0.9\nb,-0.1\nc,0.2\nd,0.3\ne,-0.5\nf,75"})
  void aScaleThatCouldBeReadTwoWaysMustBeVouchedFor(String list) throws IOException {
    assertRefused(list, "Layout.TERM_LIST");
    Lexicon named = Lexicon.read(new ByteArrayInputStream(list.getBytes(UTF_8)), Layout.TERM_LIST);
    assertThat(named.size()).isEqualTo(list.lines().count());
    assertThat(read("a,0.9\nb,0.6").polarity("b")).hasValue(0.6);
  }

  @Test
  void aPlainListKeepsItsNotes(@TempDir Path folder) throws IOException {
    String list = "word;score;note\n# From support\nLaggy;-0,7;ticket 12\nsnug;0,9\n";
    Path file = Files.writeString(folder.resolve("list.csv"), list);
    Lexicon.read(file).write(file);
    assertThat(Files.readString(file))
        .contains("\toriginal\tnote\n# From support\nlaggy\t-0.7\t-0.7\tticket 12\nsnug");
  }

  @Test
  void otherKindsOfFileAreNamed() {
    assertRefused("admir*\t3\nawful\t-4\nabus*\t-3\n", "wildcard");
    String review = "The soup was cold and nobody came to ask us about it";
    assertRefused("text,label\n" + (review + ",negative\n").repeat(2), "Corpus.read");
    assertRefused(("snug" + " 0.1 -0.2".repeat(200) + "\n").repeat(2), "WordVectors.read");
    assertRefused("{\n  \"snug\": 0.5,\n  \"drab\": -0.5\n}", "JSON");
    assertRefused("<?xml version='1.0'?>\n<word form='snug' polarity='0.5'/>", "XML");
    assertRefused(new String("snug\t1".getBytes(UTF_16LE), UTF_8), "UTF-16");
    assertRefused("PK\3\4\24\0", "a workbook");
    assertRefused("", "empty");
  }

  @Test
  void correctionsAreSentToTheirReader() throws IOException {
    String file = "term,polarity\ncheap,-0.5\nacme,remove\n";
    assertRefused(file, "line 3", "Corrections.read");
    assertThat(Corrections.read(new ByteArrayInputStream(file.getBytes(UTF_8))).removed())
        .containsExactly("acme");
  }

  @Test
  void aTableWithoutItsSettingsGetsThemBack() throws IOException {
    Lexicon lexicon = Lexicon.builder().put("snug", 0.5).put(Entry.cue("lid", -0.1, 0)).build();
    String table = LexiconText.of(lexicon).replaceAll("(?m)^#.*\n", "");
    assertRefused(table, "without its settings", "begin with #");
    assertThat(read(table + LexiconText.of(lexicon).replaceAll("(?m)^[^#\n].*\n", "")))
        .isEqualTo(lexicon);
  }
}
