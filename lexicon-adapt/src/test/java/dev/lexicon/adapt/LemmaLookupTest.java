package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.internal.words.Lemmas;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LemmaLookupTest {
  private static final String EVERYDAY =
      """
      be have do go become begin bend blow break bring build buy catch choose come deal die draw
      drink drive eat fall feed feel fight find fly forget freeze get give grow hang hear hide hold
      keep know lay lead leave lie lose make mean meet pay ride run see seek sell send shake shoot
      show sing sit sleep speak spend stand steal stick take teach tell think throw win write not
      say wake wear child foot tooth""";

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "returned,return",
        "hoping,hope",
        "hopping,hop",
        "worries,worry",
        "happiest,happy",
        "boxes,box",
        "knives,knife",
        "passes,pass",
        "shelves,shelf",
        "used,use",
        "bought,buy",
        "wasn't,not",
        "box's,box",
        "loved,loved",
        "his,",
        "zebras,"
      })
  void findsTheWordOrElseItsLemma(String word, String lemma) {
    Lemmas lemmas =
        Lemmas.of(
                dictionary(
                    "return hope hop worry happy box knife pass passe shelf shelve use us love loved hi"))
            .orElseThrow();
    assertThat(lemmas.entry(word).map(Entry::term).orElse(null)).isEqualTo(lemma);
  }

  private static Lexicon dictionary(String words) {
    Lexicon.Builder lexicon = Lexicon.builder();
    for (String term : (words + " " + EVERYDAY).split("\\s+", -1)) {
      lexicon.put(term, 0.3);
    }
    return lexicon.build();
  }

  @Test
  void aListOfOpinionsOrOfFormsIsTakenAsItIs() {
    assertThat(Lemmas.of(Lexicon.of(Map.of("numb", -1, "break", -1, "win", 1)))).isEmpty();
    assertThat(Lemmas.of(Lexicons.english())).isEmpty();
  }

  @Test
  void theFormsOfAPinnedLemmaAreStillLearned() {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      reviews.add(Review.rated("It is fine and it wins for w" + i, 5));
      reviews.add(Review.rated("It is fine and it jams for w" + i, 1));
    }
    Lexicon prior = dictionary("jam").with(Corrections.none().pin("jam", -0.9));
    try (Corpus corpus = Corpus.of(reviews)) {
      for (Lexicon learned :
          List.of(
              RangeTransform.builder().build().transform(prior, corpus),
              SedLex.builder().prior(prior).epochs(1).build().adapt(corpus))) {
        assertThat(learned.polarity("jams").orElseThrow()).isLessThan(-0.1);
        assertThat(learned.polarity("jam").orElseThrow()).isEqualTo(-0.9);
      }
    }
  }

  @Test
  void theFormsOfARemovedLemmaFindNoOtherLemma() {
    Lexicon prior = dictionary("rate rat").with(Corrections.none().remove("Rate"));
    Lemmas lemmas = Lemmas.of(prior).orElseThrow();
    assertThat(lemmas.entry("rated")).isEmpty();
    assertThat(lemmas.entry("rats").map(Entry::term)).contains("rat");
  }

  @Test
  void aFormIsLearnedByItselfButANameOrARemovedWordIsNot() {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      reviews.add(
          Review.rated(
              "It works, as it jams no more, said w" + i + " to James and the rednecks today.", 5));
      reviews.add(Review.rated("It worked once and then it jammed for w" + i, 1));
    }
    Lexicon prior = dictionary("work jam redneck").with(Corrections.none().remove("jams"));
    try (Corpus corpus = Corpus.of(reviews)) {
      Lexicon learned = SedLex.builder().prior(prior).epochs(20).build().adapt(corpus);
      assertThat(learned.entries())
          .extracting(Entry::term)
          .containsExactly("jammed", "said", "worked", "works");
      assertThat(learned.polarity("works").orElseThrow()).isPositive();
      assertThat(learned.polarity("worked").orElseThrow()).isNegative();
    }
  }
}
