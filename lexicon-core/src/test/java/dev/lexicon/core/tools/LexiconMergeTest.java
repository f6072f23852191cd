package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class LexiconMergeTest {
  private final Lexicon first = Lexicon.of(Map.of("good", 0.6, "cheap", -0.4));
  private final Lexicon second = Lexicon.of(Map.of("cheap", 0.2, "laggy", -0.7));

  @Test
  void decidesSharedTermsInThreeWays() {
    assertThat(LexiconMerge.preferFirst(first, second).entries())
        .containsExactly(Entry.of("cheap", -0.4), Entry.of("good", 0.6), Entry.of("laggy", -0.7));
    assertThat(LexiconMerge.preferSecond(first, second).polarity("cheap")).hasValue(0.2);
    assertThat(LexiconMerge.average(first, second).entries())
        .containsExactly(Entry.of("cheap", -0.1), Entry.of("good", 0.6), Entry.of("laggy", -0.7));
  }

  @Test
  void correctionsOfEitherBeatLearnedValues() {
    Lexicon left = first.with(Corrections.none().pin("cheap", -0.9).remove("laggy"));
    Lexicon right = second.with(Corrections.none().pin("good", 0.1));

    for (Lexicon merged :
        List.of(
            LexiconMerge.preferFirst(left, right),
            LexiconMerge.preferSecond(left, right),
            LexiconMerge.average(left, right))) {
      assertThat(merged.corrections())
          .isEqualTo(Corrections.none().pin("cheap", -0.9).pin("good", 0.1).remove("laggy"));
    }
  }

  @Test
  void thePreferredSideDecidesClashingCorrections() {
    Lexicon left = first.with(Corrections.none().remove("cheap").pin("good", 1));
    Lexicon right = second.with(Corrections.none().pin("cheap", 0.3).remove("good"));

    assertThat(LexiconMerge.preferFirst(left, right).corrections()).isEqualTo(left.corrections());
    assertThat(LexiconMerge.preferSecond(left, right).corrections()).isEqualTo(right.corrections());
  }

  @Property(tries = 50, seed = "1")
  void aCueScoresAsBeforeUnderAnotherFormula(
      @ForAll @DoubleRange(min = -0.9, max = 0.9) double polarity,
      @ForAll @DoubleRange(min = 1, max = 3) double scale,
      @ForAll Formula.Kind from,
      @ForAll Formula.Kind to) {
    Lexicon source =
        Lexicon.builder()
            .formula(new Formula(from, scale, -0.5, 0))
            .put(Entry.cue("odd", polarity, 0))
            .build();
    Lexicon target = Lexicon.builder().formula(new Formula(to, 5, -0.5, 0)).build();

    assertThat(Scorer.of(LexiconMerge.preferFirst(target, source)).score("odd").value())
        .isCloseTo(Scorer.of(source).score("odd").value(), within(1e-3));
  }

  @Test
  void anOpinionKeepsItsMeaningAndBeatsACueAndItsNegatedForm() {
    Lexicon fitted =
        Lexicon.builder()
            .formula(new Formula(Formula.Kind.FITTED, 2, -0.5, 0.3))
            .put("good", -0.1)
            .put("[not] good", 0.1)
            .put("manager", -0.1)
            .build();

    for (Lexicon merged :
        List.of(
            LexiconMerge.preferFirst(fitted, first),
            LexiconMerge.average(fitted, first),
            LexiconMerge.preferSecond(first, fitted))) {
      assertThat(merged.opinions()).isEqualTo(first.entries());
      assertThat(merged.cues()).extracting(Entry::term).containsExactly("manager");
    }
    assertThat(LexiconMerge.preferFirst(fitted, first).formula().neutralBand()).isEqualTo(0.3);
  }

  @Test
  void averagesBothWeightsOfACue() {
    Lexicon left = Lexicon.builder().put(Entry.cue("manager", -0.1, 0.2)).build();
    Lexicon right = Lexicon.builder().put(Entry.cue("manager", -0.3, 0.4)).build();

    assertThat(LexiconMerge.average(left, right).entries())
        .containsExactly(Entry.cue("manager", -0.2, 0.3));
  }

  @Property(seed = "1")
  void aFormatOneLexiconAndTheBuiltInOneScoreSensiblyEitherWayRound(
      @ForAll Formula.Kind kind, @ForAll boolean oldFirst) {
    Map<WordList, List<String>> none = new EnumMap<>(WordList.class);
    EnumSet.range(WordList.MODIFIERS, WordList.DISCLAIMERS)
        .forEach(list -> none.put(list, List.of()));
    Lexicon old =
        Lexicon.builder()
            .rules(TextRules.of(Locale.ENGLISH, none))
            .formula(new Formula(kind, 5, -0.5, 0.1))
            .put("qwop", -0.2)
            .build();
    Lexicon english = Lexicons.english();
    Lexicon merged =
        oldFirst ? LexiconMerge.preferFirst(old, english) : LexiconMerge.preferFirst(english, old);
    Scorer scorer = Scorer.of(merged);

    assertThat(merged.formula()).isEqualTo(english.formula());
    for (String text :
        List.of("I love it too", "Not very good", "Please send me the invoice for March")) {
      assertThat(scorer.score(text)).isEqualTo(Scorer.of(english).score(text));
    }
    assertThat(scorer.score("qwop").value()).isNegative();
  }

  @Test
  void theFirstOnesRecordedAccuracyIsNotPassedOn() {
    Lexicon judged = first.toBuilder().provenance("held-out", "of the first alone").build();

    assertThat(LexiconMerge.preferFirst(judged, second).provenance())
        .containsOnlyKeys("merged-with");
  }

  @Test
  void respellsTheSecondByTheFirstOnesRules() {
    TextRules rules = TextRules.english().with(WordList.SPELLINGS, List.of("grate=great"));
    Lexicon respelling = Lexicon.builder().rules(rules).put("great", 0.8).build();
    Lexicon merged = LexiconMerge.average(respelling, Lexicon.of(Map.of("grate", 0.4)));

    assertThat(merged.entries()).containsExactly(Entry.of("great", 0.6));
    assertThat(merged.rules()).isEqualTo(rules);
  }

  @Test
  void refusesTwoLanguages() {
    Lexicon german = Lexicon.builder().rules(TextRules.of(Locale.GERMAN)).put("gut", 1).build();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> LexiconMerge.average(first, german))
        .withMessageContaining("language en and the second for de");
  }
}
