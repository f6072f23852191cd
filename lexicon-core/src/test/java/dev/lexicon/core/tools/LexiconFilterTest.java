package dev.lexicon.core.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LexiconFilterTest {
  private final Lexicon lexicon =
      Lexicon.builder()
          .rules(TextRules.of(Locale.GERMAN))
          .formula(Formula.fitted().withNeutralBand(0.2))
          .provenance("by", "a test")
          .provenance("held-out", "no longer true")
          .put(Entry.of("gut", 0.5).withSupport(9, 1))
          .put(Entry.of("fein", 0.5).withSupport(2, 0))
          .put(Entry.of("mies", -0.8).withSupport(0, 3))
          .put(Entry.of("sehr gut", 0.1).withSupport(6, 0))
          .build()
          .with(Corrections.none().pin("billig", 0.01).remove("hotel"));

  @Test
  void keepsWhatPassesAndEverythingButTheEntries() {
    Lexicon kept = LexiconFilter.keep(lexicon, entry -> entry.support() >= 5);

    assertThat(kept.entries()).extracting(Entry::term).containsExactly("billig", "gut", "sehr gut");
    assertThat(kept.corrections()).isEqualTo(lexicon.corrections());
    assertThat(kept.rules()).isEqualTo(lexicon.rules());
    assertThat(kept.formula()).isEqualTo(lexicon.formula());
    assertThat(kept.provenance())
        .containsEntry("by", "a test")
        .doesNotContainKey("held-out")
        .containsEntry("filtered-from", lexicon.fingerprint());
  }

  @Test
  void strongestTakesOpinionsFirstAndOfThoseTheOnesInUse() {
    Lexicon mixed =
        Lexicon.builder()
            .put(Entry.cue("manager", -0.9, 0))
            .put(Entry.of("sublime", 1).withUnused(true))
            .put("okay", 0.2)
            .build();

    assertThat(LexiconFilter.strongest(mixed, 1).entries())
        .extracting(Entry::term)
        .containsExactly("okay");
    assertThat(LexiconFilter.strongest(mixed, 2).entries()).isEqualTo(mixed.opinions());
  }

  @Test
  void strongestCountsPinsAndBreaksTiesBySupport() {
    assertThat(LexiconFilter.strongest(lexicon, 3).entries())
        .extracting(Entry::term)
        .containsExactly("billig", "gut", "mies");
    assertThat(LexiconFilter.strongest(lexicon, 99).entries()).isEqualTo(lexicon.entries());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> LexiconFilter.strongest(lexicon, 0))
        .withMessageContaining("pinned");
  }
}
