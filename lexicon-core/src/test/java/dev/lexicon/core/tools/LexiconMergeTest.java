package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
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
  void aWordScoresAsBeforeUnderAnotherFormula(
      @ForAll @DoubleRange(min = -0.9, max = 0.9) double polarity,
      @ForAll @DoubleRange(min = 1, max = 3) double scale,
      @ForAll Formula.Kind from,
      @ForAll Formula.Kind to) {
    Lexicon source =
        Lexicon.builder().formula(new Formula(from, scale, -0.5, 0)).put("odd", polarity).build();
    Lexicon target = Lexicon.builder().formula(new Formula(to, 5, -0.5, 0)).build();

    assertThat(Scorer.of(LexiconMerge.preferFirst(target, source)).score("odd").value())
        .isCloseTo(Scorer.of(source).score("odd").value(), within(1e-3));
  }

  @Test
  void aListedPhraseStillOverridesItsWordsInAFittedLexicon() {
    Lexicon fitted = Lexicon.builder().formula(Formula.fitted()).put("killer", -0.6).build();
    Lexicon merged = LexiconMerge.preferFirst(fitted, Lexicon.of(Map.of("killer app", 0.3)));

    assertThat(weight(merged, "killer") + weight(merged, "killer app"))
        .isCloseTo(Formula.listed().weight(0.3), within(1e-3));
    assertThat(Scorer.of(merged).score("a killer app").value()).isPositive();
  }

  @Test
  void aFittedPhraseTakesItsWordsAlongIntoAList() {
    Lexicon fitted =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put("good", 0.5)
            .put("pretty good", -0.1)
            .put("[not] pretty good", 0.05)
            .build();
    Lexicon merged = LexiconMerge.preferFirst(Lexicon.empty(), fitted);

    assertThat(weight(merged, "pretty good"))
        .isCloseTo(weight(fitted, "good") + weight(fitted, "pretty good"), within(1e-3));
    assertThat(weight(merged, "[not] pretty good"))
        .isCloseTo(
            fitted.formula().negation() * weight(fitted, "good")
                + weight(fitted, "[not] pretty good"),
            within(1e-3));
  }

  @Test
  void aPhraseThatAHandEditOverrulesDoesNotComeBackInAList() {
    Lexicon edited =
        Lexicon.builder()
            .formula(Formula.fitted())
            .put(Entry.of("cute", -0.5).withPinned(true))
            .put("very cute", 0.9)
            .build();

    assertThat(LexiconMerge.preferFirst(first, edited).polarity("very cute")).isEmpty();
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

  private static double weight(Lexicon lexicon, String term) {
    return lexicon.formula().weight(lexicon.polarity(term).orElseThrow());
  }
}
