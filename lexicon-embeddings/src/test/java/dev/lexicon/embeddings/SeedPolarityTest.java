package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SeedPolarityTest {
  private static final SeedPolarity PAIR =
      SeedPolarity.builder().positive("Excellent").negative("horrible").build();

  private static WordVectors vectors() throws IOException {
    return Samples.vectors(
        """
        excellent 1 0 0
        horrible 0 2 0
        great 0 0 5
        Tasty 0 1 0
        tasty 4 3 0
        top_notch 3 0 4
        sublime 1 -1 0
        muslim 0 1 0
        black_woman 0 1 0
        @joanna 0 1 0
        black_screen 0 1 0
        </s> 1 1 1
        jo@example.com 1 1 1
        """);
  }

  @Test
  void polarityIsTheDifferenceOfTwoCosines() throws IOException {
    Lexicon lexicon = PAIR.induce(vectors());
    assertThat(lexicon.polarity("tasty")).hasValueCloseTo(0.8 - 0.6, within(1e-3));
    assertThat(lexicon.polarity("top notch")).hasValueCloseTo(0.6, within(1e-3));
    assertThat(lexicon.polarity("horrible")).hasValue(-1);
    assertThat(lexicon.polarity("sublime")).hasValue(1);
    assertThat(lexicon.entries()).allMatch(entry -> entry.spread().isEmpty());
  }

  @Test
  void severalSeedsGiveTheMeanAndItsSpread() throws IOException {
    Lexicon lexicon =
        SeedPolarity.builder()
            .positive("excellent", "great")
            .negative("horrible")
            .build()
            .induce(vectors());
    Entry tasty = lexicon.entry("tasty").orElseThrow();
    assertThat(tasty.polarity()).isCloseTo(0.4 - 0.6, within(1e-3));
    // The four resamples of the cosines 0.8 and 0 have the means 0.8, 0.4, 0.4 and 0.
    assertThat(tasty.spread()).hasValueCloseTo(Math.sqrt(2 * 0.4 * 0.4 / 4), within(1e-3));
  }

  @Test
  void groupsOfPeopleMarkupAndAddressesGetNoEntry() throws IOException {
    assertThat(PAIR.induce(vectors()).entries())
        .extracting(Entry::term)
        .containsExactlyInAnyOrder(
            "excellent", "horrible", "great", "tasty", "top notch", "sublime");
    WordVectors noList =
        vectors().withRules(vectors().rules().with(WordList.GROUP_WORDS, List.of()));
    assertThat(PAIR.induce(noList).polarity("muslim")).isPresent();
  }

  @Test
  void defaultSeedsAreThoseOfTheLanguageThatHaveVectors() throws IOException {
    assertThat(SeedPolarity.builder().build().induce(vectors()).provenance())
        .containsEntry("positive-seeds", "excellent great")
        .containsEntry("negative-seeds", "horrible");
    assertThatThrownBy(() -> SeedPolarity.builder().build().induce(Samples.vectors("great 1\n")))
        .hasMessageContaining("negative(...)");
  }

  @Test
  void aMissingSeedIsNamedWithNearSpellings() {
    assertThatThrownBy(
            () -> SeedPolarity.builder().positive("great", "excelent").build().induce(vectors()))
        .hasMessage("The positive seed \"excelent\" has no vector. Near spellings: excellent.");
  }

  @Test
  void aSeedCannotBeOnBothSides() {
    assertThatThrownBy(
            () ->
                SeedPolarity.builder()
                    .positive("great")
                    .negative("GREAT")
                    .build()
                    .induce(vectors()))
        .hasMessageContaining("both a positive and a negative seed");
  }

  @Test
  void theCorpussRulesTravelIntoTheLexicon() throws IOException {
    List<Review> reviews =
        List.of(Review.of("Das Zimmer war groß und gut"), Review.of("Das Bad war schlecht"));
    try (Corpus corpus = Corpus.from(reviews.stream()).language(Locale.GERMAN).read()) {
      WordVectors vectors =
          SkipGram.builder().minCount(1).minReviews(1).sample(0).build().train(corpus);
      Lexicon lexicon = SeedPolarity.builder().build().induce(vectors);
      assertThat(lexicon.rules()).isEqualTo(corpus.rules());
      assertThat(lexicon.polarity("GROSS")).isPresent();
      assertThat(lexicon.provenance()).containsEntry("vectors.method", "skip-gram");
    }
  }
}
