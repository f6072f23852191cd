package dev.lexicon.embeddings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
class RealDataTest {
  private static Path data(String name) {
    return Path.of(System.getProperty("lexicon.data"), name);
  }

  private static WordVectors read(String name) throws IOException {
    return WordVectors.read(data("vectors/" + name));
  }

  @ParameterizedTest
  @CsvSource({
    "fasttext-russian.vec,291,5,и",
    "gensim.bin,2747,10,the",
    "german.bin,41,100,Berlin",
    "glove.txt,76,50,the",
    "googlenews-subset.bin,5240,300,woods",
    "word2vec-c.bin,1186,200,</s>",
    "word2vec-text-no-extension,1750,10,the"
  })
  void otherProgramsFilesLoad(String name, int size, int dimensions, String first)
      throws IOException {
    WordVectors vectors = read(name);
    assertThat(vectors.words()).hasSize(size).startsWith(first);
    assertThat(vectors.dimensions()).isEqualTo(dimensions);
  }

  @Test
  void threeFormatsOfOneModelAgree() throws IOException {
    assertThat(Samples.bytes(read("german.bin")))
        .isEqualTo(Samples.bytes(read("german.txt")))
        .isEqualTo(Samples.bytes(read("german-no-header.txt")));
  }

  @ParameterizedTest
  @CsvSource({"refuse-fasttext-model.bin,fastText model", "refuse-too-few-rows.vec,too few rows"})
  void unusableFilesNameTheCause(String name, String cause) {
    assertThatThrownBy(() -> read(name))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll(name, cause);
  }

  @Test
  void twoSeedsSortTabletReviewsWords() throws IOException {
    try (Corpus corpus = Corpus.read(data("reviews/tablets.train.jsonl.gz"))) {
      WordVectors vectors =
          SkipGram.builder().dimensions(48).epochs(1).copies(8).build().train(corpus);
      Lexicon lexicon =
          SeedPolarity.builder().positive("excellent").negative("horrible").build().induce(vectors);
      for (String word : new String[] {"superb", "affordable", "versatile"}) {
        assertThat(lexicon.polarity(word).orElseThrow()).as(word).isPositive();
      }
      for (String word : new String[] {"laggy", "unresponsive", "useless"}) {
        assertThat(lexicon.polarity(word).orElseThrow()).as(word).isNegative();
      }
    }
  }
}
