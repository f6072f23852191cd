package dev.lexicon.eval.report;

import static dev.lexicon.eval.report.Lanterns.ADAPTED;
import static dev.lexicon.eval.report.Lanterns.PRIOR;
import static dev.lexicon.eval.report.Lanterns.REVIEWS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Interval;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  private final Report.Builder report = Report.builder().prior(PRIOR);

  @Test
  void showsChangedTermsWithSupportAndTheirSentences() throws IOException {
    String page = page(ADAPTED, REVIEWS);

    assertThat(text(page))
        .contains("7 terms · 3 new · 2 flipped · 1 dropped · 1 pinned · 8 reviews");
    assertThat(section(page, "changed"))
        .containsSubsequence(
            "Flipped sign",
            "creepy −0.60 → +0.80 1,200 pos · 7 neg",
            "cute +0.50 → −0.40",
            "Moved most",
            "broken pinned −0.30 → −0.90")
        .contains("5★ So creepy in the dark!", "4★ Quite creepy .")
        .doesNotContain("Monday", "We kept it", "good");
  }

  @Test
  void featuresOnlyTermsThatOccurButTabulatesAll() throws IOException {
    String page = page(ADAPTED, REVIEWS);

    assertThat(section(page, "strongest"))
        .containsSubsequence(
            "Most positive", "creepy", "good", "Most negative", "broken", "night light new")
        .doesNotContain("unheard");
    assertThat(page)
        .contains("unheard\t10000\t\t3\t0\t3\t\t\n", "broken\t-9000\t-3000\t0\t0\t0\t\tpinned\n");
  }

  @Test
  void featuresTermsSeenInThreeReviewsBeforeStrongerRareOnes() throws IOException {
    List<Review> reviews =
        Stream.of("good", "so good", "good lamp", "creepy").map(Review::of).toList();

    assertThat(section(page(ADAPTED, reviews), "strongest"))
        .containsPattern("Most positive good .* creepy ");
  }

  @Test
  void comparesWithTheBuiltInLexiconOnlyIfThatWasThePrior() throws IOException {
    Report plain = Report.builder().build();
    plain.write(adaptedFrom(Lexicons.english()), file());
    assertThat(file()).content(UTF_8).contains("Changed terms");
    plain.write(adaptedFrom(PRIOR), file());
    assertThat(file()).content(UTF_8).doesNotContain("Changed terms");
  }

  @Test
  void countsSupportForALexiconThatHasNone() throws IOException {
    // Neither the duplicate nor "not creepy" counts.
    assertThat(section(page(PRIOR, REVIEWS), "strongest"))
        .contains("−0.60 2 pos · 0 neg", "+0.50 1 pos · 1 neg", "+0.50 1 review");
  }

  @Test
  void judgesBothLexiconsAndListsTheMistakes() throws IOException {
    String page = page(ADAPTED, REVIEWS);

    assertThat(section(page, "accuracy"))
        .containsSubsequence(
            "on 6 reviews", "Prior 0.333", "Now 0.833", "Gain +0.500", "not marked as held out");
    assertThat(section(page, "misjudged"))
        .containsSubsequence("scored positive: 0 of 3", "scored negative: 1 of 3", "5★ review 8")
        .contains("creepy (negated) −");
    assertThat(page).containsPattern("<mark class=\"neg[^>]*>cute</mark> only at first");
    assertThat(section(page, "plots"))
        .contains("Rated 1: 2 reviews", "Rated 3: 1 review, median 0.00");
  }

  @Test
  void agreesWithTheEvaluatorOnReviewsWithDuplicates() throws IOException {
    List<Review> reviews = new ArrayList<>(many(900));
    reviews.addAll(Collections.nCopies(100, Review.rated("creepy", 5)));
    String section = section(page(ADAPTED, reviews), "accuracy");
    try (Corpus corpus = Corpus.of(reviews)) {
      Evaluation now = ReviewEvaluator.of(corpus).evaluate(ADAPTED);
      Evaluation prior = ReviewEvaluator.of(corpus).evaluate(PRIOR);
      for (Metric metric : List.of(Metric.ACCURACY, Metric.BALANCED_ACCURACY, Metric.AUC)) {
        assertThat(section.replace('−', '-'))
            .containsSubsequence(
                metric.title(),
                figures("Prior %.3f %.3f to %.3f", prior.interval(metric)),
                figures("Now %.3f %.3f to %.3f", now.interval(metric)),
                figures("Gain %+.3f %+.3f to %+.3f", now.against(prior, metric).gain()));
      }
    }
  }

  @Test
  void saysSoIfEveryHeldOutReviewWasLearnedFrom() throws IOException {
    try (Corpus reviews = Corpus.of(REVIEWS)) {
      report.build().write(ADAPTED, reviews, reviews, file());
    }

    assertThat(section(Files.readString(file()), "accuracy"))
        .contains("on 0 held-out reviews", "learned from too: 6 held-out reviews")
        .doesNotContain("Now");
  }

  @Test
  void judgesOnASampleOfVeryManyReviews() throws IOException {
    List<Review> reviews =
        IntStream.range(0, 110_000)
            .mapToObj(i -> Review.rated(Lanterns.word(i), i % 2 == 0 ? 5 : 1))
            .toList();
    report.prior(Lexicon.empty());

    assertThat(section(page(ADAPTED, reviews), "accuracy"))
        .containsPattern("a random sample of (99|100),\\d{3} reviews");
  }

  @Test
  void judgesOnHeldOutReviewsThatWereNotAlsoLearnedFrom() throws IOException {
    List<Review> others =
        List.of(
            Review.rated("creepy", 5), Review.rated("good", 1), Review.rated("QUITE creepy", 4));
    try (Corpus reviews = Corpus.of(REVIEWS);
        Corpus heldOut = Corpus.of(others)) {
      report.build().write(ADAPTED, reviews, heldOut, file());
    }

    assertThat(section(Files.readString(file()), "accuracy"))
        .contains("on 2 held-out reviews", "Now 0.500", "learned from too: 1 held-out review")
        .doesNotContain("not marked");
  }

  @Test
  void leavesOutWhatThereAreNoDataFor() throws IOException {
    String unrated = page(ADAPTED, List.of(Review.of("So creepy.")));
    Report.builder().build().write(ADAPTED, file());
    String alone = Files.readString(file());

    assertThat(text(unrated))
        .contains("So creepy")
        .doesNotContain("Accuracy", "by rating", "Misjudged");
    assertThat(section(alone, "strongest")).contains("unheard");
    assertThat(text(alone)).doesNotContain("Prior", "Changed", "NaN");
    assertThat(text(page(Lexicon.empty(), REVIEWS))).contains("0 terms").doesNotContain("NaN");
    assertThat(text(page(ADAPTED, List.of(Review.rated("good", 5)))))
        .contains("needs both classes");
  }

  @Test
  void groupsLabelsAndFineRatingsByClass() throws IOException {
    List<Review> labelled =
        List.of(Review.labelled("good", Label.POSITIVE), Review.labelled("cute", Label.NEGATIVE));
    List<Review> fine =
        IntStream.range(0, 12).mapToObj(i -> Review.rated(Lanterns.word(i), 4 + i / 20.0)).toList();

    assertThat(section(page(ADAPTED, labelled), "plots")).contains("Rated negative: 1 review");
    assertThat(section(page(ADAPTED, fine), "plots")).contains("Rated positive: 12 reviews");
  }

  @Test
  void asksForAnUnclearScale() throws IOException {
    try (Corpus unclear =
        Corpus.from(List.of(Review.rated("good", 2), Review.rated("cute", 1)).stream()).read()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> report.build().write(ADAPTED, unclear, file()))
          .withMessageContaining("ratingScale");
    }
  }

  @Test
  void givesTheSameBytesOnAnyThreadsAndInAnyLocale() throws IOException {
    List<Review> reviews = many(3_000);
    report.threads(1);
    String expected = page(ADAPTED, reviews);
    Locale locale = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("ar-EG"));
      report.threads(3);
      assertThat(page(ADAPTED, reviews)).isEqualTo(expected);
    } finally {
      Locale.setDefault(locale);
    }
    report.seed(2);
    assertThat(section(page(ADAPTED, reviews), "strongest"))
        .isNotEqualTo(section(expected, "strongest"));
  }

  @Test
  void anInterruptLeavesTheOldFile() throws IOException {
    Files.writeString(file(), "old");
    report.threads(1).progress(progress -> Thread.currentThread().interrupt());

    assertThatThrownBy(() -> page(ADAPTED, REVIEWS)).isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(file()).hasContent("old");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  private static String figures(String format, Interval interval) {
    return String.format(Locale.ROOT, format, interval.value(), interval.low(), interval.high());
  }

  private static List<Review> many(int count) {
    List<String> words = List.of("creepy", "cute", "good", "broken", "not good");
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                Review.rated(
                    words.get(i % 5) + " " + Lanterns.word(i) + ". A lamp.".repeat(20),
                    i % 7 < 4 ? 5 : 1))
        .toList();
  }

  private static Lexicon adaptedFrom(Lexicon prior) {
    return ADAPTED.toBuilder().provenance("prior-fingerprint", prior.fingerprint()).build();
  }

  private Path file() {
    return folder.resolve("report.html");
  }

  private String page(Lexicon lexicon, List<Review> reviews) throws IOException {
    try (Corpus corpus = Corpus.of(reviews)) {
      report.build().write(lexicon, corpus, file());
    }
    return Files.readString(file());
  }

  private static String section(String page, String id) {
    int start = page.indexOf("<section id=\"" + id + "\"");
    return plain(page.substring(start, page.indexOf("</section>", start)));
  }

  private static String text(String page) {
    return plain(page.substring(page.indexOf("<body>"), page.indexOf("<script>")));
  }

  private static String plain(String markup) {
    return markup.replaceAll("<[^>]*>", " ").replaceAll("[\\s\\h]+", " ");
  }
}
