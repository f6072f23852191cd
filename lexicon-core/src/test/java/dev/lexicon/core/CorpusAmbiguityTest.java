package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.lexicon.core.io.FileFormatException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
