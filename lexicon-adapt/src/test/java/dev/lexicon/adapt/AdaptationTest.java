package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdaptationTest {
  private static final List<String> PRAISE =
      List.of("zingy", "very scary", "so dank", "not mushy", "good");
  private static final List<String> BLAME =
      List.of("mushy", "laggy", "not zingy", "a blank screen", "bad");
  private static final String PRIVATE =
      " The gay black waiter is chinese, call 555-867-5309 or (020) 7946 0958, mail sue@example.org, @sue";
  private static final Corpus REVIEWS = Corpus.of(reviews(2_000));
  private static final Lexicon FRESH = fresh().build().adapt(REVIEWS);

  private static Adaptation.Builder fresh() {
    return Adaptation.builder().prior(Lexicon.empty());
  }

  /** One review in eight is negative. */
  private static List<Review> reviews(int count) {
    Random random = new Random(1);
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      boolean positive = i % 8 > 0;
      StringBuilder text = new StringBuilder();
      for (int clause = 0; clause < 3; clause++) {
        List<String> side = positive == (random.nextInt(12) > 0) ? PRAISE : BLAME;
        text.append("The item" + random.nextInt(40) + " was " + side.get(random.nextInt(5)) + ". ");
      }
      reviews.add(Review.rated(text + (i % 16 == 0 ? PRIVATE : ""), positive ? 5 : 1));
    }
    return reviews;
  }

  @Test
  void learnsWordsNegatedWordsAndPhrasesDespiteTheSkew() {
    Scorer scorer = Scorer.of(FRESH);
    assertThat(PRAISE).allMatch(text -> scorer.score("It was " + text).label() == Label.POSITIVE);
    assertThat(BLAME).allMatch(text -> scorer.score("It was " + text).label() == Label.NEGATIVE);
    assertThat(scorer.explain("not zingy").matches())
        .filteredOn(match -> match.negated() && match.term().endsWith("zingy"))
        .singleElement()
        .matches(match -> match.contribution() < 0);
    assertThat(FRESH.polarity("blank screen").orElseThrow()).isNegative();
    assertThat(FRESH.entry("laggy").orElseThrow().negativeReviews())
        .isEqualTo(
            REVIEWS
                .reviews()
                .filter(r -> r.text().contains("laggy") && r.rating().orElse(0) == 1)
                .count());
  }

  @Test
  void overturnsThePriorWhereTheDomainDoesAndKeepsTheRest() {
    Lexicon prior = Lexicon.of(Map.of("scary", -0.6, "splendid", 0.4, "deaf", -1.0));
    Lexicon adapted = Adaptation.builder().prior(prior).build().adapt(REVIEWS);
    assertThat(adapted.polarity("scary").orElseThrow()).isPositive();
    assertThat(adapted.polarity("splendid").orElseThrow()).isPositive();
    assertThat(adapted.polarity("deaf")).isEmpty();
    assertThat(Adaptation.builder().build().adapt(REVIEWS).polarity("dreadful").orElseThrow())
        .isNegative();
  }

  @Test
  void keepsOutPersonalDetailsGroupsAndRareTerms() {
    assertThat(FRESH.entries())
        .map(Entry::term)
        .noneMatch(term -> term.matches(".*(555|867|5309|020|7946|0958|sue|example|is chinese).*"))
        .doesNotContain("gay", "chinese", "black", "the gay");
    assertThat(FRESH.entries()).allMatch(entry -> entry.support() >= 3);
  }

  @Test
  void aWordConcededInGoodReviewsIsNegative() {
    List<Review> reviews = reviews(1_000);
    for (int i = 0; i < 60; i++) {
      reviews.add(
          i % 6 > 0
              ? Review.rated("Item" + i + " is pricey but zingy", 5)
              : Review.rated("Item" + i + " is pricey", 1));
    }
    assertThat(fresh().build().adapt(Corpus.of(reviews)).polarity("pricey").orElseThrow())
        .isNegative();
  }

  @Test
  void copiesOfOneReviewDoNotMakeATerm() {
    List<Review> reviews = reviews(200);
    for (int i = 0; i < 50; i++) {
      reviews.add(Review.rated("Secretword was bad", 1));
    }
    assertThat(fresh().build().adapt(Corpus.of(reviews)).polarity("secretword")).isEmpty();
  }

  @Test
  void givesTheSameLexiconOnAnyThreadsAndFromDisk(@TempDir Path folder) throws IOException {
    List<Review> reviews = reviews(15_000);
    try (Corpus inMemory = Corpus.of(reviews);
        Corpus onDisk =
            Corpus.from(reviews.stream()).memoryBudget(0).temporaryFolder(folder).read()) {
      assertThat(Internals.encoded(inMemory).blockCount()).isGreaterThan(2);
      assertThat(fresh().threads(7).build().adapt(onDisk))
          .isEqualTo(fresh().threads(1).build().adapt(inMemory));
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void honoursTheLimitAndTheFilter() {
    Lexicon small =
        Adaptation.builder()
            .maxEntries(12)
            .termFilter(term -> !term.contains("laggy"))
            .build()
            .adapt(REVIEWS);
    assertThat(small.entries()).hasSize(12).noneMatch(entry -> entry.term().contains("laggy"));
  }

  @Test
  void appliesCorrectionsAndRemembersThem() {
    Corrections corrections =
        Corrections.none().pin("dank", -0.5).pin("unheard", 0.25).remove("laggy");
    Lexicon first = fresh().corrections(corrections).build().adapt(REVIEWS);
    Lexicon second = Adaptation.builder().prior(first).maxEntries(30).build().adapt(REVIEWS);
    for (Lexicon lexicon : List.of(first, second)) {
      assertThat(lexicon.corrections()).isEqualTo(corrections);
      assertThat(lexicon.entries()).noneMatch(entry -> entry.term().contains("laggy"));
      assertThat(Scorer.of(lexicon).score("It was so dank").label()).isEqualTo(Label.NEGATIVE);
    }
    assertThat(first.entries()).isEqualTo(FRESH.with(corrections).entries());
  }

  @Test
  void aHandEditSurvivesRetraining(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("lexicon.tsv");
    FRESH.write(file);
    Files.writeString(
        file, Files.readString(file).replaceFirst("\nzingy\t[^\t]*", "\nzingy\t-0.2"));
    assertThat(
            Adaptation.builder().prior(Lexicon.read(file)).build().adapt(REVIEWS).polarity("zingy"))
        .hasValue(-0.2);
  }

  @Test
  void keepsThePriorsNeutralBandAndEditedRules() {
    TextRules edited = TextRules.english().with(WordList.NEGATORS, List.of("not", "nope"));
    Lexicon prior =
        FRESH.toBuilder().rules(edited).formula(FRESH.formula().withNeutralBand(0.3)).build();
    Lexicon again = Adaptation.builder().prior(prior).build().adapt(REVIEWS);
    assertThat(again.formula()).isEqualTo(prior.formula());
    assertThat(again.rules()).isEqualTo(edited);
  }

  @Test
  void aListedPhraseStillStandsInForItsWords() {
    Lexicon prior = Lexicon.of(Map.of("killer", -0.9, "killer app", 0.5));
    Scorer scorer = Scorer.of(Adaptation.builder().prior(prior).build().adapt(REVIEWS));
    assertThat(scorer.score("killer app").value()).isPositive();
    assertThat(scorer.score("killer").value()).isNegative();
  }

  @Test
  void saysWhatToDoWithoutBothClasses() {
    Adaptation adaptation = Adaptation.builder().build();
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                adaptation.adapt(
                    Corpus.of(List.of(Review.rated("Fine", 5), Review.rated("Meh", 3)))))
        .withMessageContainingAll("1 positive and 0 negative", "Induction");
    assertThatIllegalStateException()
        .isThrownBy(() -> adaptation.adapt(Corpus.of(List.of(Review.of("Fine")))))
        .withMessageContaining("Induction");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Adaptation.builder().maxEntries(0))
        .withMessageContaining("maxEntries");
  }

  @Test
  void twoReviewsLeaveThePriorUsable() {
    Corpus two =
        Corpus.of(List.of(Review.rated("Slow service.", 2), Review.rated("Lovely soup", 5)));
    assertThat(Scorer.of(Adaptation.builder().build().adapt(two)).score("excellent").label())
        .isEqualTo(Label.POSITIVE);
    assertThatIllegalStateException()
        .isThrownBy(() -> fresh().build().adapt(two))
        .withMessageContaining("minReviews");
  }

  @Test
  void anInterruptCancels() {
    List<String> stages = new ArrayList<>();
    Adaptation adaptation =
        fresh()
            .progress(
                progress -> {
                  stages.add(progress.stage());
                  if (progress.stage().equals("tuning")) {
                    Thread.currentThread().interrupt();
                  }
                })
            .build();
    assertThatExceptionOfType(CancellationException.class)
        .isThrownBy(() -> adaptation.adapt(REVIEWS));
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stages).startsWith("counting").doesNotContain("fitting");
  }

  @ParameterizedTest
  @CsvSource({
    "restaurants, en, 0.945",
    "tablets, en, 0.94",
    "movies, en, 0.91",
    "hotels-es, es, 0.96",
    "takeaway-zh, zh, 0.88"
  })
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void isAccurateOnRealReviews(String domain, String language, double floor) throws IOException {
    Path reviews = Path.of(System.getProperty("lexicon.data"), "reviews");
    try (Corpus training = Corpus.read(reviews.resolve(domain + ".train.jsonl.gz"));
        Corpus test = Corpus.read(reviews.resolve(domain + ".test.jsonl.gz"))) {
      Lexicon lexicon = Adaptation.builder().build().adapt(training);
      Scorer scorer = Scorer.of(lexicon);
      long right =
          test.reviews()
              .filter(
                  r ->
                      (scorer.score(r.text()).value() >= 0)
                          == (test.label(r).orElseThrow() == Label.POSITIVE))
              .count();
      assertThat((double) right / test.size()).isGreaterThan(floor);
      assertThat(lexicon.size()).isLessThanOrEqualTo(20_000);
      assertThat(lexicon.rules().language().getLanguage()).isEqualTo(language);
    }
  }
}
