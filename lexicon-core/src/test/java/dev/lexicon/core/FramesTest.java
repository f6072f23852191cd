package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.tools.LexiconExport;
import dev.lexicon.core.tools.LexiconMerge;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cues that are a word beside praise or a complaint. */
class FramesTest {
  private static final Lexicon LEXICON =
      Lexicon.builder()
          .put("good", 0.6)
          .put("slow", -0.5)
          .put(Entry.cue("Was [praise]", -0.1, 0))
          .put(Entry.cue("was [complaint]", -0.2, 0))
          .put(Entry.cue("[praise] enough", -0.1, 0))
          .put(Entry.cue("[complaint] at", 0.1, 0))
          .build();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "It was good|was [praise]=was",
        "It was really very good enough|was [praise]=was;[praise] enough=enough",
        "It was not good|was [complaint]=was",
        "It was far from slow|was [praise]=was",
        "Slow at first|[complaint] at=at",
        "It was. Good|",
        "It was the good one|",
        "If it was good|",
        "It was praise|"
      })
  void matchOnlyTheWordBesideTheOpinion(String text, String cues) {
    Explanation explanation = Scorer.of(LEXICON).explain(text);
    assertThat(explanation.matches())
        .filteredOn(match -> match.kind() == Entry.Kind.CUE)
        .map(match -> match.term() + "=" + text.substring(match.start(), match.end()))
        .containsExactly(cues == null ? new String[0] : cues.split(";", -1));
    double sum = explanation.matches().stream().mapToDouble(Match::contribution).sum();
    assertThat(Math.tanh(sum / 2)).isCloseTo(explanation.value(), within(1e-9));
  }

  @Test
  void followACorrectedSign() {
    Scorer scorer = Scorer.of(LEXICON.with(Corrections.none().pin("slow", 0.5)));
    assertThat(scorer.explain("It was slow").matches())
        .map(Match::term)
        .containsExactly("was [praise]", "slow");
  }

  @Test
  void giveWayToACorrectionOfTheirWord() {
    Scorer scorer = Scorer.of(LEXICON.with(Corrections.none().remove("enough")));
    assertThat(scorer.explain("Good enough").matches()).map(Match::term).containsExactly("good");
  }

  @Test
  void countInEveryPieceOfALongText() {
    Scorer scorer = Scorer.of(LEXICON);
    String gap = " Filler here.".repeat(200_000);
    assertThat(scorer.score("It was good." + gap + " Slow at first.").value())
        .isEqualTo(scorer.score("It was good. Slow at first.").value());
  }

  @Test
  void surviveAFile(@TempDir Path folder) throws IOException {
    LEXICON.write(folder.resolve("a.tsv"));
    assertThat(Lexicon.read(folder.resolve("a.tsv")).entries()).isEqualTo(LEXICON.entries());
  }

  @ParameterizedTest
  @CsvSource({"WAS  [Praise], was [praise]", "[COMPLAINT]at, [complaint] at"})
  void canBeRemovedHoweverTheyAreTyped(String typed, String key) throws IOException {
    Lexicon edited = LexiconText.read(LexiconText.of(LEXICON) + typed + "\tremove\n");
    assertThat(edited.corrections().removed()).containsExactly(key);
    assertThat(edited.size()).isEqualTo(LEXICON.size() - 1);
    assertThat(LexiconMerge.average(LEXICON, edited).entries()).isEqualTo(edited.entries());
  }

  @Test
  void cannotBePinned() {
    assertThatThrownBy(() -> Corrections.none().pin("was [praise]", -0.9))
        .hasMessageContaining("remove it, or pin its word");
    assertThatThrownBy(() -> Lexicon.builder().put("was [praise]", -0.9).build())
        .hasMessageContaining("cannot have a polarity");
    String pinned = LexiconText.of(LEXICON).replace("was [praise]\t", "was [praise]\t-0.9");
    assertThatThrownBy(() -> LexiconText.read(pinned))
        .hasMessageContainingAll("line ", "remove it, or pin its word");
  }

  @Test
  void areNeverExported() {
    Lexicon cues = Lexicon.builder().put(Entry.cue("was [praise]", -0.3, 0)).build();
    assertThat(LexiconExport.toAfinn(cues).size()).isZero();
  }
}
