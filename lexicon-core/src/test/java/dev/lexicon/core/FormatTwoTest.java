package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.io.FileFormatException;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The file of a lexicon that has both opinions and cues. */
class FormatTwoTest {
  private static final Lexicon SAMPLE =
      Lexicon.builder()
          .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5))
          .put(Entry.cue("manager", -0.03, 0.2).withSupport(4, 9))
          .put(Entry.cue("will be", 0.02, 0).withUnused(true))
          .put(Entry.of("abject", -0.8).withSupport(1, 2).withUnused(true))
          .put(Entry.of("rude", -0.7).withSupport(3, 40))
          .put(Entry.of("zesty", 0.5).withPinned(true))
          .put("#1", 0.6)
          .remove("pizza")
          .build();
  private static final String FILE = LexiconText.of(SAMPLE);

  /** Edits the file, with a bar for each tab. */
  private static Lexicon edited(String before, String after) throws IOException {
    assertThat(FILE).contains(before.replace('|', '\t'));
    return read(FILE.replace(before.replace('|', '\t'), after.replace('|', '\t')));
  }

  @Test
  void opinionsInUseComeFirstAndCuesLast() throws IOException {
    // A reader that takes "#" for a comment, as pandas can, must be left with the whole table.
    assertThat(FILE.replace('\t', '|').lines().filter(row -> row.matches("[^#].*")))
        .containsExactly(
            "term|polarity|kind|positive|negative|use|weight|subjectivity|original",
            "\"\\#1\"|0.6|opinion|0|0||||0.6",
            "rude|-0.7|opinion|3|40||||-0.7",
            "zesty|0.5|opinion|0|0||||",
            "abject|-0.8|opinion|1|2|unused|||-0.8",
            "pizza|remove",
            "manager||cue|4|9||-0.03|0.2|-0.03",
            "will be||cue|0|0|unused|0.02|0|0.02");
    assertThat(read(FILE)).isEqualTo(SAMPLE);
  }

  @Test
  void aSortedCopyWithDecimalCommasIsTheSameLexicon() throws IOException {
    String sorted =
        FILE.lines()
            .sorted(Comparator.reverseOrder())
            .map(row -> row.replaceAll("(\t-?\\d+)\\.(?=\\d)", "$1,").replace('\t', ';'))
            .collect(joining("\r\n"));
    assertThat(read(sorted)).isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @CsvSource({
    "rude|-0.7|,        rude|-0.2|,        rude,    -0.2",
    "abject|-0.8|,      abject|0|,         abject,  0",
    "manager||,         manager|-0.4|,     manager, -0.4",
    "manager||,         manager|-0.03|,    manager, -0.03",
    "manager||cue,      manager|0.4|opinion, manager, 0.4",
    "#end,              'Manager|0.3\n#end', manager, 0.3"
  })
  void aChangedNumberIsAPinnedOpinion(String before, String after, String term, double polarity)
      throws IOException {
    assertThat(edited(before, after).fingerprint())
        .isEqualTo(SAMPLE.with(Corrections.none().pin(term, polarity)).fingerprint());
    assertThat(edited(before, after).corrections())
        .isEqualTo(SAMPLE.corrections().and(Corrections.none().pin(term, polarity)));
  }

  @Test
  void aCueCanBeRemoved() throws IOException {
    assertThat(edited("manager||", "manager|Remove|"))
        .isEqualTo(SAMPLE.with(Corrections.none().remove("manager")));
  }

  @ParameterizedTest
  @CsvSource({
    "rude|-0.7|opinion, rude|-0.7|cue,    line 13, move its number",
    "manager||cue,      manager||opinion, line 17, expected a polarity",
    "|-0.03|0.2|,       |-3|0.2|,         line 17, expected a weight",
    "|-0.03|0.2|,       |-0.03|high|,     line 17, expected a subjectivity",
    "|-0.03|0.2|,       |0|0.2|,          line 17, as its polarity",
    "#damping|6,        #damping|-6,      line 8,  -6",
    "#lexicon|2,        #lexicon|0,       line 1,  expected a version",
    "#language|en,      #language|en_US,  line 21, such as en",
    "#spellings|,       '#spellings|teh ', line 29, dont=don't",
    "#spellings|,       '#spellings|gr8=great ', line 29, from a to z",
    "#relief|5,         #relief|much,     line 9,  #relief",
    "#turns|,       '#turns|a_b_c_d_e ', turns takes, a b c d e"
  })
  void aMistakeIsNamed(String before, String after, String where, String cause) {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> edited(before, after))
        .withMessageContainingAll(where, cause);
  }

  @Test
  void aMissingOptionalRowTurnsItsRuleOff() throws IOException {
    Lexicon bare =
        read(FILE.replaceAll("#(negated-praise|cue-length|damping|relief|turns)\t.*\n", ""));
    assertThat(bare)
        .isEqualTo(
            SAMPLE.toBuilder()
                .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05))
                .rules(SAMPLE.rules().with(WordList.TURNS, List.of()))
                .build());
  }

  @Test
  void whateverChangesAScoreChangesTheFingerprint() throws IOException {
    Stream<Lexicon> lexicons =
        Stream.of(
            SAMPLE,
            edited("#negated-praise|-0.8", "#negated-praise|-0.7"),
            edited("#cue-length|100", "#cue-length|90"),
            edited("#damping|6", "#damping|5"),
            edited("#relief|5", "#relief|4"),
            edited("#turns|", "#turns|today "),
            edited("#sign-offs|", "#sign-offs|ciao "),
            edited("|-0.03|0.2|", "|-0.03|0.3|"),
            SAMPLE.toBuilder().put("will be", 0.02).build(),
            SAMPLE.with(Corrections.none().remove("be")),
            SAMPLE.with(Corrections.none().pin("rude", -0.7)));
    assertThat(lexicons.map(Lexicon::fingerprint)).doesNotHaveDuplicates();
  }
}
