package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.text.TextRules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Corpora in more than one language. The texts are model-written. */
class MixedLanguagesTest {
  private static final Locale DUTCH = Locale.forLanguageTag("nl");
  private static final Adaptation ADAPTATION = Adaptation.builder().build();

  private static List<Review> reviews(int each, String praise, String complaint) {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < each; i++) {
      reviews.add(Review.rated(praise + " " + i, 5));
      reviews.add(Review.rated(complaint + " " + i, 1));
    }
    return reviews;
  }

  private static List<Review> french(int each) {
    return reviews(
        each, "Je suis très satisfait du guichet", "Je ne suis pas satisfait du forfait");
  }

  private static List<Review> dutch(int each) {
    return reviews(each, "Ik ben heel tevreden over het loket", "Ik ben niet tevreden over de app");
  }

  private static List<Review> joined(List<Review> first, List<Review> second) {
    return new ArrayList<>(Stream.concat(first.stream(), second.stream()).toList());
  }

  @Test
  void theOrderOfTheRowsDecidesNothing() {
    List<Review> rows = joined(dutch(200), french(300));
    try (Corpus dutchFirst = Corpus.of(rows)) {
      Collections.reverse(rows);
      try (Corpus frenchFirst = Corpus.of(rows)) {
        assertThat(dutchFirst.summary()).isEqualTo(frenchFirst.summary());
      }
      assertThat(dutchFirst.rules().language()).isEqualTo(Locale.FRENCH);
      assertThat(dutchFirst.summary().languages())
          .containsExactly(entry(Locale.FRENCH, 600L), entry(DUTCH, 400L));
      assertThat(dutchFirst.summary().toString()).endsWith("in French (60%), Dutch (40%)");
      assertThat(dutchFirst.reviews().map(Review::text))
          .hasSize(1000)
          .startsWith("Ik ben heel tevreden over het loket 0");
    }
  }

  @Test
  void oneCallLearnsEachLanguageWithItsOwnNegators() {
    try (Corpus mixed = Corpus.of(joined(dutch(20), french(30)))) {
      Map<Locale, Lexicon> lexicons = ADAPTATION.learnEach(mixed);
      assertThat(lexicons.keySet()).containsExactly(Locale.FRENCH, DUTCH);
      assertThat(lexicons.get(DUTCH).provenance())
          .containsEntry("reviews", "20 positive and 20 negative")
          .containsEntry("prior-fingerprint", Lexicons.of(DUTCH).fingerprint());
      Scorer scorer = Scorer.ofAll(lexicons.values());
      assertThat(Stream.of("Pas satisfait", "Niet tevreden", "Très satisfait", "Heel tevreden"))
          .map(text -> scorer.score(text).label())
          .containsExactly(Label.NEGATIVE, Label.NEGATIVE, Label.POSITIVE, Label.POSITIVE);
    }
  }

  @Test
  void everyPlainCallRefusesAMixedCorpus() {
    try (Corpus mixed = Corpus.of(joined(dutch(20), french(30)))) {
      for (Learner learner :
          List.of(
              ADAPTATION,
              Induction.builder().build(),
              Pmi.builder().build(),
              SedLex.builder().build())) {
        assertThatIllegalStateException()
            .isThrownBy(() -> learner.learn(mixed))
            .withMessageContainingAll("French (60%), Dutch (40%)", "learnEach", "language(");
      }
    }
  }

  @Test
  void straysAndTheOthersBesideAStatedLanguageArePassedOver() throws IOException {
    List<Review> rows = joined(dutch(5), french(60));
    try (Corpus mostlyFrench = Corpus.of(rows);
        Corpus stated = Corpus.from(rows.stream()).language(DUTCH).read()) {
      Lexicon french = ADAPTATION.adapt(mostlyFrench);
      assertThat(french.provenance()).containsEntry("reviews", "60 positive and 60 negative");
      assertThat(french.entry("loket")).isEmpty();
      Lexicon dutch = ADAPTATION.adapt(stated);
      assertThat(dutch.provenance()).containsEntry("reviews", "5 positive and 5 negative");
      assertThat(dutch.entry("forfait")).isEmpty();
    }
  }

  @Test
  void aStatedLanguageThatNoReviewShowsIsBelieved() throws IOException {
    List<Review> afrikaans = reviews(20, "Die diens was baie gaaf", "Die kos was baie sleg");
    try (Corpus dialect = Corpus.from(afrikaans.stream()).language(DUTCH).read();
        Corpus other = Corpus.from(french(20).stream()).language(DUTCH).read()) {
      Scorer scorer = Scorer.of(ADAPTATION.adapt(dialect));
      assertThat(scorer.score("Dit was vir my baie gaaf").label()).isEqualTo(Label.POSITIVE);
      assertThat(ADAPTATION.adapt(other).provenance())
          .containsEntry("reviews", "20 positive and 20 negative");
    }
  }

  @Test
  void aStatedLanguageThatIsNotBuiltInStillPassesOverOthers() throws IOException {
    List<Review> rows =
        joined(french(20), reviews(10, "To jest bardzo dobry sklep", "Nie polecam tego"));
    try (Corpus polish = Corpus.from(rows.stream()).language(Locale.forLanguageTag("pl")).read()) {
      assertThat(ADAPTATION.adapt(polish).provenance())
          .containsEntry("reviews", "10 positive and 10 negative");
    }
  }

  @Test
  void terseTextsGoToALanguageThatOthersHaveShown() {
    List<Review> terse =
        joined(reviews(30, "Très bien", "Pas bon"), reviews(20, "Heel goed", "Slecht"));
    try (Corpus mixed = Corpus.of(terse)) {
      assertThat(mixed.summary().toString()).endsWith("in French (60%), Dutch (40%)");
    }
  }

  @Test
  void aPriorServesOnlyItsOwnLanguage() {
    Lexicon french =
        Lexicon.builder().rules(TextRules.of(Locale.FRENCH)).put("zinzin", -0.5).build();
    try (Corpus mixed = Corpus.of(joined(dutch(20), french(30)))) {
      Map<Locale, Lexicon> lexicons = Adaptation.builder().prior(french).build().learnEach(mixed);
      assertThat(lexicons.get(Locale.FRENCH).entry("zinzin")).isPresent();
      assertThat(lexicons.get(DUTCH).entry("zinzin")).isEmpty();
      assertThat(lexicons.get(DUTCH).entry("heerlijk")).isPresent();
    }
  }

  @Test
  void aViewIsNotSplit() {
    try (Corpus corpus = Corpus.of(french(3));
        Corpus view = corpus.withoutStopWords()) {
      assertThatIllegalStateException().isThrownBy(() -> view.in(Locale.FRENCH));
    }
  }

  @Test
  void aLanguagesReviewsKeepTheirRowsAndOutliveTheCorpus() throws IOException {
    Corpus part;
    try (Corpus mixed = Corpus.from(joined(french(30), dutch(2)).stream()).memoryBudget(0).read()) {
      part = mixed.in(DUTCH);
    }
    try (part) {
      assertThat(part.reviews().map(review -> review.row().orElseThrow()))
          .containsExactly(61L, 62L, 63L, 64L);
      assertThat(part.summary().negative()).isEqualTo(2);
    }
  }

  @Test
  void aFailureNamesItsLanguageUnlessThatIsRare() {
    List<Review> praiseOnly = dutch(20);
    praiseOnly.removeIf(review -> review.rating().orElseThrow() < 3);
    try (Corpus mixed = Corpus.of(joined(praiseOnly, french(20)))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> ADAPTATION.learnEach(mixed))
          .withMessageStartingWith("Of the reviews in Dutch: ");
    }
    try (Corpus strays = Corpus.of(joined(praiseOnly.subList(0, 3), french(20)))) {
      assertThat(ADAPTATION.learnEach(strays)).containsOnlyKeys(Locale.FRENCH);
    }
  }
}
