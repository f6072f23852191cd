package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
class CorpusExportsTest {
  private static Path export(String name) {
    return Path.of(System.getProperty("lexicon.data"), "exports", name);
  }

  @ParameterizedTest
  @CsvSource({
    "amazon-2014.json, 100, 1 to 5",
    "amazon-2018.json, 100, 1 to 5",
    "amazon-2023.jsonl, 8, 1 to 5",
    "yelp-layout.json, 50, 1 to 5",
    "amazon-us.tsv, 300, 1 to 5",
    "kaggle-alexa.tsv, 297, 1 to 5",
    "fasttext.txt, 100, unclear",
    "snap.txt, 100, 1 to 5",
    "mdsd-negative.review, 60, 1 to 5"
  })
  void readsWithNoOption(String name, long reviews, String scale) throws IOException {
    try (Corpus corpus = Corpus.read(export(name))) {
      assertThat(corpus.size()).isEqualTo(reviews);
      assertThat(corpus.summary().unrated()).isZero();
      assertThat(corpus.summary().scale().orElse("unclear")).isEqualTo(scale);
      assertThat(corpus.rules().language().getLanguage()).isEqualTo("en");
    }
  }

  @Test
  void theGermanSpreadsheetNeedsOnlyItsFieldNames() throws IOException {
    Corpus corpus =
        Corpus.from(export("excel-german.csv"))
            .textField("Kommentar")
            .ratingField("Bewertung")
            .read();
    assertThat(corpus.summary())
        .asString()
        .startsWith(
            "5 reviews, rated 1 to 5: 2 positive, 2 negative, 1 unrated; 1 row above the header left out");
  }
}
