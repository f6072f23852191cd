package dev.lexicon.spark.internal.reviews;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.internal.language.LanguageMix;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.spark.TestSpark;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The limits that only a large corpus reaches. */
class ScalingTest {
  @RegisterExtension static final TestSpark spark = new TestSpark();

  @Test
  void keepsTheCommonestWordsInOrderOfFirstOccurrence() {
    Tokenizer tokenizer = Tokenizers.of(TextRules.of(Locale.ROOT));
    JavaRDD<TokenizedRows> batches =
        spark
            .context()
            .parallelize(List.of("rare two three", "three odd two three"), 2)
            .map(text -> RowFactory.create(text, "5"))
            .mapPartitionsWithIndex(
                (i, rows) ->
                    TokenizedRows.of(
                        i, rows, tokenizer, null, new LanguageMix(TextRules.english(), true)),
                false);

    assertThat(words(CommonWords.of(batches, tokenizer, 2, 4)))
        .containsExactly("rare", "two", "three", "odd");
    assertThat(words(CommonWords.of(batches, tokenizer, 2, 3))).containsExactly("two", "three");
  }

  @Test
  void partitionsFollowTheCoresWithinBounds() {
    assertThat(ClusterAdaptation.partitions(0, 400)).isOne();
    assertThat(ClusterAdaptation.partitions(15_000_000, 2)).isEqualTo(2);
    assertThat(ClusterAdaptation.partitions(15_000_000, 400)).isEqualTo(15);
    assertThat(ClusterAdaptation.partitions(150_000_000_000L, 400)).isEqualTo(4_471);
  }

  private static List<String> words(Vocabulary vocabulary) {
    return IntStream.range(
            Tokenizers.of(TextRules.of(Locale.ROOT)).newVocabulary().size(), vocabulary.size())
        .mapToObj(vocabulary::word)
        .toList();
  }
}
