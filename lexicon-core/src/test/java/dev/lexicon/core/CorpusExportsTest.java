package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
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

  @ParameterizedTest
  @CsvSource({
    "amazon-2014.json, unixReviewTime, asin, 2014-01-13, B003ES5ZUU",
    "amazon-2018.json, reviewTime, style.style, 2016-03-12, CS95",
    "amazon-2023.jsonl, timestamp, verified_purchase, 2015-06-18, true",
    "yelp-layout.json, date, business_id, 2014-05-01, b1",
    "amazon-us.tsv, review_date, product_id, 2015-08-31, B004LLIL5A",
    "kaggle-alexa.tsv, date, variation, 2018-07-31, Charcoal Fabric",
    "snap.txt, review/time, product/productId, 2011-04-27, B001E4KFG0",
    "mdsd-negative.review, date, date, 2006-11-09, 'November 9, 2006'"
  })
  void datesEveryReview(String name, String dateField, String field, LocalDate date, String value)
      throws IOException {
    try (Corpus corpus = Corpus.from(export(name)).dateField(dateField).keepFields(field).read()) {
      Review first = corpus.reviews().findFirst().orElseThrow();
      assertThat(first.date()).contains(date);
      assertThat(first.field(field)).contains(value);
      assertThat(corpus.summary().undated()).isZero();
    }
  }

  @Test
  void theGermanSpreadsheetNeedsNoOption() throws IOException {
    Corpus corpus = Corpus.from(export("excel-german.csv")).read();
    assertThat(corpus.summary())
        .asString()
        .startsWith(
            "5 reviews, rated 1 to 5: 2 positive, 2 negative, 1 unrated; 1 row above the header left out");
  }
}
