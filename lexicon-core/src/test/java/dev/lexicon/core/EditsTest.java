package dev.lexicon.core;

import static dev.lexicon.core.LexiconText.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.core.tools.LexiconFilter;
import dev.lexicon.core.tools.LexiconMerge;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What people do to a file is kept, or else the save stops. A bar stands for a tab. */
class EditsTest {
  private static final Lexicon LEARNED =
      Lexicon.builder()
          .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5))
          .provenance("method", "adaptation")
          .put("good", 0.45)
          .put("rude", -0.7)
          .put(Entry.cue("manager", -0.03, 0))
          .build();
  private static final String FILE = barred(LEARNED);
  private static final String NOTED =
      ("Our lexicon\n" + FILE)
          .replace("|original\n", "|original|Why|checked\n")
          .replace("||-0.7\n", "||-0.7|\"see \"\"rude\"\", 2nd\nline\"\n")
          .replace("|-0.03\n", "|-0.03|ask Ann\n")
          .replace("rude|", "# Complaints, by the way\nrude|")
          .replace("#scale|10", "#scale|10|leave it");

  private Path file;

  @BeforeEach
  void nameTheFile(@TempDir Path folder) {
    file = folder.resolve("shop.tsv");
  }

  private static String barred(Lexicon lexicon) {
    return LexiconText.of(lexicon).replace('\t', '|');
  }

  private void save(String barred) throws IOException {
    Files.writeString(file, barred.replace('|', '\t'));
  }

  private String saved() throws IOException {
    return Files.readString(file).replace('\t', '|');
  }

  private void assertStops(Lexicon lexicon, String... parts) throws IOException {
    byte[] before = Files.readAllBytes(file);
    assertThatExceptionOfType(FileAlreadyExistsException.class)
        .isThrownBy(() -> lexicon.write(file))
        .withMessageContainingAll(parts)
        .withMessageContaining("overwrite(file)");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void anUneditedFileIsReplacedWhateverItsSettings() throws IOException {
    LEARNED.toBuilder()
        .rules(TextRules.english().with(WordList.NEGATORS, List.of("nope")))
        .build()
        .write(file);
    Lexicon.of(Map.of("fine", 0.3)).write(file);
    LEARNED.write(file);
    assertThat(saved()).isEqualTo(FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "good|0.45,    good|0.9,               1 correction (good),  good|0.9",
    "good|0.45,    good|remove,            1 correction (good),  good|remove",
    "#end,         'laggy|-0.6\n#end',     1 correction (laggy), laggy|-0.6",
    "rude|,        '# Ask Ann\nrude|',     1 comment,            '# Ask Ann\nrude|'",
    "|original,    |original|why,          1 own column (why),   |original|why",
    "||0.45,       ||0.45|sure,            1 note (good),        ||0.45|sure",
    "#damping|6,   #damping|2,             setting (#damping),   #damping|2",
    "#turns|,      '#turns|aa ',           setting (#turns),     '#turns|aa '",
    "#end,         '#positive-seeds|ace\n#end', (#positive-seeds), #positive-seeds|ace"
  })
  void anEditStopsASaveAndEachHintWorks(String before, String after, String named, String kept)
      throws IOException {
    save(FILE.replace(before, after));
    assertStops(LEARNED, named, "prior(Lexicon.read(file))", "withEditsOf(Lexicon.read(file))");

    LEARNED.withEditsOf(Lexicon.read(file)).write(file);
    assertThat(saved()).contains(kept);
    assertStops(LEARNED, named); // It is still known for an edit.

    LEARNED.overwrite(file);
    assertThat(saved()).isEqualTo(FILE);
  }

  @Test
  void aProgramsPinDoesNotUndoAnEditOfIt() throws IOException {
    Lexicon pinned = LEARNED.with(Corrections.none().pin("good", 0.2));
    pinned.write(file);
    pinned.write(file);
    save(saved().replace("good|0.2", "good|0.9"));
    assertStops(pinned, "(good). To keep them, write lexicon.withEditsOf");
    pinned.withEditsOf(Lexicon.read(file)).write(file);
    assertThat(saved()).contains("good|0.9");
    assertStops(pinned, "(good)"); // It is still known for an edit.
  }

  @Test
  void whatWasReadCanBeOverruledAndSaved() throws IOException {
    save(FILE.replace("good|0.45", "good|0.9").replace("band|0.05", "band|0.2"));
    Lexicon read = Lexicon.read(file);
    Lexicon changed = read.toBuilder().formula(read.formula().withNeutralBand(0.1)).build();
    changed.with(Corrections.none().remove("good")).write(file);
    assertThat(saved()).contains("good|remove", "band|0.1\n");
  }

  @Test
  void aProgramMayChangeItsOwnCorrectionButNotDropIt() throws IOException {
    LEARNED.with(Corrections.none().pin("good", 0.2)).write(file);
    LEARNED.with(Corrections.none().pin("good", 0.3)).write(file);
    LEARNED.with(Corrections.none().remove("good")).write(file);
    assertThat(saved()).contains("good|remove");
    assertStops(LEARNED, "1 correction (good)");
  }

  @ParameterizedTest
  @CsvSource({"'\nrude.*', ''", "'\nrude', '\nrudest'", "'\nrude.*', '\nlaggy|-0.6'"})
  void aRowThatIsGoneDoesNotComeBackUnasked(String before, String after) throws IOException {
    String edited = FILE.replaceAll(before, after);
    save(edited);
    assertStops(
        LEARNED.withEditsOf(Lexicon.read(file)), "1 deleted or renamed row", "1 new term (rude)");
    Lexicon.read(file).write(file);

    save(edited.replace("#end", "rude|remove\n#end"));
    LEARNED.withEditsOf(Lexicon.read(file)).write(file);
    assertThat(saved()).contains("rude|remove");

    save(edited);
    Lexicon without = LEARNED.with(Corrections.none().remove("rude").pin("new", 0.1));
    without.withEditsOf(Lexicon.read(file)).write(file);
    assertThat(saved()).contains("rude|remove");
  }

  @ParameterizedTest
  @CsvSource({
    "'(?m)^([a-z].*)\\|.*$', $1,                  'without the column \"original\"'",
    "'#original.*',           '',                  without the row #original",
    "'\nrude(.*)',            '\nrude$1\nruder$1', an added row that is no pin",
    "0.1234,                  0.5678,              a changed subjectivity"
  })
  void editsThatNoLearnerCouldKeepAreNamedToo(String before, String after, String named)
      throws IOException {
    Lexicon learned = LEARNED.toBuilder().put(Entry.cue("menu", 0.01, 0.1234)).build();
    save(barred(learned).replace("0.1234", "0.12"));
    learned.write(file);
    save(saved().replaceAll(before, after));
    assertStops(learned, named, "). To discard them");
  }

  @Test
  void aTermThatACharsetLostIsNamed() throws IOException {
    save(FILE.replace("good|", "??|"));
    assertStops(LEARNED, "line 13", "save as UTF-8");
  }

  @Test
  void aFileWithAMistakeIsNotReplaced() throws IOException {
    save(FILE.replace("good|0.45", "good|9"));
    assertStops(LEARNED, "cannot be read", "line 13");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"text,stars\nJo Bloggs was rude,1\n", "good|0.3\n", "# Mine\ngood|0.45\n", "[{}]"})
  void anotherKindOfFileIsNotReplaced(String content) throws IOException {
    save(content);
    assertStops(LEARNED, "something other than", "another name");
    LEARNED.overwrite(file);
    assertThat(saved()).isEqualTo(FILE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "placeholder\n", "Good|0.45\nrude|-0.7\n"})
  void aFileWithNothingToLoseIsReplaced(String content) throws IOException {
    save(content);
    LEARNED.write(file);
    assertThat(saved()).isEqualTo(FILE);
  }

  @Test
  void theFirstReleasesFilesShowTheirEditsToo() throws IOException {
    for (String name : List.of("list.tsv", "english.tsv", "german.tsv")) {
      save(stored(name));
      Lexicon.empty().with(Lexicon.read(file).corrections()).write(file);
    }
    save(stored("english.tsv").replace(" barely ", " ").replace("band\t0.1", "band\t0.2"));
    assertStops(LEARNED, "2 changed settings (#negators, #neutral-band)");
    save(stored("edited.csv"));
    assertStops(LEARNED, "8 corrections", "1 own column");
  }

  @Test
  void whatTheFirstReleasesProgramsSetIsNoEdit() throws IOException {
    save(stored("list.tsv").replace("#scale\t5", "#made|settings|seed 1\n#scale|21.9182"));
    LEARNED.withEditsOf(Lexicon.read(file)).write(file);
    assertThat(saved()).contains("#scale|10\n");

    save(stored("list.tsv").replaceFirst("#negators.*", "#negators|nope"));
    LEARNED.toBuilder()
        .rules(TextRules.english().with(WordList.NEGATORS, List.of("nope")))
        .build()
        .with(Lexicon.read(file).corrections())
        .write(file);
    assertThat(saved()).contains("#negators|nope\n");
  }

  private static String stored(String name) throws IOException {
    try (InputStream in = EditsTest.class.getResourceAsStream("saved-by-0.1/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void notesFollowTheirRowsThroughEveryChange() throws IOException {
    Lexicon noted = read(NOTED.replace('|', '\t'));
    assertThat(noted).isEqualTo(LEARNED);
    Lexicon other = Lexicon.of(Map.of("fine", 0.3));
    for (Lexicon changed :
        List.of(
            noted,
            noted.with(Corrections.none().pin("rude", -1).remove("manager")),
            LexiconFilter.strongest(noted, 1),
            LexiconMerge.average(other, noted),
            other.withEditsOf(noted))) {
      assertThat(barred(changed))
          .startsWith("# Our lexicon\n#lexicon")
          .contains("\n# leave it\n#scale|", "|original|Why|checked\n")
          .containsPattern("\n# Complaints, by the way\nrude.*\\|\"see \"\"rude\"\", 2nd\nline\"\n")
          .containsPattern("\nmanager.*\\|ask Ann\n");
      assertThat(barred(read(LexiconText.of(changed)))).isEqualTo(barred(changed));
    }
  }

  @Test
  void aTermThatHasGoneKeepsItsNoteButNoPolarity() throws IOException {
    Lexicon opinions = LexiconFilter.keep(read(NOTED.replace('|', '\t')), Entry::isOpinion);
    assertThat(barred(opinions)).contains("\nmanager||note||ask Ann\n");
    assertThat(read(LexiconText.of(opinions)).entry("manager")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aColumnCanBeInsertedAnywhereInASpreadsheet(int place) throws IOException {
    String inserted =
        FILE.lines()
            .map(
                row -> {
                  String own =
                      row.startsWith("term|") ? "kind 2" : row.startsWith("rude") ? "x" : "";
                  return (row + "||")
                      .replaceFirst("^((?:[^|]*\\|){" + place + "})", "$1" + own + "|");
                })
            .collect(joining("\n"));
    Lexicon back = read(inserted.replace('|', '\t'));
    assertThat(back).isEqualTo(LEARNED);
    assertThat(barred(back)).contains("|original|kind 2\n", "||-0.7|x\n");
  }

  @Test
  void anOwnColumnMayHaveANameOfOurs() throws IOException {
    String own =
        barred(Lexicon.of(Map.of("good", 0.5)))
            .replace("|original\n", "|original|kind|use\n")
            .replace("|0.5|0.5\n", "|0.5|0.5|adjective|often\n");
    String once = LexiconText.of(read(own.replace('|', '\t')));
    assertThat(once).contains("\tadjective\toften\n");
    assertThat(LexiconText.of(read(once))).isEqualTo(once);
  }

  @Test
  void aCorrectionsFileIsGuardedAndKeepsItsNotes() throws IOException {
    save("# From support\nterm,polarity,why\nCheap,-0.5,flimsy\n# A brand\nacme,remove\n");
    Corrections more = Corrections.none().pin("laggy", -0.7);
    assertThatExceptionOfType(FileAlreadyExistsException.class)
        .isThrownBy(() -> more.write(file))
        .withMessageContainingAll("(acme, cheap)", "2 comments", ".and(Corrections.read(file))");

    more.and(Corrections.read(file)).write(file);
    Corrections.read(file).pin("cheap", -0.6).write(file);
    assertThat(saved())
        .isEqualTo(
            "# From support\nterm|polarity|why\ncheap|-0.6|flimsy\nlaggy|-0.7\n# A brand\nacme|remove\n");

    more.overwrite(file);
    more.write(file);
    assertThat(Corrections.read(file)).isEqualTo(more);
    LEARNED.overwrite(file);
    assertThatExceptionOfType(FileAlreadyExistsException.class).isThrownBy(() -> more.write(file));
  }
}
