package dev.lexicon.spark.internal.reviews;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.reviews.RatingScale;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.spark.TestSpark;
import dev.lexicon.spark.internal.cluster.BroadcastValue;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DistinctReviewsTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  @Test
  void aNeutralLabelStaysApartFromAMiddleRating() {
    Tokenizer tokenizer = Tokenizers.of(TextRules.english());
    List<String> lines =
        List.of("red;neutral", "blue;3", "green;5", "grey;", "RED;1", "pink;negative");
    JavaRDD<TokenizedRows> rows =
        spark
            .context()
            .parallelize(lines, 2)
            .map(line -> RowFactory.create((Object[]) line.split(";", -1)))
            .mapPartitionsWithIndex(
                (i, some) ->
                    TokenizedRows.of(
                        i, some, tokenizer, null, new LanguageMix(TextRules.english(), true)),
                false);
    Vocabulary words = CommonWords.of(rows, tokenizer, 1, 100);

    try (var shared = new BroadcastValue<>(spark.context().sc(), words)) {
      Block block =
          DistinctReviews.of(rows, shared, RatingScale.STARS, 1).first().on(RatingScale.STARS);

      assertThat(IntStream.range(0, block.size()))
          .map(
              i ->
                  words.word(block.tokens()[block.start(i)])
                      + " "
                      + (block.neutral(i) ? "neutral" : block.label(i)))
          .containsExactly("red neutral", "blue 0", "green 1", "pink -1");
    }
  }
}
