package dev.lexicon.core;

import static dev.lexicon.core.Corpora.contents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.corpus.LeftOut;
import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusAmbiguityTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,score,Stars Given\nLovely,0,5\n",
        "{\"text\": \"Lovely\", \"score\": 0, \"Stars Given\": 5}\n"
      })
  void aScoreBesideStarsIsAskedAbout(String file) throws IOException {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll("Stars Given", "ratingField");
    assertThat(Corpora.from(file).ratingField("Stars Given").read().summary().positive())
        .isEqualTo(1);
  }

  /** A file in which two fields fit, the option that its error names, and the right field. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      text,stars,my_rating↵Cold,4,1↵Hot,5,5                  | rating | my_rating
      text,rating,Stars in all↵Cold,4.3,1↵Hot,4.3,5          | rating | Stars in all
      text,rating,score↵Cold,4,1↵Hot,4,5                     | rating | score
      text,rating,Stars in all↵Cold,3.5,1↵Hot,4.5,5          | rating | Stars in all
      text,label,stars↵Cold,1,1↵Hot,0,5                      | rating | stars
      text,rating,rating↵Cold,4,1↵Hot,4,5                    | rating | rating (2)
      text,Rating (room),Rating (stay)↵Cold,4,1↵Hot,4,5      | rating | Rating (stay)
      {"text":"Cold","rating":4.5,"stars":1}↵{"text":"Hot","stars":5} | rating | stars
      message,comment,rating↵Thank you,Cold,1↵Sorry,Hot,5    | text   | comment
      text,text,rating↵Thank you,Cold,1↵Sorry,Hot,5          | text   | text (2)
      {"text":"Hi","body":"Cold","stars":1}↵{"body":"Hot","stars":5} | text | body
      """)
  void ofTwoFieldsThatFitOneMustBeNamed(String lines, String role, String right)
      throws IOException {
    String file = lines.replace('↵', '\n');
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll("could be either", right, role + "Field(");
    CorpusBuilder builder = Corpora.from(file);
    assertThat(
            contents(
                (role.equals("text") ? builder.textField(right) : builder.ratingField(right))
                    .read()))
        .containsExactly("Cold=1.0", "Hot=5.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,rating,sentiment\nCold,1,negative\nHot,5,positive",
        "text,content,rating,stars\nCold,Cold,1,1\nHot,Hot,5,5",
        "text,rating,food_rating,average_rating,rating_count\nCold,1,3,4.2,7\nHot,5,2,4.2,7",
        "text,ratings,stars,score,recommended\nCold,1200,1,0,yes\nHot,310,5,14,no",
        "text,rating,stars\nCold,PG-13,1\nHot,R,5",
        "review,reviews,comment,stars\nR1x,12 reviews,Cold,1\nhttps://a.example/b,3 reviews,Hot,5",
        "text,stars,label\nCold,1,0\nHot,5,4",
        "text,rating,score\nCold,1,2\nHot,5,10",
        "text,rating,polarity\nCold,1,0.35\nHot,5,0.12",
        "text,rating,customer_service_rating\nCold,1,4\nHot,5,2",
        "text,review,rating\nCold,cold!,1\nHot,HOT.,5",
        "{\"text\":\"Cold\",\"stars\":1,\"aspects\":[{\"text\":\"soup\",\"polarity\":\"negative\"}]}\n{\"text\":\"Hot\",\"stars\":5}",
        "text,feedback,stars\nCold,negative,1\nHot,positive,5",
        "{\"text\":\"Cold\",\"stars\":1}\n{\"reviewText\":\"Hot\",\"overall\":5}",
        "{\"text\":\"Cold\",\"stars\":1,\"replies\":[{\"text\":\"Sorry\"}]}\n{\"text\":\"Hot\",\"stars\":5}",
        "{\"data\":{\"errors\":[{\"message\":\"Late\"}],\"items\":[{\"text\":\"Cold\",\"stars\":1},{\"text\":\"Hot\",\"stars\":5}]}}",
        "[{\"rating\":4.5,\"reviews\":[{\"text\":\"Cold\",\"rating\":1}]},{\"reviews\":[{\"text\":\"Hot\",\"rating\":5}]}]"
      })
  void whereOnlyOneReadingFitsNothingIsAsked(String file) throws IOException {
    assertThat(contents(Corpora.from(file).read())).containsExactly("Cold=1.0", "Hot=5.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"reviews,Propos\n120,Un peu froid", "feedback,Propos\nnegative,Un peu froid"})
  void aUsualNameOverNoTextIsNotTaken(String file) throws IOException {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll("Propos", "textField");
    assertThat(contents(Corpora.from(file).textField("Propos").read()))
        .containsExactly("Un peu froid");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "text,rating,sentiment\nCold,1.5,negative\nHot,5,positive\nWarm,4,positive",
        "text,rating,food_rating\nCold,1.5,4\nHot,5,3\nWarm,4,5",
        "text,rating,sentiment\nCold,1,negative\nHot,5,positive\nWarm,4,neutral",
        "content,score,answer\nBad,1,We are sorry\nGood,5,Thank you too\nRuns well,4,Good to hear",
        "content,score,replyContent\nBad,1,We are sorry\nGood,5,Thank you too\ngood.,4,Good to hear"
      })
  void halvesLooseLabelsAndShortTextsRaiseNoQuestion(String file) throws IOException {
    Corpus corpus = Corpora.from(file).read();
    assertThat(corpus.reviews().map(review -> corpus.label(review).orElseThrow()))
        .containsExactly(Label.NEGATIVE, Label.POSITIVE, Label.POSITIVE);
  }

  @Test
  void labelledPiecesOfAnUnratedTextAreNotTheReviews() throws IOException {
    String file =
        "{\"text\": \"Cold soup\", \"aspects\": [{\"text\": \"soup\", \"label\": \"neg\"}]}";
    assertThat(contents(Corpora.from(file).read())).containsExactly("Cold soup");
    assertThat(contents(Corpora.from(file).textField("aspects.text").read()))
        .containsExactly("soup=NEGATIVE");
  }

  @Test
  void aRowOfQuestionsIsToldFromAnOddFirstRecord() throws IOException {
    assertThat(contents(Corpora.from("text,rating\nWhy,How was it\nCold,1\nHot,5").read()))
        .containsExactly("Cold=1.0", "Hot=5.0");
    assertThat(contents(Corpora.from("text,day,price,rating\nHot,Today,free,\nCold,3,9,1").read()))
        .containsExactly("Hot", "Cold=1.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[neg] Cold soup\n[pos] Hot soup\n",
        "Cold soup (negative)\nHot soup (positive)\n",
        "Cold soup 2/10\nHot soup 9/10\n"
      })
  void labelsInBracketsOrWithTheirScaleLeaveTheText(String lines) throws IOException {
    Corpus corpus = Corpora.from(lines.repeat(2)).read();
    assertThat(corpus.reviews().map(r -> r.text() + "=" + corpus.label(r).orElseThrow()))
        .startsWith("Cold soup=NEGATIVE", "Hot soup=POSITIVE");
  }

  @Test
  void aFirstRecordIsNotQuotedAsAHeader() {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from("jane;positive\nnot for me;negative\n").read())
        .withMessageContaining("no header")
        .withMessageNotContaining("jane");
  }

  @Test
  void theErrorForWrappedReviewsSaysHowToNameThem() throws IOException {
    String file = "{\"data\": {\"edges\": [{\"node\": {\"text\": \"Cold\"}}]}}";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContaining("\"node.text\"");
    assertThat(contents(Corpora.from(file).textField("node.text").read())).containsExactly("Cold");
  }

  @ParameterizedTest
  @ValueSource(strings = {"reviewer_score", "overall"})
  void aHotelsClassDoesNotWinOverTheGuestsMark(String mark) {
    String file = "text,stars," + mark + "\nCold,5,2.9\nHot,3,9.6";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll(mark, "ratingField");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Slow,NA,negative", "Total,19,"})
  void oneOddRowDoesNotSetTwoFieldsAtOdds(String row) throws IOException {
    String file = "text,rating,sentiment\nCold,1.5,negative\nWarm,3.5,positive\nHot,5,positive\n";
    assertThat(Corpora.from(file + row).read().summary().ratingFields()).containsExactly("rating");
  }

  @Test
  void aMostlyEmptyRatingDoesNotWinOverFullLabels() {
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from("text,rating,label\nCold,,neg\nSlow,,neg\nHot,5,pos").read())
        .withMessageContaining("[rating, label]");
  }

  @Test
  void aSecondArrayIsAskedAboutHoweverLateItComes() throws IOException {
    String many = "{\"text\": \"Hot\", \"stars\": 5},".repeat(5_000);
    String file = "{\"new\": [" + many + "], \"old\": [{\"text\": \"Cold\", \"stars\": 1}]}";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll("[new, old]", "\"old.text\"", "\"*.text\"");
    assertThat(Corpora.from(file).textField("*.text").read().size()).isEqualTo(5_001);
    Corpus old = Corpora.from(file).textField("old.text").read();
    assertThat(contents(old)).containsExactly("Cold=1.0");
    assertThat(old.summary().leftOut()).containsEntry(LeftOut.OTHER_RECORDS, 5_000L);
  }

  @Test
  void aStatusIsNoReviewHoweverLateTheReviewsCome() throws IOException {
    String file =
        "{\"message\": \"OK\", \"shops\": ["
            + "{\"id\": 1},".repeat(9_000)
            + "], \"reviews\": [{\"text\": \"Cold\", \"stars\": 1}]}";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContaining("textField(\"reviews.text\")");
    assertThat(contents(Corpora.from(file).textField("reviews.text").read()))
        .containsExactly("Cold=1.0");
  }

  @Test
  void ratedObjectsInsideRatedObjectsAreAskedAbout() throws IOException {
    String file =
        "{\"text\": \"A cafe\", \"rating\": 5, \"reviews\": [{\"text\": \"Cold\", \"rating\": 1}]}";
    assertThatExceptionOfType(FileFormatException.class)
        .isThrownBy(() -> Corpora.from(file).read())
        .withMessageContainingAll("textField(\"reviews.text\")", "textField(\"text\")");
    assertThat(contents(Corpora.from(file).textField("reviews.text").read()))
        .containsExactly("Cold=1.0");
    assertThat(contents(Corpora.from(file).textField("text").read())).containsExactly("A cafe=5.0");
  }

  @Test
  void aRareMinusOneDoesNotMakeEveryZeroNeutral() throws IOException {
    Corpus corpus = Corpora.from("text,label\nodd,-1\n" + "bad,0\ngood,1\n".repeat(20)).read();
    assertThatIllegalStateException()
        .isThrownBy(corpus::requireLabels)
        .withMessageContaining("ratingScale");
  }

  @Test
  void gradedLabelsKeepTheirSide() throws IOException {
    Corpus corpus =
        Corpora.from("text,label\nLovely,Extremely Positive\nAwful,very negative\n").read();
    assertThat(corpus.reviews().map(review -> corpus.label(review).orElseThrow()))
        .containsExactly(Label.POSITIVE, Label.NEGATIVE);
  }
}
