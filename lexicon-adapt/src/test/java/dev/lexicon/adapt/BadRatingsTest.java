package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ratings that run backwards, are partly random, or come with near copies of their review. */
class BadRatingsTest {
  private static final Adaptation DEFAULT = Adaptation.builder().build();
  private static final List<Review> REVIEWS =
      InventedReviews.of(1_500, 0.3, "excellent", "terrible", 1);

  @Test
  void backwardsRatingsStopTheFitAndEachHintWorks() throws IOException {
    List<Review> complaints = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      String text = "The desk at gate " + (i + 1) + (i % 3 == 0 ? " was rude" : " was helpful");
      complaints.add(Review.rated(text, i % 3 == 0 ? 1 : 0));
    }
    Corpus misread = Corpus.from(complaints.stream()).ratingScale(0, 1).read();
    assertThatIllegalStateException()
        .isThrownBy(() -> DEFAULT.adapt(misread))
        .withMessageContainingAll(
            "20 of 20 that are rated positive read as complaints",
            "ratingScale(1, 0)",
            "ratingLabels",
            "prior(Lexicon.empty())");

    Map<String, Label> meanings = Map.of("1", Label.NEGATIVE, "0", Label.POSITIVE);
    for (Corpus right :
        List.of(
            Corpus.from(complaints.stream()).ratingScale(1, 0).read(),
            Corpus.from(complaints.stream()).ratingLabels(meanings).read())) {
      assertThat(Scorer.of(DEFAULT.adapt(right)).score("rude").label()).isEqualTo(Label.NEGATIVE);
    }
    Lexicon asRated = Adaptation.builder().prior(Lexicon.empty()).build().adapt(misread);
    assertThat(asRated.polarity("rude").orElseThrow()).isPositive();
    Lexicon retrained = Adaptation.builder().prior(asRated).build().adapt(misread);
    assertThat(retrained.entries()).isEqualTo(asRated.entries());
  }

  @Test
  void aFewOfTheRarerClassAreEnoughToStop() {
    List<Review> backwards =
        IntStream.rangeClosed(1, 40)
            .mapToObj(
                i ->
                    Review.rated(
                        "Gate " + i + (i < 4 ? " was awful" : " was lovely"), i < 4 ? 5 : 1))
            .toList();
    assertThatIllegalStateException().isThrownBy(() -> DEFAULT.adapt(Corpus.of(backwards)));
  }

  @Test
  void seedsVouchForADomainThatThePriorHasBackwards() throws IOException {
    Corpus english = Corpus.from(REVIEWS.stream()).language(Locale.ENGLISH).read();
    Lexicon.Builder backwards = Lexicon.builder();
    InventedReviews.PRAISE.forEach(word -> backwards.put(word, -0.5));
    InventedReviews.BLAME.forEach(word -> backwards.put(word, 0.5));
    Lexicon adapted = Adaptation.builder().prior(backwards.build()).build().adapt(english);
    assertThat(accuracy(adapted, InventedReviews.of(1_000, 0.5, "excellent", "terrible", 2)))
        .isGreaterThan(0.9);
  }

  @Test
  void seedsTellWhereALanguageHasNoLexicon() throws IOException {
    List<Review> backwards =
        InventedReviews.of(1_500, 0.5, "horrible", "excelente", 1); // Praise for the worst.
    Corpus corpus = Corpus.from(backwards.stream()).language(Locale.forLanguageTag("es")).read();
    assertThatIllegalStateException()
        .isThrownBy(() -> DEFAULT.adapt(corpus))
        .withMessageContaining("contradict");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.25, 0.4})
  void noisyRatingsDoNotSpoilThePrior(double flipped) {
    Lexicon.Builder known = Lexicon.builder();
    InventedReviews.PRAISE.forEach(word -> known.put(word, 0.5));
    InventedReviews.BLAME.forEach(word -> known.put(word, -0.5));
    Lexicon prior = known.build();
    List<Review> unseen = InventedReviews.of(4_000, 0.5, "excellent", "terrible", 2);

    Lexicon adapted =
        Adaptation.builder().prior(prior).build().adapt(Corpus.of(noisy(REVIEWS, flipped)));

    assertThat(accuracy(adapted, unseen)).isGreaterThan(accuracy(prior, unseen) - 0.01);
    assertThat(adapted.provenance()).containsKey("ratings").doesNotContainKey("held-out");
  }

  @Test
  void aPriorThatMisreadsTheDomainIsNotTakenForNoise() {
    Lexicon.Builder confused = Lexicon.builder();
    IntStream.range(0, 12)
        .forEach(
            i ->
                confused
                    .put(InventedReviews.PRAISE.get(i), i < 5 ? -0.5 : 0.5)
                    .put(InventedReviews.BLAME.get(i), i < 5 ? 0.5 : -0.5));
    Lexicon adapted =
        Adaptation.builder().prior(confused.build()).build().adapt(Corpus.of(REVIEWS));
    assertThat(adapted.provenance()).doesNotContainKey("ratings");
    assertThat(accuracy(adapted, InventedReviews.of(1_000, 0.5, "excellent", "terrible", 2)))
        .isGreaterThan(0.9);
  }

  @Test
  void fewReviewsThatThePriorMostlyMisreadsAreNotTakenForNoise() {
    Lexicon.Builder confused = Lexicon.builder();
    for (int i = 0; i < 12; i++) {
      confused.put(InventedReviews.PRAISE.get(i), i < 8 ? -0.5 : 0.5);
      confused.put(InventedReviews.BLAME.get(i), i < 8 ? 0.5 : -0.5);
    }
    Corpus few = Corpus.of(REVIEWS.subList(0, 24));
    assertThat(Adaptation.builder().prior(confused.build()).build().adapt(few).provenance())
        .doesNotContainKey("ratings");
  }

  @Test
  void nearCopiesCountAsOneReview() {
    Random random = new Random(1);
    List<Review> originals = new ArrayList<>();
    for (Review review : REVIEWS.subList(0, 200)) {
      StringBuilder text = new StringBuilder(review.text());
      random.ints(80, 0, 50).forEach(word -> text.append(" filler").append(word));
      originals.add(Review.rated(text.toString(), review.rating().orElseThrow()));
    }
    originals.add(Review.rated(originals.get(0).text().replace("filler", "zebra"), 5));

    Lexicon lexicon = DEFAULT.adapt(Corpus.of(copies(originals)));

    assertThat(lexicon.entries()).noneMatch(entry -> entry.term().contains("zebra"));
    assertThat(lexicon.entry(InventedReviews.PRAISE.get(0))).isPresent();
    assertThat(lexicon.entries()).allMatch(entry -> entry.unused() || entry.support() < 220);
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 100, 1_000})
  void answersInOneFormAreNoCopies(int count) {
    String form = String.join(" ", IntStream.range(0, 200).mapToObj(i -> "form" + i % 97).toList());
    List<Review> answers = InventedReviews.of(count, 0.15, "excellent", "terrible", 4);
    List<Review> filled =
        answers.stream().map(r -> Review.rated(form + " " + r.text(), stars(r))).toList();
    assertThat(DEFAULT.adapt(Corpus.of(filled)).provenance().get("reviews"))
        .isEqualTo(DEFAULT.adapt(Corpus.of(answers)).provenance().get("reviews"));
  }

  @Test
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void realReviewsWithstandNoiseCopiesAndRetraining() throws IOException {
    List<Review> training = real("restaurants.train").subList(0, 6_000);
    List<Review> test = real("restaurants.test");
    double fresh = accuracy(DEFAULT.adapt(Corpus.of(training)), test);
    Lexicon retrained = Lexicons.english().toBuilder().put("zorby", 0.5).build();
    for (int size = 1_500; size <= training.size(); size += 1_500) {
      Corpus grown = Corpus.of(training.subList(0, size));
      retrained = Adaptation.builder().prior(retrained).build().adapt(grown);
    }

    assertThat(accuracy(retrained, test)).isGreaterThan(fresh - 0.005);
    assertThat(accuracy(DEFAULT.adapt(Corpus.of(copies(training))), test))
        .isGreaterThan(fresh - 0.005);
    assertThat(accuracy(DEFAULT.adapt(Corpus.of(noisy(training, 0.3))), test))
        .isGreaterThan(accuracy(Lexicons.english(), test) - 0.01);
  }

  private static List<Review> real(String name) throws IOException {
    Path file = Path.of(System.getProperty("lexicon.data"), "reviews", name + ".jsonl.gz");
    try (Corpus corpus = Corpus.read(file)) {
      return corpus
          .reviews()
          .filter(review -> corpus.label(review).orElseThrow() != Label.NEUTRAL)
          .map(r -> Review.rated(r.text(), corpus.label(r).orElseThrow() == Label.POSITIVE ? 5 : 1))
          .toList();
    }
  }

  private static List<Review> noisy(List<Review> reviews, double flipped) {
    Random random = new Random(3);
    return reviews.stream()
        .map(r -> random.nextDouble() < flipped ? Review.rated(r.text(), 6 - stars(r)) : r)
        .toList();
  }

  private static List<Review> copies(List<Review> reviews) {
    return reviews.stream()
        .flatMap(
            r ->
                IntStream.range(0, 10)
                    .mapToObj(i -> Review.rated(r.text() + " site" + i, stars(r))))
        .toList();
  }

  private static double accuracy(Lexicon lexicon, List<Review> reviews) {
    Scorer scorer = Scorer.of(lexicon);
    return reviews.stream()
        .mapToInt(r -> (scorer.score(r.text()).value() >= 0) == (stars(r) > 3) ? 1 : 0)
        .average()
        .orElseThrow();
  }

  private static double stars(Review review) {
    return review.rating().orElseThrow();
  }
}
