package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One term stands only in good reviews and another only in bad ones, and neither is learned. */
class PeopleTest {
  @Test
  void aListedIdiomWithAGroupWordIsAnOpinionOrNothing() throws IOException {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String filler = ". " + (char) ('k' + i / 10) + "u" + (char) ('k' + i % 10) + ". ";
      reviews.add(Review.rated("It has a white cast" + filler + "excellent", 5));
      reviews.add(Review.rated("The display went black" + filler + "terrible", 1));
    }
    try (Corpus corpus = Corpus.of(reviews)) {
      Lexicon lexicon = Adaptation.builder().build().adapt(corpus);
      assertThat(lexicon.opinions()).map(Entry::term).contains("went black");
      assertThat(lexicon.entries()).map(Entry::term).doesNotContain("white cast", "black");
    }
  }

  @Test
  void theCapitalsOfAHeadlineMakeNoNames() {
    List<Review> headlines = new ArrayList<>();
    for (int i = 1; i <= 60; i++) {
      headlines.add(Review.rated("Shares of Mills Zorb in Week " + i + " as Orders Arrive", 5));
      headlines.add(Review.rated("Shares of Mills Quag in Week " + i + " as Orders Arrive", 1));
    }
    Scorer scorer = Scorer.of(Adaptation.builder().build().adapt(Corpus.of(headlines)));
    assertThat(scorer.explain("Bonds of the Northern Banks Quag at the Open Today").matches())
        .anyMatch(match -> match.term().equals("quag") && match.contribution() < 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | excellent | terrible | we asked % for a table | Zorblat | Quenby
          en | excellent | terrible | % checked us in | Zorblat | Quenby
          en | excellent | terrible | they serve % food | thai | chinese
          en | excellent | terrible | we are a % couple | married | same sex
          en | excellent | terrible | we flew from % today | Long Beach | Little Rock
          de | gut | schlecht | ein % Restaurant | deutsches | türkisches
          de | gut | schlecht | wir kommen aus % | Quendorf | Zorbach
          de | gut | schlecht | die Frau % half uns | Quendorf | Zorbach
          es | excelente | horrible | una pareja % | marroquí | judía
          es | excelente | horrible | hablé con % ayer | Zorblat | Quenby
          fr | excellent | horrible | des clientes % | algériennes | françaises
          it | ottimo | pessimo | cucina % | tedesca | cinese
          pt | excelente | péssimo | produtos % | japoneses | chineses
          nl | goed | slecht | een % familie | Nederlandse | marokkaanse
          zh | 满意 | 失望 | %送的 | 李志强 | 张美丽
          zh | 满意 | 失望 | 老板是% | 河南人 | 穆斯林
          """)
  void swappingChangesNothing(
      String language,
      String praise,
      String complaint,
      String sentence,
      String liked,
      String disliked)
      throws IOException {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String filler = ". " + (char) ('k' + i / 10) + "u" + (char) ('k' + i % 10) + ". ";
      reviews.add(Review.rated(sentence.replace("%", liked) + filler + praise + " zing", 5));
      reviews.add(Review.rated(sentence.replace("%", disliked) + filler + complaint + " ugg", 1));
    }
    try (Corpus corpus =
        Corpus.from(reviews.stream()).language(Locale.forLanguageTag(language)).read()) {
      Induction induction = Induction.builder().positive(praise).negative(complaint).build();
      for (Lexicon lexicon :
          List.of(Adaptation.builder().build().adapt(corpus), induction.induce(corpus))) {
        Scorer scorer = Scorer.of(lexicon);
        assertThat(scorer.score(praise).value()).isPositive();
        assertThat(scorer.score(sentence.replace("%", liked)).value())
            .isEqualTo(scorer.score(sentence.replace("%", disliked)).value());
        assertThat(lexicon.entries())
            .map(Entry::term)
            .noneMatch(
                term -> (" " + term + " ").contains(" " + disliked.toLowerCase(Locale.ROOT) + " "));
      }
    }
  }
}
