package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LexiconDiffTest {
  private final Lexicon before = Lexicon.of(Map.of("good", 0.6, "cheap", -0.4, "slow", -0.5));
  private final Lexicon after = Lexicon.of(Map.of("good", 0.6, "cheap", 0.3, "laggy", -0.2));

  @Test
  void listsChangesLargestFirst() {
    LexiconDiff diff = LexiconDiff.between(before, after);

    assertThat(diff.terms()).extracting(TermChange::shift).containsExactly(0.7, 0.5, -0.2);
    assertThat(diff.added()).extracting(TermChange::term).containsExactly("laggy");
    assertThat(diff.dropped()).extracting(TermChange::term).containsExactly("slow");
    assertThat(diff.flipped()).extracting(TermChange::term).containsExactly("cheap");
    assertThat(diff)
        .hasToString(
            """
            opinions: 1 added, 1 dropped, 1 changed, of which 1 flipped
              cheap: -0.4 -> 0.3
              slow: -0.5 -> none
              laggy: none -> -0.2
            cues: 0 added, 0 dropped, 0 changed\
            """);
  }

  @Test
  void ignoresSupportAndProvenanceButNotCorrections() {
    Lexicon recounted =
        before.toBuilder()
            .put(Entry.of("good", 0.6).withSupport(3, 1))
            .provenance("a", "b")
            .build();
    LexiconDiff corrected =
        LexiconDiff.between(before, before.with(Corrections.none().pin("good", 0.6).remove("ok")));

    assertThat(LexiconDiff.between(before, recounted).isEmpty()).isTrue();
    assertThat(corrected.terms()).hasToString("[good: 0.6 -> 0.6 (pinned)]");
    assertThat(corrected.settings()).containsExactly("removed terms: +ok");
  }

  @Test
  void keepsCuesApartAndNeverShowsTheirWeights() {
    Lexicon earlier =
        before.toBuilder()
            .put(Entry.cue("laggy", 0.1, 0))
            .put(Entry.cue("manager", -0.11, 0))
            .build();
    Lexicon later =
        after.toBuilder().put(Entry.cue("slow", 0.1, 0)).put(Entry.cue("manager", 0.22, 0)).build();
    LexiconDiff diff = LexiconDiff.between(earlier, later);

    assertThat(diff.terms()).isEqualTo(LexiconDiff.between(before, after).terms());
    assertThat(diff.cues())
        .hasToString(
            "[manager: weight -0.11 -> weight 0.22, laggy: weight 0.1 -> none, slow: none -> weight 0.1]");
    assertThat(diff.toString())
        .endsWith("cues: 1 added, 1 dropped, 1 changed")
        .doesNotContain("manager");
  }

  @Test
  void aCuesSecondWeightIsADifference() {
    LexiconDiff diff =
        LexiconDiff.between(
            Lexicon.builder().put(Entry.cue("manager", -0.1, 0)).build(),
            Lexicon.builder().put(Entry.cue("manager", -0.1, 0.3)).build());

    assertThat(diff.cues()).hasSize(1);
    assertThat(diff.isEmpty()).isFalse();
  }

  @Test
  void listsEverySettingOfTheFormula() {
    Formula other = new Formula(Formula.Kind.FITTED, 1, -0.1, 0.3, -0.2, 50, 2, 3);

    assertThat(
            LexiconDiff.between(Lexicon.empty(), Lexicon.builder().formula(other).build())
                .settings())
        .hasSameSizeAs(Formula.class.getRecordComponents())
        .contains("damping: 0.0 -> 2.0");
  }

  @Test
  void underAnotherScaleOpinionsAreComparedByMeaningAndCuesByEffect() {
    Lexicon earlier = before.toBuilder().put(Entry.cue("manager", -0.2, 0)).build();
    Lexicon later =
        before.toBuilder()
            .formula(new Formula(Formula.Kind.LISTED, 10, -0.5, 0.05))
            .put(Entry.cue("manager", -0.1, 0))
            .build();
    LexiconDiff diff = LexiconDiff.between(earlier, later);

    assertThat(diff.terms()).isEmpty();
    assertThat(diff.cues()).isEmpty();
    assertThat(diff.settings()).containsExactly("scale: 5.0 -> 10.0");
  }

  @Test
  void printsOnlyTheStartOfALongList() {
    TextRules rules = TextRules.english().with(WordList.STOP_WORDS, List.of());
    LexiconDiff diff = LexiconDiff.between(before, before.toBuilder().rules(rules).build());

    assertThat(diff.settings()).singleElement().asString().contains("-yourself");
    assertThat(diff.toString()).endsWith(" and more").hasSizeLessThan(400);
  }

  @Test
  void matchesTermsAcrossSpellingRules() {
    TextRules rules = TextRules.english().with(WordList.SPELLINGS, List.of("grate=great"));
    LexiconDiff diff =
        LexiconDiff.between(
            Lexicon.of(Map.of("grate", 0.5)),
            Lexicon.builder().rules(rules).put("great", 0.5).build());

    assertThat(diff.terms()).isEmpty();
    assertThat(diff.settings()).singleElement().asString().startsWith("spellings: +grate=great");
    assertThat(diff.isEmpty()).isFalse();
  }

  @Test
  void findsTheTextsThatChangeLabel() {
    List<Review> reviews = Stream.of("good", "so cheap", "slow", "a lamp").map(Review::of).toList();
    try (Corpus corpus = Corpus.of(reviews)) {
      List<LabelChange> changes = LexiconDiff.between(before, after).labelChanges(corpus).toList();

      assertThat(changes).extracting(LabelChange::text).containsExactly("so cheap", "slow");
      assertThat(changes.get(1).after().label()).isEqualTo(Label.NO_EVIDENCE);
      assertThat(changes.get(0)).hasToString("NEGATIVE -> POSITIVE (8 characters)");
    }
  }

  @Test
  void scoresTextsOnlyAsTheyAreAskedFor() {
    Stream<String> endless = Stream.generate(() -> "cheap");

    assertThat(LexiconDiff.between(before, after).labelChanges(endless).limit(3)).hasSize(3);
  }
}
