package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.internal.table.VectorTable;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkipGramTest {
  private static final Corpus TOPICS = Samples.corpus(Samples.topicTexts(2000));

  private static long pairs(SkipGram.Builder builder) {
    return Long.parseLong(
        builder.dimensions(4).epochs(1).build().train(TOPICS).provenance().get("pairs"));
  }

  @ParameterizedTest
  @CsvSource({"1,false", "2,false", "8,false", "32,false", "1,true", "32,true"})
  void qualityHoldsForAnyNumberOfCopies(int copies, boolean softmax) {
    WordVectors vectors =
        SkipGram.builder()
            .dimensions(24)
            .copies(copies)
            .hierarchicalSoftmax(softmax)
            .build()
            .train(TOPICS);
    assertThat(Samples.topicPurity(vectors)).isGreaterThan(0.95);
    assertThat(vectors.provenance()).containsEntry("copies", String.valueOf(copies));
  }

  @Test
  void everyPairIsTrainedOnceAndNoneCrossesAReview() {
    assertThat(pairs(SkipGram.builder().window(1).sample(0).copies(3))).isEqualTo(2000 * 19 * 2);
  }

  @Test
  void windowsTakeEveryWidthEquallyOften() {
    // Of 20 words, 20 - d pairs lie d apart, and 6 - d of the five widths reach that far.
    long perReview = 2 * (19 * 5 + 18 * 4 + 17 * 3 + 16 * 2 + 15) / 5;
    assertThat(pairs(SkipGram.builder().window(5).sample(0)))
        .isCloseTo(2000 * perReview, withinPercentage(1));
  }

  @Test
  void frequentWordsAreThinnedByWord2vecsFormula() {
    double rarity = 1e-3 * Samples.TOPICS * Samples.WORDS_PER_TOPIC;
    double kept = 20 * (Math.sqrt(rarity) + rarity);
    assertThat((double) pairs(SkipGram.builder().window(1)))
        .isCloseTo(2000 * 2 * (kept - 1), withinPercentage(3));
  }

  /** Shared negatives take large steps, most of all where the same few words are drawn. */
  @Property(tries = 40, seed = "1")
  void repetitiveTextAndWideWindowsDoNotDiverge(
      @ForAll @IntRange(min = 1, max = 30) int words,
      @ForAll @IntRange(min = 1, max = 15) int window,
      @ForAll @IntRange(min = 1, max = 32) int copies,
      @ForAll boolean softmax) {
    Random random = new Random(words);
    List<String> texts =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    (Samples.word(0, random.nextInt(words))
                            + " "
                            + Samples.word(0, i % words)
                            + " ")
                        .repeat(5 + i % 20))
            .toList();
    WordVectors vectors =
        SkipGram.builder()
            .dimensions(32)
            .window(window)
            .copies(copies)
            .hierarchicalSoftmax(softmax)
            .sample(0)
            .epochs(2)
            .minReviews(1)
            .build()
            .train(Samples.corpus(texts));
    assertThat(vectors.words()).allMatch(word -> VectorTable.length(vectors.vector(word)) < 30);
  }

  @Test
  void unsharedNegativesLearnToo() {
    assertThat(
            Samples.topicPurity(
                SkipGram.builder().dimensions(24).pairsPerDraw(1).build().train(TOPICS)))
        .isGreaterThan(0.95);
  }

  @Test
  void textThatSubsamplingEmptiesNamesTheSetting() {
    assertThatThrownBy(() -> SkipGram.builder().sample(1e-15).build().train(TOPICS))
        .hasMessageContainingAll("no co-occurrences", "sample(0)");
  }

  @Test
  void settersNameTheSettingAndTheValue() {
    assertThatThrownBy(() -> SkipGram.builder().dimensions(0))
        .hasMessage("dimensions must be from 1 to 10000, not 0");
    assertThatThrownBy(() -> SkipGram.builder().learningRate(Double.NaN))
        .hasMessageContaining("learningRate");
    assertThatThrownBy(() -> SkipGram.builder().copies(33)).hasMessageContaining("copies");
  }
}
