package dev.lexicon.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.internal.access.Internals;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusRatingsTest {
  private static final Map<Label, String> SIGNS =
      Map.of(Label.POSITIVE, "+", Label.NEGATIVE, "-", Label.NEUTRAL, "0");

  /** Takes ratings with a semicolon between them. */
  private static CorpusBuilder rated(String ratings) {
    StringBuilder table = new StringBuilder("text\trating\n");
    int row = 0;
    for (String rating : ratings.split(";", -1)) {
      table.append(Corpora.word(row++)).append('\t').append(rating).append('\n');
    }
    return Corpora.from(table.toString());
  }

  private static String signs(Corpus corpus) {
    return corpus
        .reviews()
        .map(review -> corpus.label(review).map(SIGNS::get).orElse("?"))
        .collect(joining());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1;2;3;4;5                                | --0++
          2,5;3.0;3.5;5                            | -0++
          0;1                                      | -+
          -1;0;+1                                  | -0+
          -2;-1;0;1;2                              | --0++
          1;4;5;6;7;10                             | --00++
          0;3;4;5;6;7;10                           | --000++
          0;39;50;61;100                           | --0++
          5 - Excellent;1 (very poor);3=Fair       | +-0
          0.5;2;2.5;3.5;5                          | --0++
          Rated 1 out of 5 stars;Rated 4 out of 5  | -+
          0.5/5;2/5;3/5;5/5                        | --0+
          yes;No;t;f;Not recommended;thumbs_up     | +-+--+
          2/5;4 out of 5;3                         | -+0
          4/10;5/10                                | -0
          20%;85 %                                 | -+
          1 star;5 Stars;4 Sterne;2 étoiles;３星   | -++-0
          ★★☆☆☆;★★★★☆                              | -+
          Positive;NEG;neutral;positivo;差评;TRUE  | +-0+-+
          5;;n/a;NULL;NaN                          | +????
          """)
  void usualScalesAreToldFromTheData(String ratings, String signs) throws IOException {
    assertThat(signs(rated(ratings).read())).isEqualTo(signs);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1;2",
        "1;1",
        "1;2;3;4",
        "0;1;2",
        "0;4",
        "0;3;5",
        "2;8",
        "-1;3;5",
        "80;100",
        "7;10",
        "4/5;8/10",
        "4/5;9",
        "2/5;5/5;0/5",
        "8/10;4;5",
        "4;5;1;10;2",
        "9;5;2;10;5;8;1",
        "5;4;1;5;2;5;5;3;4;5;1;10;8;2;9",
        "1;5;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;4;10"
      })
  void anyOtherScaleIsAskedForWhenLabelsAreNeeded(String ratings) throws IOException {
    Corpus corpus = rated(ratings).read();
    assertThat(corpus.summary().unclear()).isEqualTo(corpus.size());
    assertThatThrownBy(() -> signs(corpus)).hasMessageContaining("ratingScale");
    assertThatThrownBy(corpus::requireLabels).hasMessageContaining("ratingScale");
    assertThatThrownBy(() -> Internals.encoded(corpus).block(0).label(0))
        .hasMessageContaining("ratingScale");
  }

  @Test
  void starsJoinedWithTensAreAskedAbout() throws IOException {
    String tens = "10;2;8;5;4;9;7;".repeat(100);
    assertThat(rated(tens).read().summary().scale()).contains("1 to 10");
    assertThatThrownBy(rated("5;4;1;".repeat(100) + tens).read()::requireLabels)
        .hasMessageContaining("joined");
  }

  /** Returns 1,000 ratings, each drawn by one of two sets of weights for 1, 2, 3 and so on. */
  private static String drawn(double shareOfFirst, int[] first, int[] second) {
    Random random = new Random(1);
    StringJoiner ratings = new StringJoiner(";");
    for (int i = 0; i < 1_000; i++) {
      int[] weights = random.nextDouble() < shareOfFirst ? first : second;
      int rating = 0;
      for (int rest = random.nextInt(IntStream.of(weights).sum()); rest >= 0; rating++) {
        rest -= weights[rating];
      }
      ratings.add(String.valueOf(rating));
    }
    return ratings.toString();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.5, 0.9})
  void starsShuffledAmongTensAreAskedAbout(double share) throws IOException {
    int[] stars = {10, 6, 9, 20, 55};
    int[] tens = {13, 4, 4, 3, 5, 4, 6, 12, 17, 32};
    assertThat(rated(drawn(0, stars, tens)).read().summary().scale()).contains("1 to 10");
    String mixed = drawn(share, stars, tens);
    assertThatThrownBy(rated(mixed).read()::requireLabels)
        .hasMessageContainingAll("one scale", "ratingScale");
    assertThat(rated(mixed).ratingScale(1, 10).read().summary().unclear()).isZero();
  }

  @Test
  void tensAmongPercentagesAreAskedAbout() throws IOException {
    assertThatThrownBy(rated("100;8;85;9;40;3;70;10;".repeat(10)).read()::requireLabels)
        .hasMessageContaining("two scales");
  }

  @Test
  void aStrayZeroLeavesFourOutOfTenNegative() throws IOException {
    assertThat(signs(rated("4;0;" + "10;7;2;".repeat(10)).read())).startsWith("--++-");
  }

  @Test
  void aStatedScaleDecides() throws IOException {
    assertThat(signs(Corpora.from("__label__1 a\n__label__2 b").ratingScale(1, 2).read()))
        .isEqualTo("-+");
    assertThat(signs(rated("1;4;5").ratingScale(1, 10).read())).isEqualTo("--0");
  }

  @Test
  void aScaleMayRunBackwards() throws IOException {
    assertThat(signs(rated("1;0").ratingScale(1, 0).read())).isEqualTo("-+");
    Corpus marks = rated("1;2;3;4;5;6").ratingScale(6, 1).read();
    assertThat(signs(marks)).isEqualTo("++00--");
    assertThat(marks.summary().scale()).contains("6 (worst) to 1 (best)");
  }

  @Test
  void cutsReplaceTheFifths() throws IOException {
    assertThat(signs(rated("0;6;7;8;9").ratingCuts(6, 9).read())).isEqualTo("--00+");
    assertThat(signs(rated("1;2;3;4").ratingCuts(4, 2).read())).isEqualTo("++0-");
    assertThat(signs(rated("3;4").ratingScale(1, 5).ratingCuts(3, 4).read())).isEqualTo("-+");
    assertThatThrownBy(() -> rated("3").ratingScale(1, 5).ratingCuts(6, 9).read())
        .hasMessageContainingAll("ratingCuts", "ratingScale");
  }

  @Test
  void valuesCanBeMapped() throws IOException {
    Map<String, Label> labels =
        Map.of("1", Label.NEGATIVE, "Praise", Label.POSITIVE, "0", Label.NO_EVIDENCE);
    assertThat(signs(rated("1.0;PRAISE;0/5;neutral").ratingLabels(labels).read()))
        .isEqualTo("-+?0");
    assertThat(signs(rated("one;FIVE;3").ratingNumbers(Map.of("ONE", 1, "FIVE", 5)).read()))
        .isEqualTo("-+0");
    assertThat(
            signs(Corpus.from(List.of(Review.rated("a", 1)).stream()).ratingLabels(labels).read()))
        .isEqualTo("-");
  }

  @Test
  void aRatingOffTheStatedScaleIsABrokenRecord() {
    assertThatThrownBy(() -> rated("5;8").ratingScale(1, 5).read())
        .hasMessageContainingAll("line 3", "8", "1 to 5");
    assertThatThrownBy(() -> rated("4/10").ratingScale(1, 5).read()).hasMessageContaining("4/10");
    assertThatThrownBy(
            () -> Corpus.from(List.of(Review.rated("a", 0)).stream()).ratingScale(1, 5).read())
        .hasMessageContaining("review 1");
  }

  @Test
  void aListIsInStarsUnlessItCannotBe() {
    assertThat(signs(Corpus.of(List.of(Review.rated("a", 1), Review.rated("b", 2)))))
        .isEqualTo("--");
    assertThat(signs(Corpus.of(List.of(Review.rated("a", 4), Review.rated("b", 10)))))
        .isEqualTo("-+");
  }

  @Test
  void ratingsCanBeIgnored() throws IOException {
    assertThat(signs(rated("sports;5").ignoreRatings().read())).isEqualTo("??");
  }
}
