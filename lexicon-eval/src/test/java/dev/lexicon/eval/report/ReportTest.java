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
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.entry.Formula;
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
        .contains(
            "7 opinions · 3 new · 2 turned · 1 dropped · 1 pinned · 8 reviews: 3 good, 2 bad");
    assertThat(section(page, "changed"))
        .containsSubsequence(
            "Turned to the opposite",
            "creepy −0.60 → +0.80 1,200 good · 7 bad reviews",
            "cute +0.50 → −0.40",
            "Moved most",
            "broken pinned −0.30 → −0.90")
        .contains("5★ So creepy in the dark!", "4★ Quite creepy .")
        .doesNotContain("Monday", "We kept it", "good +");
  }

  @Test
  void featuresOnlyTermsThatOccurButTabulatesAll() throws IOException {
    String page = page(ADAPTED, REVIEWS);

    assertThat(section(page, "strongest"))
        .containsSubsequence("Praise", "creepy", "good", "Complaints", "broken", "night light new")
        .doesNotContain("unheard");
    assertThat(page)
        .contains("unheard\t10000\t\t3\t0\t3\t\t\n", "broken\t-9000\t-3000\t0\t0\t0\t\tpinned\n");
  }

  @Test
  void featuresTermsSeenInThreeReviewsBeforeStrongerRareOnes() throws IOException {
    List<Review> reviews =
        Stream.of("good", "so good", "good lamp", "creepy").map(Review::of).toList();

    assertThat(section(page(ADAPTED, reviews), "strongest"))
        .containsPattern("Praise good .* creepy ");
  }

  @Test
  void comparesWithTheBuiltInLexiconOnlyIfThatWasThePrior() throws IOException {
    Report plain = Report.builder().build();
    plain.write(adaptedFrom(Lexicons.english()), file());
    assertThat(file()).content(UTF_8).contains("Changed opinions");
    plain.write(adaptedFrom(PRIOR), file());
    assertThat(file()).content(UTF_8).doesNotContain("Changed opinions");
  }

  @Test
  void countsSupportForALexiconThatHasNone() throws IOException {
    // Neither the duplicate nor "not creepy" counts.
    assertThat(section(page(PRIOR, REVIEWS), "strongest"))
        .contains("−0.60 2 good · 0 bad", "+0.50 1 good · 1 bad", "+0.50 1 review");
  }

  @Test
  void judgesBothLexiconsAndListsTheMistakes() throws IOException {
    String page = judged(ADAPTED, REVIEWS);

    assertThat(section(page, "accuracy"))
        .containsSubsequence("on 6 held-out reviews", "Prior 0.333", "Now 0.833", "Gain +0.500");
    assertThat(section(page, "misjudged"))
        .containsSubsequence("scored positive: 0 of 3", "scored negative: 1 of 3", "5★ review 8")
        .contains("creepy (negated) −");
    assertThat(page).containsPattern("<mark class=\"neg[^>]*>cute</mark> only at first");
    assertThat(section(page, "plots"))
        .contains("Rated 1: 2 reviews", "Rated 3: 1 review, median 0.00");
  }

  @Test
  void withoutHeldOutReviewsNothingPassesForAccuracy() throws IOException {
    String page = page(ADAPTED, REVIEWS);

    assertThat(section(page, "accuracy")).contains("Not measured").doesNotContainPattern("\\d");
    assertThat(section(page, "misjudged"))
        .contains("5★ review 8")
        .doesNotContainPattern("\\d of \\d");
    assertThat(text(page)).doesNotContain("by rating");
  }

  @Test
  void showsTheRecordedAccuracyUnlessGivenHeldOutReviews() throws IOException {
    Lexicon recorded =
        ADAPTED.toBuilder()
            .provenance("held-out", "90 of 100 positive and 10 of 10 negative")
            .build();

    // The two classes' intervals are Wilson's.
    assertThat(section(page(recorded, REVIEWS), "accuracy"))
        .containsSubsequence(
            "Recorded when",
            "110 held-out reviews",
            "0.950 0.806 to 0.972",
            "0.900 0.826 to 0.945",
            "1.000 0.722 to 1.000");
    assertThat(section(judged(recorded, REVIEWS), "accuracy"))
        .contains("Now 0.833")
        .doesNotContain("Recorded");
  }

  @Test
  void copiesOfAMistakeAreListedOnceAndAddUpToTheCount() throws IOException {
    List<Review> reviews = new ArrayList<>(Collections.nCopies(3, Review.rated("creepy", 1)));
    reviews.add(Review.rated("good", 1));
    reviews.add(Review.rated("cute", 1));

    assertThat(section(judged(ADAPTED, reviews), "misjudged"))
        .containsSubsequence("scored positive: 4 of 5", "review 1, 3 copies", "review 4 score")
        .doesNotContain("review 2");
  }

  @Test
  void listsNewAndCommonOpinionsAndOnlyCountsCues() throws IOException {
    Lexicon lexicon =
        ADAPTED.toBuilder()
            .put(Entry.cue("monday", -0.91, 0).withSupport(9_000, 9_000))
            .put(Entry.cue("first", -0.92, 0))
            .put(Entry.of("dark", -1).withSupport(8_000, 8_000).withUnused(true))
            .build();
    String page = page(lexicon, REVIEWS);

    assertThat(text(page)).contains("8 opinions", "1 unused · 2 cues");
    assertThat(section(page, "new")).contains("Praise None. Complaints night light new −0.60");
    assertThat(section(page, "commonest"))
        .containsSubsequence("creepy", "good", "Complaints", "cute", "night light", "broken");
    assertThat(section(page, "misjudged")).contains("all cues −");
    assertThat(page)
        .contains("dark\t-10000\t\t0\t0\t0\t\tunused\n")
        .doesNotContain("monday", "first</mark>", "first\t", "class=\"term\">dark");
  }

  @Test
  void aLexiconOfCuesAloneListsThemWithoutTheirWeights() throws IOException {
    String page = page(ADAPTED.toBuilder().formula(Formula.fitted()).build(), REVIEWS);

    assertThat(text(page))
        .contains("1 opinion · 1 pinned · 6 cues")
        .doesNotContain("Changed", "polarities");
    assertThat(section(page, "strongest"))
        .containsSubsequence(
            "With good reviews creepy 1,200 good",
            "So creepy in the dark",
            "With bad reviews",
            "cute 2 good")
        .contains("broken pinned −0.90")
        .doesNotContain("0.80", "0.40");
    assertThat(page).contains("title=\"a cue\">cute</mark> only at first");
  }

  @Test
  void agreesWithTheEvaluatorOnReviewsWithDuplicates() throws IOException {
    List<Review> reviews = new ArrayList<>(many(900));
    reviews.addAll(Collections.nCopies(100, Review.rated("creepy", 5)));
    String section = section(judged(ADAPTED, reviews), "accuracy");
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

    assertThat(section(judged(ADAPTED, reviews), "accuracy"))
        .containsPattern("a random sample of (99|100),\\d{3} held-out reviews");
  }

  @Test
  void judgesOnHeldOutReviewsThatWereNotAlsoLearnedFrom() throws IOException {
    List<Review> others =
        List.of(
            Review.rated("creepy", 5), Review.rated("good", 1), Review.rated("QUITE creepy", 1));
    try (Corpus reviews = Corpus.of(REVIEWS);
        Corpus heldOut = Corpus.of(others)) {
      report.build().write(ADAPTED, reviews, heldOut, file());
    }

    assertThat(section(Files.readString(file()), "accuracy"))
        .contains("on 2 held-out reviews", "Now 0.500", "learned from too: 1 held-out review");
    assertThat(section(Files.readString(file()), "misjudged"))
        .contains("scored positive: 1 of 1", "review 2")
        .doesNotContain("review 3");
    assertThat(section(Files.readString(file()), "plots")).contains("Rated 1: 1 review,");
  }

  @Test
  void leavesOutWhatThereAreNoDataFor() throws IOException {
    String unrated = page(ADAPTED, List.of(Review.of("So creepy.")));
    Report.builder().build().write(ADAPTED, file());
    String alone = Files.readString(file());

    assertThat(text(unrated))
        .contains("So creepy")
        .doesNotContain("Balanced", "by rating", "Misjudged");
    assertThat(section(alone, "strongest")).contains("unheard");
    assertThat(text(alone)).doesNotContain("Prior", "Changed", "NaN");
    assertThat(text(page(Lexicon.empty(), REVIEWS))).contains("0 opinions").doesNotContain("NaN");
    assertThat(text(judged(ADAPTED, List.of(Review.rated("good", 5)))))
        .contains("needs both classes");
  }

  @Test
  void groupsLabelsAndFineRatingsByClass() throws IOException {
    List<Review> labelled =
        List.of(Review.labelled("good", Label.POSITIVE), Review.labelled("cute", Label.NEGATIVE));
    List<Review> fine =
        IntStream.range(0, 12).mapToObj(i -> Review.rated(Lanterns.word(i), 4 + i / 20.0)).toList();

    assertThat(section(judged(ADAPTED, labelled), "plots")).contains("Rated negative: 1 review");
    assertThat(section(judged(ADAPTED, fine), "plots")).contains("Rated positive: 12 reviews");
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

  private String judged(Lexicon lexicon, List<Review> reviews) throws IOException {
    try (Corpus none = Corpus.of(List.of());
        Corpus heldOut = Corpus.of(reviews)) {
      report.build().write(lexicon, none, heldOut, file());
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
