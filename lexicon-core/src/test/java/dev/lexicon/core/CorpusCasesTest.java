package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.corpus.CorpusFormat;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small files, as other programs export them. */
class CorpusCasesTest {
  /** What the error for a file says, an option that it names, and the summary with that option. */
  record Hint(String file, String error, UnaryOperator<CorpusBuilder> option, String summary) {
    @Override
    public String toString() {
      return file + ": " + error;
    }
  }

  static final List<Hint> HINTS =
      List.of(
          new Hint(
              "place-average.csv",
              "[rating, review_rating]; name the right one with ratingField",
              file -> file.ratingField("review_rating"),
              "1 positive, 1 negative"),
          new Hint(
              "label-flag.csv",
              "[label, sentiment]; name the right one with ratingField",
              file -> file.ratingField("sentiment"),
              "rating from \"sentiment\""),
          new Hint(
              "two-arrays.json",
              "textField(\"*.text\")",
              file -> file.textField("*.text"),
              "1 positive, 1 negative"),
          new Hint(
              "two-arrays.json",
              "textField(\"negative.text\")",
              file -> file.textField("negative.text").ratingScale(1, 5),
              "0 positive, 1 negative; 1 record in another array left out"),
          new Hint(
              "uncached-formulas.xlsx",
              "the rating's formulas were never calculated",
              file -> file.ratingField("ten"),
              "5 reviews, rated 1 to 10"),
          new Hint(
              "mixed-scales",
              "different scales: stars.csv runs from 1 to 5, tens.csv runs from 2 to 10",
              file -> file.ratingScale(1, 10),
              "5 reviews, rated 1 to 10"),
          new Hint(
              "one-zero.csv",
              "ratingLabels(Map.of(\"0\", Label.NO_EVIDENCE))",
              file -> file.ratingLabels(Map.of("0", Label.NO_EVIDENCE)),
              "1 positive, 1 negative, 1 unrated"),
          new Hint(
              "survey-three-header-rows.csv",
              "[ResponseId, Q1, Q2]",
              file -> file.textField("Q2").ratingField("Q1"),
              "4 reviews, rated 1 to 5: 2 positive, 2 negative; 2 extra header rows left out"),
          new Hint(
              "spark-default.csv",
              "backslashEscapes()",
              CorpusBuilder::backslashEscapes,
              "1 positive, 1 negative"),
          new Hint(
              "stars-in-words.json",
              "ratingNumbers(",
              file -> file.ratingNumbers(Map.of("ONE", 1, "FOUR", 4, "FIVE", 5)),
              "2 positive, 1 negative"),
          new Hint(
              "stars-in-words.json",
              "ratingLabels(",
              file ->
                  file.ratingLabels(
                      Map.of(
                          "ONE", Label.NEGATIVE, "FOUR", Label.POSITIVE, "FIVE", Label.POSITIVE)),
              "2 positive, 1 negative"),
          new Hint(
              "nps.csv",
              "[comment, NPS_Score]",
              file -> file.ratingField("NPS_Score").ratingCuts(6, 9),
              "(negative up to 6, positive from 9): 2 positive, 4 negative, 2 middle-rated"),
          new Hint(
              "pros-cons.csv",
              "textFields(",
              file -> file.textFields("pros", "cons"),
              "2 positive, 2 negative; text from \"pros\" and \"cons\""),
          new Hint(
              "header-with-unusual-rating-name.tsv",
              "[review, positive]",
              file -> file.ratingField("positive"),
              "4 reviews, rated 0 to 1: 2 positive, 2 negative"),
          new Hint(
              "no-header-six-columns.csv",
              "6 columns with fieldNames",
              file ->
                  file.fieldNames("rating", "id", "date", "query", "user", "text")
                      .ratingScale(0, 4),
              "2 positive, 1 negative, 1 middle-rated"),
          new Hint(
              "no-header-personal.csv",
              "4 columns with fieldNames",
              file ->
                  file.fieldNames("name", "street", "text", "rating")
                      .ratingNumbers(Map.of("one", 1, "five", 5)),
              "1 positive, 1 negative"),
          new Hint(
              "undefined-byte.csv",
              "charset(Charset.forName(\"ISO-8859-1\"))",
              file -> file.charset(ISO_8859_1),
              "1 positive, 1 negative"));

  private static CorpusBuilder from(String name) {
    return Corpus.from(
        Path.of(URI.create(CorpusCasesTest.class.getResource("cases/" + name).toString())));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      count-as-text.csv            | 2 | text from "comment", rating from "rating", in English
      message-beside-reviews.json  | 5 | 3 positive, 2 negative
      hidden-first-sheet.xlsx      | 5 | 3 positive, 2 negative; 1 other sheet left out
      chart-first.xlsx             | 5 | 3 positive, 2 negative; text
      rows-above-header.csv        | 4 | 2 rows above the header left out
      stray-quote.csv              | 2 | 1 seems to have swallowed rows
      missing-text-as-NA.csv       | 2 | 4 empty left out
      postgres-copy.tsv            | 3 | 1 unrated; 1 empty left out
      pandas-multiline.tsv         | 5 | 3 positive, 2 negative; 1 empty left out; text
      r-write-table.tsv            | 2 | 1 positive, 1 negative
      zero-padded.csv.gz           | 5 | 3 positive, 2 negative; 1 empty left out
      one-csv.zip                  | 2 | 1 positive, 1 negative
      recommended-labels.csv       | 4 | 2 positive, 2 negative
      postgres-boolean.csv         | 3 | 1 positive, 1 negative, 1 unrated
      label-after-at-sign.txt      | 4 | 2 positive, 1 negative, 1 middle-rated
      header-with-unusual-rating-name.tsv | 4 | 4 unrated
      """)
  void needsNoOption(String name, int reviews, String summary) throws IOException {
    Corpus corpus = from(name).read();
    assertThat(corpus.size()).isEqualTo(reviews);
    assertThat(corpus.summary()).asString().contains(summary);
  }

  @ParameterizedTest(name = "{0}")
  @FieldSource("HINTS")
  void theErrorNamesARemedyThatWorks(Hint hint) throws IOException {
    assertThatThrownBy(() -> from(hint.file()).read().requireLabels())
        .hasMessageContaining(hint.error());
    Corpus corpus = hint.option().apply(from(hint.file())).read();
    corpus.requireLabels();
    assertThat(corpus.summary()).asString().contains(hint.summary());
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgres-copy.tsv", "escaped-line-breaks.csv"})
  void anEscapedLineBreakEndsAWord(String name) throws IOException {
    assertThat(Corpora.tokens(from(name).read()).get(0).split(" ")).contains("terrible");
    assertThat(contents(from(name).backslashEscapes().read()).get(0)).contains(".\nTerrible");
  }

  @Test
  void placeholdersAreNoPartOfTheText() throws IOException {
    assertThat(
            contents(
                from("positive-negative-columns.csv")
                    .textFields("Positive_Review", "Negative_Review")
                    .read()))
        .containsExactly(
            "Soft beds and a lovely garden=10.0",
            "The shower was cold and the carpet stained=2.5",
            "Helpful staff\n\nThe lift is slow=8.8",
            "Near the park\n\nNoisy all night=3.8");
  }

  @Test
  void tooFewNamesAreCounted() {
    assertThatThrownBy(() -> from("no-header-six-columns.csv").fieldNames("text", "rating").read())
        .hasMessageContaining("2 names for 6 columns");
  }

  @Test
  void aFileWithoutAHeaderIsNotQuoted() throws IOException {
    assertThatThrownBy(() -> from("no-header-personal.csv").read())
        .hasMessageContaining("CorpusFormat.LINES")
        .message()
        .doesNotContain("Person", "Road", "doctor");
    assertThat(from("no-header-personal.csv").format(CorpusFormat.LINES).read().size())
        .isEqualTo(2);
  }
}
