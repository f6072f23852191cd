package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.tools.LexiconExport.Omission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconExportTest {
  private final Lexicon lexicon =
      Lexicon.of(
          Map.of(
              "good",
              0.5,
              "bad",
              -0.5,
              "meh",
              -0.05,
              "top notch",
              1.0,
              "[not] bad",
              0.3,
              "never",
              -0.2,
              "👍",
              0.6,
              ":)",
              0.4));

  @TempDir Path folder;

  @Test
  void vaderGetsSingleWordsFromMinusFourToFour() throws IOException {
    LexiconExport export = LexiconExport.toVader(lexicon);

    assertThat(Files.readString(saved(export)))
        .isEqualTo(":)\t1.6\t0\t[]\nbad\t-2\t0\t[]\ngood\t2\t0\t[]\nmeh\t-0.2\t0\t[]");
    assertThat(export.omitted())
        .isEqualTo(
            Map.of(
                Omission.NEGATED_FORM, List.of("[not] bad"),
                Omission.PHRASE, List.of("top notch"),
                Omission.EMOJI, List.of("👍"),
                Omission.NEGATOR, List.of("never")));
    assertThat(Lexicon.read(saved(export)).entries())
        .hasSize(export.size())
        .isSubsetOf(lexicon.entries());
  }

  @Test
  void afinnGetsWholeNumbersRoundedAlikeOnBothSides() throws IOException {
    LexiconExport export = LexiconExport.toAfinn(lexicon);

    assertThat(Files.readString(saved(export)))
        .isEqualTo(":)\t2\nbad\t-3\ngood\t3\nnever\t-1\ntop notch\t5\n👍\t3\n");
    assertThat(export)
        .hasToString("AFINN: 6 entries; left out: 1 negated forms, 1 words that round to 0");
    assertThat(Lexicon.read(saved(export), Layout.AFINN).entries()).contains(Entry.of("bad", -0.6));
  }

  @Test
  void opinionsKeepTheirPolarityAndCuesAreLeftOut() throws IOException {
    Lexicon learned =
        Lexicon.builder()
            .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05, -0.8, 100, 6, 5))
            .put("nice", 0.4)
            .put("too", -0.6)
            .put("too good", -0.2)
            .put(Entry.cue("manager", -0.9, 0))
            .build();
    LexiconExport export = LexiconExport.toAfinn(learned);

    assertThat(Files.readString(saved(export))).isEqualTo("nice\t2\ntoo good\t-1\n");
    assertThat(export.omitted())
        .isEqualTo(Map.of(Omission.CUE, List.of("manager"), Omission.EXCESS_WORD, List.of("too")));
    assertThat(Files.readString(saved(LexiconExport.toVader(learned))))
        .isEqualTo("nice\t1.6\t0\t[]");
  }

  @Test
  void vadersOwnNegatorsAndBoostersAreLeftOut() {
    Lexicon.Builder words = Lexicon.builder();
    List.of("awfully", "despite", "nope", "notable", "shan't", "slight", "super", "very")
        .forEach(word -> words.put(word, 0.5));

    assertThat(LexiconExport.toVader(words.build()).omitted())
        .isEqualTo(
            Map.of(
                Omission.NEGATOR,
                List.of("despite", "nope", "shan't"),
                Omission.BOOSTER,
                List.of("awfully", "slight", "very")));
  }

  @Test
  void aFittedLexiconIsStretchedAndItsPhrasesIncludeTheirWords() throws IOException {
    Lexicon fitted =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put("good", 0.05)
            .put("pretty good", -0.02)
            .put("too good", -0.05)
            .put("bad", -0.04)
            .build();

    assertThat(Files.readString(saved(LexiconExport.toAfinn(fitted))))
        .isEqualTo("bad\t-4\ngood\t5\npretty good\t3\ntoo good\t0\n");
  }

  @Test
  void handEditsHoldInAnExport() throws IOException {
    Lexicon edited =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put(Entry.of("cute", -0.5).withPinned(true))
            .put("very cute", 0.9)
            .put("killer", -0.5)
            .put(Entry.of("killer app", 0.5).withPinned(true))
            .build();
    LexiconExport export = LexiconExport.toAfinn(edited);

    assertThat(Files.readString(saved(export))).isEqualTo("cute\t-3\nkiller\t-5\nkiller app\t3\n");
    assertThat(export.omitted()).isEqualTo(Map.of(Omission.CUE, List.of("very cute")));
  }

  @Test
  void anEmptyLexiconGivesAnEmptyFile() throws IOException {
    assertThat(saved(LexiconExport.toVader(Lexicon.empty()))).isEmptyFile();
  }

  private Path saved(LexiconExport export) throws IOException {
    Path file = folder.resolve("export.txt");
    export.write(file);
    return file;
  }
}
