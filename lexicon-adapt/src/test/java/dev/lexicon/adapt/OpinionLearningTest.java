package dev.lexicon.adapt;

import static dev.lexicon.adapt.InventedReviews.BLAME;
import static dev.lexicon.adapt.InventedReviews.PRAISE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.ConfusionMatrix;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the two recommended learners make of opinions and cues. */
class OpinionLearningTest {
  private static final List<Review> REVIEWS = HorrorReviews.of(1_200, 1);
  private static final Corpus CORPUS = Corpus.of(REVIEWS);
  private static final Lexicon PRIOR =
      Lexicon.builder()
          .put("excellent", 0.9)
          .put("terrible", -0.9)
          .put("disappointing", -0.6)
          .put("scary", -0.6)
          .put("flaw", -0.5)
          .put(Entry.of("splendid", 0.8).withSupport(70, 2))
          .put(Entry.of("abject", -0.9).withSupport(1, 30))
          .build();
  private static final Lexicon ADAPTED = Method.ADAPTATION.learn(CORPUS, b -> b.prior(PRIOR));

  @ParameterizedTest
  @EnumSource
  void keepsThePriorsOpinionsAndFitsCuesAroundThem(Method method) {
    Lexicon lexicon = method.learn(CORPUS, b -> b.prior(PRIOR));
    assertThat(lexicon.opinions()).map(Entry::term).containsAll(terms(PRIOR.entries()));
    assertThat(lexicon.polarity("excellent").orElseThrow()).isGreaterThan(0.3);
    assertThat(lexicon.polarity("terrible").orElseThrow()).isLessThan(-0.3);
    assertThat(lexicon.entry("refund").orElseThrow())
        .matches(cue -> !cue.isOpinion() && cue.polarity() < 0);
    assertThat(lexicon.cues()).noneMatch(cue -> cue.term().matches(".*(excellent|terrible).*"));
  }

  @ParameterizedTest
  @EnumSource
  void rowsThatTheCorpusNeverUsesAreMarkedAndKeepTheirSupport(Method method) {
    assertThat(method.learn(CORPUS, b -> b.prior(PRIOR)).entries())
        .filteredOn(Entry::unused)
        .containsExactly(
            Entry.of("abject", -0.9).withSupport(1, 30).withUnused(true),
            Entry.of("splendid", 0.8).withSupport(70, 2).withUnused(true));
  }

  @ParameterizedTest
  @EnumSource
  void maxCuesLimitsOnlyCues(Method method) {
    Lexicon none = method.learn(CORPUS, b -> b.prior(PRIOR).maxCues(0));
    assertThat(none.cues()).isEmpty();
    assertThat(none.opinions()).map(Entry::term).containsAll(terms(PRIOR.entries()));
    Lexicon some = method.learn(CORPUS, b -> b.prior(PRIOR).maxCues(20));
    assertThat(some.cues()).hasSizeBetween(17, 20);
    assertThat(some.provenance()).containsEntry("max-cues", "20");
  }

  @ParameterizedTest
  @EnumSource
  void maxEntriesDropsUnusedOpinionsFirst(Method method) {
    Lexicon all = method.learn(CORPUS, b -> b.prior(PRIOR).maxCues(0));
    List<Entry> used = all.opinions().stream().filter(entry -> !entry.unused()).toList();
    Lexicon cut = method.learn(CORPUS, b -> b.prior(PRIOR).maxCues(0).maxEntries(used.size()));
    assertThat(terms(cut.entries())).isEqualTo(terms(used));
  }

  @Test
  void addsAListedIdiomThatTheReviewsBearOut() {
    assertThat(ADAPTED.opinions())
        .filteredOn(entry -> PRIOR.entry(entry.term()).isEmpty())
        .map(entry -> entry.term() + (entry.polarity() > 0 ? " +" : " -"))
        .containsExactly("spine tingling +");
  }

  @Test
  void addsAnUnlistedWordAndAMisspellingThatStandWhereOpinionsDoButNoTopic() throws IOException {
    Locale finnish = Locale.forLanguageTag("fi");
    Lexicon.Builder prior = Lexicon.builder().rules(TextRules.of(finnish));
    PRAISE.forEach(word -> prior.put(word, 0.6));
    BLAME.forEach(word -> prior.put(word, -0.6));
    Random random = new Random(1);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 3_000; i++) {
      boolean liked = i % 2 == 0;
      String topic = i % 30 == 1 ? "kuitti" : "osa" + random.nextInt(60);
      String opinion = (liked ? PRAISE : BLAME).get(random.nextInt(12));
      opinion = i % 30 == 0 ? "mainio" : i % 200 == 3 ? "blubba" : opinion;
      String text = "se " + topic + " on " + opinion + ". se osa" + random.nextInt(60) + " on";
      reviews.add(Review.rated(text, liked ? 5 : 1));
    }
    try (Corpus corpus = Corpus.from(reviews.stream()).language(finnish).read()) {
      Lexicon lexicon = Method.ADAPTATION.learn(corpus, b -> b.prior(prior.build()));
      assertThat(lexicon.opinions())
          .filteredOn(entry -> !PRAISE.contains(entry.term()) && !BLAME.contains(entry.term()))
          .map(entry -> entry.term() + (entry.polarity() > 0 ? " +" : " -"))
          .containsExactly("blubba -", "mainio +");
      assertThat(lexicon.cues()).map(Entry::term).contains("kuitti");
    }
  }

  @Test
  void turnsAVerdictButNotAComplaintMadeInGoodReviews() {
    assertThat(ADAPTED.entry("scary").orElseThrow())
        .matches(entry -> entry.isOpinion() && entry.polarity() > 0);
    assertThat(ADAPTED.entry("flaw").orElseThrow())
        .matches(entry -> entry.negativeReviews() == 0 && entry.polarity() < 0);
  }

  @Test
  void aReviewWithAnOpinionBothWaysCountsOnce() {
    List<Review> reviews = new ArrayList<>(REVIEWS);
    reviews.add(Review.rated("The start is splendid. The end is not splendid", 5));
    Lexicon lexicon = Method.ADAPTATION.learn(Corpus.of(reviews), b -> b.prior(PRIOR));
    assertThat(lexicon.entry("splendid")).contains(Entry.of("splendid", 0.8).withSupport(1, 0));
  }

  @Test
  void neutralLabelsAreLearnedFromAndThreeStarsAreNot() {
    Function<Review, Label> label =
        r -> r.rating().orElseThrow() > 3 ? Label.POSITIVE : Label.NEGATIVE;
    List<Review> labelled = new ArrayList<>();
    REVIEWS.forEach(review -> labelled.add(Review.labelled(review.text(), label.apply(review))));
    List<Review> rated = new ArrayList<>(REVIEWS);
    IntStream.range(0, 400)
        .mapToObj(i -> "The timetable says that reel" + i % 40 + " follows reel" + i / 40)
        .forEach(
            text -> {
              labelled.add(Review.labelled(text, Label.NEUTRAL));
              rated.add(Review.rated(text, 3));
            });

    Lexicon taught = Method.ADAPTATION.learn(Corpus.of(labelled), b -> b.prior(PRIOR));

    assertThat(taught.provenance().get("reviews")).endsWith("and 400 neutral");
    assertThat(taught.entry("timetable").orElseThrow().subjectivity()).isNegative();
    assertThat(taught.entry("refund").orElseThrow().subjectivity()).isPositive();
    assertThat(Scorer.of(taught).score("The timetable says reel3").label())
        .isEqualTo(Label.NEUTRAL);
    assertThat(Scorer.of(taught).score("I want a refund").label()).isEqualTo(Label.NEGATIVE);
    assertThat(Method.ADAPTATION.learn(Corpus.of(rated), b -> b.prior(PRIOR))).isEqualTo(ADAPTED);
  }

  @ParameterizedTest
  @EnumSource
  void threadsChangeNothingWithAPriorAndNeutralLabels(Method method) {
    List<Review> reviews = new ArrayList<>();
    for (Review review : HorrorReviews.of(9_000, 2)) {
      Label label = review.rating().orElseThrow() > 3 ? Label.POSITIVE : Label.NEGATIVE;
      reviews.add(Review.labelled(review.text(), reviews.size() % 7 == 0 ? Label.NEUTRAL : label));
    }
    try (Corpus corpus = Corpus.of(reviews)) {
      assertThat(Internals.encoded(corpus).blockCount()).isGreaterThan(1);
      assertThat(method.learn(corpus, b -> b.prior(PRIOR).threads(5)))
          .isEqualTo(method.learn(corpus, b -> b.prior(PRIOR).threads(1)));
    }
  }

  @Test
  void theRecordedAccuracyIsOfReviewsThatWereHeldOut() {
    assertThat(heldOut(ADAPTED).balancedAccuracy()).isGreaterThan(0.95);
    // Each review has a word of its own, so its rating can be learned by heart and no other way.
    List<Review> noise =
        IntStream.range(0, 2_000)
            .mapToObj(i -> Review.rated("reel" + Integer.toString(i, 36), i % 2 * 4 + 1))
            .toList();
    Lexicon byHeart =
        Method.ADAPTATION.learn(Corpus.of(noise), b -> b.prior(Lexicon.empty()).minReviews(1));
    assertThat(heldOut(byHeart).balancedAccuracy()).isBetween(0.4, 0.6);
    assertThat(heldOut(byHeart).size(1) + heldOut(byHeart).size(-1)).isBetween(200L, 300L);
    assertThat(HeldOutRecord.in(Method.INDUCTION.learn(CORPUS, b -> b.prior(PRIOR)).provenance()))
        .isEmpty();
  }

  private static ConfusionMatrix heldOut(Lexicon lexicon) {
    return HeldOutRecord.in(lexicon.provenance()).orElseThrow();
  }

  private static List<String> terms(List<Entry> entries) {
    return entries.stream().map(Entry::term).toList();
  }
}
