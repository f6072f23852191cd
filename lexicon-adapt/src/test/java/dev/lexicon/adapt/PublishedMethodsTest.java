package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.job.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** SedLex, its transform and its baselines. */
class PublishedMethodsTest {
  /** Wrong about "cheap", and with no opinion of "laggy". */
  private static final Lexicon PRIOR =
      Lexicon.of(
          Map.of(
              "good",
              0.6,
              "bad",
              -0.6,
              "cheap",
              -0.1,
              "laggy",
              0,
              "screen",
              0.1,
              "mexican",
              -0.2,
              "zebra",
              0.3,
              "top notch",
              0.9));

  private static final List<Review> REVIEWS = reviews();
  private static final Corpus CORPUS = Corpus.of(REVIEWS);

  /** Sorted by rating, with one negative review in four. */
  private static List<Review> reviews() {
    SplittableRandom random = new SplittableRandom(1);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 4_000; i++) {
      boolean positive = i < 3_000;
      StringBuilder text = new StringBuilder(i < 2 ? "zebra " : "");
      for (int k = 0; k < 8; k++) {
        boolean praise = positive == random.nextInt(10) > 0;
        List<String> words = praise ? List.of("good", "cheap") : List.of("bad", "laggy", "mexican");
        text.append(
            k % 4 == 0
                ? words.get(random.nextInt(words.size()))
                : "the screen w" + random.nextInt(500));
        text.append(' ');
      }
      reviews.add(Review.rated(text.toString(), positive ? 5 : 1));
    }
    reviews.addAll(List.of(reviews.get(0), Review.rated("A zebra", 3), Review.of("No zebra")));
    return reviews;
  }

  private static SedLex.Builder sedLex() {
    return SedLex.builder().prior(PRIOR).epochs(70);
  }

  @Test
  void sedLexLearnsTheDomain() {
    List<Progress> heard = new ArrayList<>();
    SedLex.Result result = sedLex().progress(heard::add).build().train(CORPUS);
    for (Lexicon lexicon : List.of(result.modified(), result.transformed())) {
      assertThat(lexicon.entries().stream().map(Entry::term))
          .containsExactly("bad", "cheap", "good", "laggy", "screen");
      assertThat(lexicon.polarity("cheap").orElseThrow()).isGreaterThan(0.1);
      assertThat(lexicon.polarity("laggy").orElseThrow()).isLessThan(-0.1);
      assertThat(Scorer.of(lexicon).score("So laggy").label()).isEqualTo(Label.NEGATIVE);
    }
    List<SedLex.Extraction> extractions = result.extractions();
    assertThat(extractions.get(extractions.size() - 1).loss())
        .isLessThan(extractions.get(0).loss());
    assertThat(extractions.get(extractions.size() - 1).epochs()).isEqualTo(70);
    assertThat(heard.get(0).loss()).hasValue(extractions.get(0).loss());
    assertThat(result.transformed().entry("screen").orElseThrow().support()).isEqualTo(4_000);
  }

  @Test
  void theSeedAloneDecidesTheResult(@TempDir Path folder) throws IOException {
    SedLex.Result alone = sedLex().epochs(10).threads(1).build().train(CORPUS);
    try (Corpus onDisk =
        Corpus.from(REVIEWS.stream())
            .ratingScale(1, 5)
            .memoryBudget(0)
            .temporaryFolder(folder)
            .read()) {
      assertThat(sedLex().epochs(10).threads(5).build().train(onDisk)).isEqualTo(alone);
    }
    assertThat(sedLex().epochs(10).seed(2).build().train(CORPUS).modified().entries())
        .isNotEqualTo(alone.modified().entries());
  }

  @Test
  void aPriorOfZerosComesOutTheRightWayUp() {
    Lexicon zeros = Lexicon.of(Map.of("good", 0, "bad", 0));
    for (int seed = 0; seed < 4; seed++) {
      Lexicon modified =
          sedLex().prior(zeros).epochs(10).seed(seed).build().train(CORPUS).modified();
      assertThat(modified.polarity("good").orElseThrow()).isPositive();
      assertThat(modified.polarity("bad").orElseThrow()).isNegative();
    }
  }

  @Test
  void trainingEndsWhenItStopsPaying() {
    SedLex.Result result =
        sedLex()
            .epochs(100_000)
            .patience(1)
            .hiddenUnits(4)
            .learningRate(0.01)
            .build()
            .train(CORPUS);
    assertThat(result.extractions()).hasSizeLessThan(10);
  }

  @Test
  void newWordsAreLearnedOnRequest() {
    Lexicon prior = Lexicon.of(Map.of("good", 0.6, "bad", -0.6));
    Lexicon adapted = sedLex().prior(prior).newWords(true).epochs(20).build().adapt(CORPUS);
    assertThat(adapted.polarity("laggy").orElseThrow()).isLessThan(-0.1);
    assertThat(adapted.polarity("mexican")).isEmpty();
    assertThat(adapted.polarity("zebra")).isEmpty();
  }

  @Test
  void pinsSurvive() {
    Lexicon pinned = PRIOR.with(Corrections.none().pin("cheap", -0.4).remove("laggy"));
    Lexicon adapted = sedLex().prior(pinned).epochs(5).build().adapt(CORPUS);
    assertThat(adapted.polarity("cheap")).hasValue(-0.4);
    assertThat(adapted.polarity("laggy")).isEmpty();
  }

  @Test
  void anInterruptEndsTraining() {
    Thread caller = Thread.currentThread();
    SedLex interrupted = sedLex().threads(2).progress(progress -> caller.interrupt()).build();
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> interrupted.adapt(CORPUS));
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void whatCannotBeLearnedFromIsNamed() {
    assertThatIllegalStateException()
        .isThrownBy(() -> sedLex().build().adapt(Corpus.of(REVIEWS.subList(0, 9))))
        .withMessageContaining("both positive and negative");
    assertThatIllegalStateException()
        .isThrownBy(() -> sedLex().build().adapt(Corpus.of(List.of(Review.of("Good")))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> sedLex().prior(Lexicon.of(Map.of("unheard", 1.0))).build().adapt(CORPUS))
        .withMessageContaining("no single word of the lexicon");
    assertThatIllegalStateException()
        .isThrownBy(() -> sedLex().learningRate(1e30).build().adapt(CORPUS))
        .withMessageContaining("lower learningRate");
  }

  @Test
  void aHandfulOfReviewsWorksWithNoOptionSet() {
    Lexicon adapted = SedLex.builder().build().adapt(Corpus.of(REVIEWS.subList(2_985, 3_015)));
    assertThat(adapted.polarity("good").orElseThrow()).isPositive();
    assertThat(adapted.polarity("bad").orElseThrow()).isNegative();
  }

  @Test
  void theTransformFillsItsRangeAndKeepsZero() {
    Lexicon transformed =
        RangeTransform.builder().range(-0.5, 0.5).build().transform(PRIOR, CORPUS);
    assertThat(transformed.entries().stream().mapToDouble(e -> Math.abs(e.polarity())).max())
        .hasValue(0.5);
    assertThat(transformed.polarity("good").orElseThrow()).isPositive();
    assertThat(transformed.polarity("cheap").orElseThrow()).isPositive();
    assertThat(transformed.polarity("bad").orElseThrow()).isNegative();
    assertThat(transformed.polarity("laggy")).hasValue(0);
    assertThat(
            RangeTransform.builder()
                .build()
                .transform(Lexicon.of(Map.of("good", 0)), CORPUS)
                .polarity("good"))
        .hasValue(0);
    assertThatIllegalArgumentException().isThrownBy(() -> RangeTransform.builder().range(0, 1));
  }

  /**
   * "soup" has 1/4 of the positive counts and 1/2 of the negative ones, so its value is (1/4 - 1/2)
   * / (1/4 + 1/2). With lengths divided out, 1/2 of each; with TF-IDF, 1/2 and 0.4320.
   */
  @ParameterizedTest
  @CsvSource({"CS_RAW, -0.3333", "CS_NORMALISED, 0", "CS_TF_IDF, 0.0730"})
  void compositionalSemanticsHasTheKnownValues(Baseline.Kind kind, double soup) {
    Corpus corpus =
        Corpus.of(
            List.of(
                Review.rated("good good good", 5),
                Review.rated("soup", 4),
                Review.rated("bad soup", 1)));
    Lexicon lexicon = Baseline.builder().kind(kind).minReviews(1).build().adapt(corpus);
    assertThat(lexicon.polarity("good")).hasValue(1);
    assertThat(lexicon.polarity("bad")).hasValue(-1);
    assertThat(lexicon.polarity("soup").orElseThrow()).isCloseTo(soup, within(1e-4));
  }

  @ParameterizedTest
  @EnumSource
  void baselinesShareSedLexsVocabulary(Baseline.Kind kind) {
    Baseline.Builder builder = Baseline.builder().kind(kind).vocabulary(PRIOR);
    Lexicon lexicon = builder.threads(1).build().adapt(CORPUS);
    assertThat(lexicon.entries().stream().map(Entry::term))
        .containsExactly("bad", "cheap", "good", "laggy", "screen");
    assertThat(builder.threads(3).build().adapt(CORPUS)).isEqualTo(lexicon);
  }
}
