package dev.lexicon.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.tools.NeutralBand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private static final Lexicon SMALL = Lexicon.of(Map.of("good", 0.8, "cheap", -0.2, "slow", 0));
  private static final Lexicon LARGE = Lexicon.of(Map.of("good", 1, "cheap", 1, "slow", -1));
  private static final WordEvaluator WORDS =
      WordEvaluator.of(
          Map.of(
              "Good", Label.POSITIVE,
              "cheap", Label.POSITIVE,
              "slow", Label.NEGATIVE,
              "drab", Label.NEGATIVE,
              "table", Label.NEUTRAL));
  private static final Corpus REVIEWS =
      Corpus.of(
          List.of(
              Review.rated("Good soup", 5),
              Review.rated("It came", 4),
              Review.rated("A table", 3),
              Review.rated("Slow service", 2),
              Review.rated("Not good", 1),
              Review.of("Slow, and no stars")));

  @Test
  void wordAccuracyIsOverCoveredWords() {
    Evaluation evaluation = WORDS.evaluate(SMALL);
    assertThat(evaluation).hasToString("accuracy 0.500, coverage 0.500 on 4 items");
    assertThat(evaluation.value(Metric.POSITIVE_COVERAGE)).isEqualTo(1);
    assertThat(evaluation.value(Metric.NEGATIVE_COVERAGE)).isZero();
    assertThat(evaluation.value(Metric.NEGATIVE_RECALL)).isNaN();
    assertThat(evaluation.count(Label.NEGATIVE, Label.NO_EVIDENCE)).isEqualTo(2);
    assertThat(WORDS.without(List.of("Cheap")).evaluate(SMALL).accuracy()).isEqualTo(1);
  }

  @Test
  void reviewsAreJudgedInTwoOrThreeClasses() {
    Evaluation two = ReviewEvaluator.of(REVIEWS).evaluate(SMALL);
    assertThat(two.size()).isEqualTo(4);
    assertThat(two.accuracy()).isEqualTo(0.75);
    assertThat(two.value(Metric.AUC)).isEqualTo(3.5 / 4);
    Evaluation three = ReviewEvaluator.withNeutral(REVIEWS).evaluate(LARGE);
    assertThat(three.accuracy()).isEqualTo(0.8);
    assertThat(three.count(Label.POSITIVE, Label.NEUTRAL)).isEqualTo(1);
    assertThatIllegalStateException()
        .isThrownBy(() -> ReviewEvaluator.of(Corpus.of(List.of(Review.of("No stars")))));
  }

  @Test
  void theJobsSeedIsThatOfTheResampling() {
    try (Corpus many = many()) {
      Comparison.Builder comparison =
          Comparison.builder().lexicon("small", SMALL).test("reviews", ReviewEvaluator.of(many));
      String byDefault = comparison.intervals().build().run().toCsv();
      String seeded = comparison.seed(7).build().run().toCsv();
      String stated =
          comparison.seed(1).intervals(new Resampling(2_000, 0.95, 7)).build().run().toCsv();
      assertThat(seeded).isNotEqualTo(byDefault).isEqualTo(stated);
    }
  }

  @Test
  void aReviewTestCanBeNarrowed() {
    try (Corpus learnedFrom = Corpus.of(List.of(Review.of("SLOW service!")));
        Corpus many = many()) {
      ReviewEvaluator unseen = ReviewEvaluator.of(REVIEWS).without(learnedFrom);
      assertThat(unseen.size()).isEqualTo(3);
      assertThat(unseen.sample(3).evaluate(SMALL).accuracy()).isEqualTo(1);
      ReviewEvaluator sample = ReviewEvaluator.withNeutral(many).sample(300);
      assertThat((long) sample.evaluate(SMALL).size())
          .isEqualTo(sample.size())
          .isBetween(250L, 350L);
    }
  }

  @Test
  void theMacroF1OfThreeClassesIsThatOfTheNeutralBand() {
    try (Corpus many = many()) {
      NeutralBand band = NeutralBand.calibrate(SMALL, many);
      ReviewEvaluator test = ReviewEvaluator.withNeutral(many);
      assertThat(test.evaluate(SMALL).value(Metric.MACRO_F1)).isEqualTo(band.macroF1Before());
      assertThat(test.evaluate(band.lexicon()).value(Metric.MACRO_F1))
          .isEqualTo(band.macroF1())
          .isGreaterThan(band.macroF1Before());
    }
  }

  @Test
  void aComparisonPrintsAsTextAndMarkdown() {
    Results results = comparison("a|<b>").build().run();
    assertThat(results.toText())
        .isEqualTo(
            """
            lexicon  words: accuracy  words: coverage  reviews: AUC
            -------  ---------------  ---------------  ------------
            a|<b>    0.500            0.500            0.875
            large    1.000            0.750            1.000
            """);
    assertThat(results.toMarkdown()).contains("| a\\|\\<b\\> | 0.500 ", "| --------");
    assertThat(results.evaluation("large", "reviews").accuracy()).isEqualTo(1);
  }

  @Test
  void csvHoldsIntervalsAndPairedTestsWhateverTheThreads(@TempDir Path folder) throws IOException {
    Comparison.Builder builder = comparison("small").intervals().baseline("small");
    Path file = folder.resolve("results.csv");
    builder.threads(4).build().run().writeCsv(file);
    assertThat(Files.readString(file))
        .isEqualTo("\uFEFF" + builder.threads(1).build().run().toCsv())
        .contains("\"small\",\"words\",coverage,4,0.500000,0.000000,1.000000,,,,\r\n")
        .contains("\"large\",\"reviews\",AUC,4,1.000000,1.000000,1.000000,0.125000,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "=1+1 | \"'=1+1\"",
        "@home | \"'@home\"",
        "` -x` | \"' -x\"",
        "a;=1 | \"a;'=1\"",
        "3/4 | \"'3/4\"",
        "a \"b\", c | \"a \"\"b\"\", c\""
      })
  void namesStayTextInASpreadsheet(String name, String cell) {
    assertThat(comparison(name).build().run().toCsv()).contains("\n" + cell + ",");
  }

  @Test
  void mistakesInTheSetUpAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> comparison("large"))
        .withMessageContaining("already a lexicon \"large\"");
    assertThatIllegalStateException()
        .isThrownBy(() -> comparison("small").baseline("tiny").build())
        .withMessageContaining("[small, large]");
    assertThatIllegalStateException().isThrownBy(() -> Comparison.builder().build());
  }

  private static Corpus many() {
    List<String> texts = List.of("Good", "Cheap", "Not good", "A table", "Slow");
    int[] stars = {5, 3, 1, 3, 2};
    return Corpus.of(
        IntStream.range(0, 900)
            .mapToObj(i -> Review.rated(texts.get(i % 5) + " " + i, stars[i % 5]))
            .toList());
  }

  private static Comparison.Builder comparison(String name) {
    return Comparison.builder()
        .lexicon(name, SMALL)
        .lexicon("large", LARGE)
        .test("words", WORDS)
        .test("reviews", ReviewEvaluator.of(REVIEWS), Metric.AUC);
  }
}
