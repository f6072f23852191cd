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
            1 added, 1 dropped, 1 changed, of which 1 flipped
              cheap: -0.4 -> 0.3
              slow: -0.5 -> none
              laggy: none -> -0.2\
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
  void comparesWeightsWhenTheScalesDiffer() {
    Formula formula = before.formula();
    Lexicon rescaled =
        Lexicon.builder()
            .formula(new Formula(formula.kind(), 2 * formula.scale(), formula.negation(), 0.3))
            .put("good", 0.3)
            .put("cheap", -0.2)
            .put("slow", -0.5)
            .build();
    LexiconDiff diff = LexiconDiff.between(before, rescaled);

    assertThat(diff.terms()).extracting(TermChange::shift).containsExactly(-0.25);
    assertThat(diff.settings()).hasSize(2).anyMatch(line -> line.startsWith("scale: "));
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
