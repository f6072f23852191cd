package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.corpus.CorpusFormat;
import dev.lexicon.core.corpus.CorpusSummary;
import dev.lexicon.core.corpus.LeftOut;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusFormatsTest {
  private static final List<String> TWO = List.of("Lovely café, \"hot\" soup=5.0", "Cold=1.0");

  /** The same two reviews in every layout, and in the ways that people save those. */
  static final List<String> SAMPLES =
      List.of(
          """
          {"text": "Lovely café, \\"hot\\" soup", "rating": 5}
          {"text": "Cold", "rating": 1}
          """,
          """

          {"Score": 9, "style": {"text": [1]}, "ReviewText": "Lovely caf\\u00e9, \\"hot\\" soup", "OVERALL": "5 stars"}
          {"overall": 2}

          {"overall": 1.0, "comments": [], "reviewText": "Cold",}""",
          """
          [{"stars": 5, "body": "Lovely café, \\"hot\\" soup"},
           {"stars": 1, "body": "Cold"}]
          """,
          """
          {
            "text": "Lovely café, \\"hot\\" soup", "rating": 5
          }
          {
            "text": "Cold", "rating": 1
          }
          """,
          """
          {"page": {"n": 1}, "tags": ["a"], "reviews": [{"text": "Lovely café, \\"hot\\" soup", "rating": 5}], "end": []}
          {"reviews": [{"text": "Cold", "rating": 1}]}
          """,
          """
          text,rating
          "Lovely café, ""hot"" soup",5
          Cold,1
          Total,6
          """,
          """
          sep=;
          Reviews;;
          Comment;exported on Monday;
          ;;
          Nr; Review Text ;RATING (1-5);
          1;"Lovely café, ""hot"" soup";5,0;
          ;;
          Nr; Review Text ;RATING (1-5);
          2;Cold;1/5;
          Total;;6;
          """,
          """
          ,stars,feedback,review
          0, 5, 1, "Lovely café, ""hot"" soup"
          1, 1, 0,Cold
          """,
          """
          star_rating\treview_body
          5.0 out of 5 stars\tLovely café, "hot" soup
          1 star\tCold
          """,
          """
          rating|text
          5|Lovely café, "hot" soup
          1|Cold
          """,
          """
          "text"\t"rating"
          "1"\t"Lovely café, ""hot"" soup"\t5
          "2"\t"Cold"\t1
          """,
          """
          id,text,rating
          Your id,Anything else?,How was your stay?
          a,"Lovely café, ""hot"" soup",5
          b,Cold,1
          c,NULL,3
          """,
          """
          __label__5 Lovely café, "hot" soup
          Cold\t__label__1
          """,
          """
          product/productId: B1
          review/profileName: A name
          that goes on
          review/score: 5.0
          review/text: Lovely café, "hot" soup

          product/productId: B2
          review/score: 1.0
          review/text: Cold
          """,
          """
          <review>
          <rating>
          5.0
          </rating>
          <title>
          Q&A <3
          </title>
          <review_text>
          Lovely café, "hot" soup

          </review_text>
          </review>
          <review>
          <rating>
          1.0
          </rating>
          <review_text>
          Cold
          </review_text>
          </review>
          """);

  @TempDir Path folder;

  private static Corpus read(byte[] bytes) throws IOException {
    return Corpus.read(new ByteArrayInputStream(bytes));
  }

  @ParameterizedTest
  @FieldSource("SAMPLES")
  void everyLayoutIsRecognisedHoweverItIsSaved(String sample) throws IOException {
    boolean amazonBlocks = sample.startsWith("product/") || sample.startsWith("<review>");
    Charset usual = amazonBlocks ? ISO_8859_1 : UTF_8;
    assertThat(contents(read(sample.getBytes(usual)))).isEqualTo(TWO);
    assertThat(contents(read(sample.getBytes(UTF_8)))).isEqualTo(TWO);
    assertThat(contents(Corpora.from(sample).charset(UTF_8).read())).isEqualTo(TWO);
    assertThat(contents(Corpora.from("\uFEFF" + sample.replace("\n", "\r\n")).read()))
        .isEqualTo(TWO);
    assertThat(contents(read(sample.replace('\n', '\r').getBytes(usual)))).isEqualTo(TWO);
    assertThat(contents(read(("\uFEFF" + sample).getBytes(UTF_16LE)))).isEqualTo(TWO);
    InputStream latin1 = new ByteArrayInputStream(sample.getBytes(ISO_8859_1));
    assertThat(contents(Corpus.from(latin1).charset(ISO_8859_1).read())).isEqualTo(TWO);
    Path file = folder.resolve("reviews.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(sample.getBytes(usual));
    }
    assertThat(contents(Corpus.read(file))).isEqualTo(TWO);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Good soup, slow service\nCold fries, warm beer\nNice staff, fair prices",
        "Review\nThe text, the rating, all of it; fine\n\"Open quote",
        "[Update] Still good\n{sigh} not again",
        "\tIndented\n\tparagraphs",
        "Bad, bad\nGood, I think\nMixed, really",
        "and/or: one of them\nthe other"
      })
  void proseIsADocumentALine(String text) throws IOException {
    assertThat(contents(Corpora.from(text).read())).isEqualTo(text.lines().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s@%s", "%s::%s", "%2$s: %1$s", "%2$s %1$s"})
  void aLabelOnEachLineIsNoPartOfTheText(String layout) throws IOException {
    String file =
        String.format(Locale.ROOT, layout + "\n", "Up a tenth .", "positive")
            + String.format(Locale.ROOT, layout, "Down", "negative");
    assertThat(contents(Corpora.from(file).read()))
        .containsExactly("Up a tenth .=POSITIVE", "Down=NEGATIVE");
    assertThat(contents(Corpora.from(file).format(CorpusFormat.LINES).read()))
        .isEqualTo(file.lines().toList());
  }

  @Test
  void aNoBreakSpaceEndsAFastTextLabel() throws IOException {
    assertThat(contents(Corpora.from("__label__5\u00a0Hot\u00a0soup").read()))
        .containsExactly("\u00a0Hot\u00a0soup=5.0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"text\" \"rating\"\n\"1\" \"Hot\" 5", "text^rating\nHot^5"})
  void aTableWithAnotherSeparatorIsNotTakenForProse(String table) {
    assertThatThrownBy(() -> Corpora.from(table).read()).hasMessageContaining("separated by");
  }

  @Test
  void numbersAreLabelsOnlyWhereTheyRepeat() throws IOException {
    assertThat(Corpora.from("1 fine\n0 dull\n1 warm\n0 cold").read().summary().positive())
        .isEqualTo(2);
    assertThat(Corpora.from("1 fine\n2 dull\n3 warm\n4 cold").read().summary().unrated())
        .isEqualTo(4);
  }

  @Test
  void severalTextFieldsStaySeparateClauses() throws IOException {
    String json = "{\"title\": \"Not again\", \"body\": \"good soup\"}\n{\"body\": \"Cold\"}";
    Corpus corpus = Corpora.from(json).textFields("title", "body").read();
    assertThat(contents(corpus)).containsExactly("Not again\n\ngood soup", "Cold");
    assertThat(Corpora.tokens(corpus).get(0)).startsWith("not again | good");
    assertThatThrownBy(() -> Corpora.from(json).textFields("titel", "body").read())
        .hasMessageContaining("no field \"titel\"");
  }

  @Test
  void backslashEscapesAreResolvedOnce() throws IOException {
    String table = "text\trating\n\"a\\\\\"\t1\nb\\tc\\\\n\\nd \\o/\t5\n\\N\t2";
    assertThat(contents(Corpora.from(table).backslashEscapes().read()))
        .containsExactly("a\\=1.0", "b\tc\\n\nd \\o/=5.0");
  }

  @Test
  void whatIsPassedOverIsCounted() throws IOException {
    String table =
        "Export\ntext,rating\nCold,1\n,\ntext,rating\n\"Hot,5\nWarm,4\nA 7\",5\n\"One, two\n3, four\",2";
    CorpusSummary summary = Corpora.from(table).read().summary();
    assertThat(summary.leftOut())
        .isEqualTo(
            Map.of(LeftOut.ROWS_ABOVE_HEADER, 1L, LeftOut.HEADER_ROWS, 1L, LeftOut.BLANK_ROWS, 1L));
    assertThat(summary.firstRunOn()).containsExactly("the stream, line 6");
    assertThat(Corpora.from("Text\nCold").fieldNames("text").read().size()).isEqualTo(1);
  }

  @Test
  void aZipIsReadIfItHoldsOneFile() throws IOException {
    Corpus corpus =
        read(Corpora.zipped("a,text\n1,Cold", "README", "x/a.csv", "__MACOSX/x/._a.csv"));
    assertThat(contents(corpus)).containsExactly("Cold");
    assertThat(corpus.summary().leftOut()).isEqualTo(Map.of(LeftOut.FILES, 1L));
    assertThatThrownBy(() -> read(Corpora.zipped("text\nCold", "a.csv", "b.csv")))
        .hasMessageContainingAll("more than one file", "unpack");
  }

  @Test
  void theFormatCanBeNamed() throws IOException {
    assertThat(contents(Corpora.from("text,rating\nGood,5").format(CorpusFormat.LINES).read()))
        .containsExactly("text,rating", "Good,5");
  }

  @Test
  void fieldsCanBeNamed() throws IOException {
    String german = "Gästebewertungen;;\nNr;Bewertung;Kommentar\n1;4,5;\"Gut.\nGern\"\n2;;Ohne";
    assertThat(
            contents(Corpora.from(german).textField("kommentar").ratingField("BEWERTUNG").read()))
        .containsExactly("Gut.\nGern=4.5", "Ohne");
    assertThat(
            contents(Corpora.from("Good, very\tpos\nPoor\tNEG").fieldNames("text", "label").read()))
        .containsExactly("Good, very=POSITIVE", "Poor=NEGATIVE");
    String nested = "{\"review\": {\"words\": \"Good\"}, \"ratings\": {\"food\": 2, \"all\": 4}}";
    assertThat(
            contents(
                Corpora.from(nested).textField("review.words").ratingField("ratings.all").read()))
        .containsExactly("Good=4.0");
  }

  @Test
  void missingValuesAreNoRatingAndNoText() throws IOException {
    String json =
        """
        {"text": "A", "rating": null, "score": 3}
        {"text": "B", "score": 3}
        {"text": "C", "rating": NaN}
        {"text": NaN, "rating": 2}
        {"text": null}
        """;
    Corpus corpus = Corpora.from(json).read();
    assertThat(contents(corpus)).containsExactly("A", "B", "C");
    assertThat(corpus.summary().empty()).isEqualTo(2);
    assertThat(contents(Corpora.from("[\"A\", \"B\"]").read())).containsExactly("A", "B");
  }

  @Test
  void amazonsQuotesAreOrdinaryCharacters() throws IOException {
    String tsv =
        "marketplace\tstar_rating\treview_body\nUS\t5\t\"Great\"\nUS\t1\t\"Open\nUS\t2\t5\"\n";
    assertThat(contents(Corpora.from(tsv).read()))
        .containsExactly("\"Great\"=5.0", "\"Open=1.0", "5\"=2.0");
  }

  @Test
  void snapFilesAreLatin1AsPublished() throws IOException {
    String snap = "review/score: 2.0\nreview/text: Naïve\n";
    Corpus corpus = read(snap.getBytes(ISO_8859_1));
    assertThat(contents(corpus)).containsExactly("Naïve=2.0");
    assertThat(corpus.summary().negative()).isEqualTo(1);
  }

  @Test
  void aStreamIsLeftOpen() throws IOException {
    try (InputStream in = Files.newInputStream(Files.writeString(folder.resolve("a"), "Good"))) {
      assertThat(Corpus.read(in).size()).isEqualTo(1);
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n \n", "[]", "text,rating\n", "text,rating\n,5"})
  void aFileWithoutReviewsIsAFailedExport(String text) {
    assertThatThrownBy(() -> Corpora.from(text).read()).hasMessageContaining("no reviews");
  }
}
