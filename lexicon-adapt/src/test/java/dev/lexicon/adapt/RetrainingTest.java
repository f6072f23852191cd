package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.HeldOutRecord;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.core.tools.LexiconDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Learning from a prior that was itself learned. */
class RetrainingTest {
  private static final Corpus REVIEWS = Corpus.of(HorrorReviews.of(800, 1));

  @ParameterizedTest
  @EnumSource
  void theSameReviewsChangeOnlyWhatWasCorrected(Method method, @TempDir Path folder)
      throws IOException {
    Corrections corrections = Corrections.none().pin("terrible", -0.4).pin("refund", -0.3);
    Lexicon corrected = method.learn(REVIEWS, b -> b.maxEntries(60)).with(corrections);
    corrected.write(folder.resolve("a.tsv"));
    Lexicon saved = Lexicon.read(folder.resolve("a.tsv"));

    Lexicon again = method.learn(REVIEWS, b -> b.prior(saved).maxEntries(60));

    assertThat(LexiconDiff.between(corrected, again).terms()).isEmpty();
    // Induction also judges its unrated texts by the pins, which can move its cues.
    if (method == Method.ADAPTATION) {
      assertThat(again.entries()).isEqualTo(corrected.entries());
      assertThat(again.fingerprint()).isEqualTo(corrected.fingerprint());
    }
  }

  @ParameterizedTest
  @EnumSource
  void theSameReviewsAddNothingToWhatBeganWithAListOfOnesOwn(Method method) {
    Lexicon own = Lexicon.of(Map.of("excellent", 0.9, "terrible", -0.9));
    Lexicon first = method.learn(REVIEWS, b -> b.prior(own));
    Corrections pin = Corrections.none().pin("unheard", -0.3);

    Lexicon again = method.learn(REVIEWS, b -> b.prior(first).corrections(pin));

    assertThat(again).isEqualTo(first.with(pin));
  }

  @ParameterizedTest
  @EnumSource
  void aGrownCorpusGivesWhatAFreshFitWould(Method method) {
    Corpus grown = Corpus.of(HorrorReviews.of(1_200, 1));
    Lexicon earlier = method.learn(REVIEWS, b -> b.prior(Lexicon.empty()));
    Lexicon fresh = method.learn(grown, b -> b.prior(Lexicon.empty()));

    Lexicon again = method.learn(grown, b -> b.prior(earlier));

    assertThat(again.entries()).isEqualTo(fresh.entries()).isNotEqualTo(earlier.entries());
    assertThat(again.provenance()).isEqualTo(fresh.provenance());
  }

  @Test
  void otherReviewsBuildOnThePriorAndCanJudgeTheResult() {
    Lexicon earlier = Method.ADAPTATION.learn(REVIEWS, b -> b.prior(Lexicon.empty()));
    Corpus other = Corpus.of(InventedReviews.of(400, 0.5, "excellent", "terrible", 1));

    Lexicon later = Method.ADAPTATION.learn(other, b -> b.prior(earlier));

    assertThat(later.entry("refund").orElseThrow())
        .matches(cue -> cue.unused() && cue.polarity() < 0 && cue.negativeReviews() > 50);
    assertThat(HeldOutRecord.in(later.provenance())).isPresent();
  }

  @Test
  void noAccuracyIsRecordedWhereAnEarlierPriorMayHaveSeenTheReviews() {
    Lexicon first = Method.ADAPTATION.learn(REVIEWS, b -> b.prior(Lexicon.empty()));
    Corpus other = Corpus.of(InventedReviews.of(400, 0.5, "excellent", "terrible", 1));
    Lexicon second = Method.ADAPTATION.learn(other, b -> b.prior(first));

    Lexicon third = Method.ADAPTATION.learn(REVIEWS, b -> b.prior(second));

    assertThat(HeldOutRecord.in(third.provenance())).isEmpty();
  }

  @Test
  void editsToEveryKindOfWordListSurvive() throws IOException {
    Lexicon first = Method.ADAPTATION.learn(REVIEWS, b -> b.prior(Lexicon.empty()));
    TextRules edited =
        first
            .rules()
            .with(WordList.SIGN_OFFS, List.of("ciao"))
            .with(WordList.SPELLINGS, List.of("grtt=great"));

    Corpus read = Corpus.from(REVIEWS.reviews()).rules(edited).read();
    Lexicon again =
        Method.ADAPTATION.learn(read, b -> b.prior(first.toBuilder().rules(edited).build()));

    assertThat(again.rules()).isEqualTo(edited);
  }

  @Test
  void inductionBuildsOnWhatTheSameReviewsRatingsTaught() {
    Lexicon adapted = Method.ADAPTATION.learn(REVIEWS, b -> b.prior(Lexicon.empty()));
    assertThat(Method.INDUCTION.learn(REVIEWS, b -> b.prior(adapted)).provenance())
        .containsEntry("prior-fingerprint", adapted.fingerprint());
  }

  @ParameterizedTest
  @EnumSource
  void aFormatOnePriorGainsOpinionsAndRulesAndKeepsItsCorrections(Method method)
      throws IOException {
    Lexicon stored = Lexicon.read(Path.of("src/test/resources/saved-by-0.1.tsv"));

    Lexicon lexicon = method.learn(REVIEWS, b -> b.prior(stored));

    assertThat(lexicon.corrections()).isEqualTo(stored.corrections());
    assertThat(lexicon.corrections().pins()).hasSize(4);
    assertThat(lexicon.opinions()).map(Entry::term).contains("rude", "lovely", "terrible");
    assertThat(lexicon.cues()).map(Entry::term).contains("kettle");
    assertThat(lexicon.rules().words(WordList.MODIFIERS))
        .isEqualTo(TextRules.english().words(WordList.MODIFIERS));
    assertThat(Scorer.of(lexicon).score("The staff were far from rude").label())
        .isEqualTo(Label.POSITIVE);
    // The file does not tell which reviews its cues have seen.
    assertThat(HeldOutRecord.in(lexicon.provenance())).isEmpty();
  }
}
