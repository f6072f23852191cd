package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lexicon.core.internal.access.Internals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class CorpusViewsTest {
  private static Corpus english(List<Review> reviews) throws IOException {
    return Corpus.from(reviews.stream()).ratingScale(1, 5).language(Locale.ENGLISH).read();
  }

  /** The given text first, then enough others for "top notch" and "ice cream" to be phrases. */
  private static Corpus withPhraseEvidence(String first) throws IOException {
    List<Review> reviews = new ArrayList<>(List.of(Review.rated(first, 5)));
    for (int i = 0; i < 12; i++) {
      String word = Corpora.word(i);
      reviews.add(Review.of(word + " is top notch and the ice cream was not bad for " + word));
      reviews.add(Review.of("Buy now buy now"));
    }
    return english(reviews);
  }

  @Test
  void stopWordsGoAndNegatorsStay() throws IOException {
    Corpus corpus = english(List.of(Review.rated("The soup was not very hot.", 2)));
    Corpus view = corpus.withoutStopWords();
    assertThat(Corpora.tokens(view)).containsExactly("? soup ? not ? hot |");
    assertThat(view.tokenCount()).isEqualTo(3);
    assertThat(Internals.encoded(view).count(Internals.encoded(view).vocabulary().id("the")))
        .isZero();
    assertThat(Corpora.contents(view)).isEqualTo(Corpora.contents(corpus));
    assertThat(view.rules()).isEqualTo(corpus.rules());
    assertThat(corpus.tokenCount()).isEqualTo(6);
  }

  @Test
  void contentWordsAreToldByTheirContext() throws IOException {
    String text = "I <b>like</b> the soup, but it isn't very hot \ud83d. It smells like a dog";
    Corpus corpus = english(List.of(Review.of(text)));
    assertThat(Corpora.tokens(corpus.contentWords()))
        .containsExactly("? like ? soup | ? ? isn't very hot | ? smells ? ? dog");
    assertThat(Corpora.contents(corpus)).containsExactly(text);
  }

  @Test
  void phrasesJoinWithinAClauseAndLeaveNegatorsAndDuplicatesOut() throws IOException {
    Corpus view = withPhraseEvidence("Top-notch ice cream, not bad. On top. Notch").withPhrases();
    assertThat(Corpora.tokens(view))
        .startsWith("top_notch ice_cream | not bad | on top | notch")
        .contains("buy now buy now");
    assertThat(
            Internals.encoded(view)
                .reviewsWith(Internals.encoded(view).vocabulary().id("top_notch")))
        .isEqualTo(13);
  }

  @Test
  void viewsChainInAnyOrder() throws IOException {
    Corpus corpus = withPhraseEvidence("The ice cream at this place is top notch for the price");
    String expected = "? ice_cream ? ? place ? top_notch ? ? price";
    assertThat(Corpora.tokens(corpus.withPhrases().contentWords())).startsWith(expected);
    assertThat(Corpora.tokens(corpus.withoutStopWords().withPhrases().contentWords()))
        .startsWith(expected);
  }

  @Test
  void aViewAndItsCorpusCloseApart() throws IOException {
    Corpus corpus = Corpora.from("the soup").language(Locale.ENGLISH).memoryBudget(0).read();
    Corpus kept = corpus.withoutStopWords();
    corpus.withoutStopWords().close();
    assertThat(Corpora.tokens(corpus)).containsExactly("the soup");
    corpus.close();
    corpus.close();
    assertThat(Corpora.tokens(kept)).containsExactly("? soup");
    assertThatThrownBy(corpus::reviews).hasMessageContaining("closed");
    kept.close();
  }

  @Test
  void otherLanguagesAreToldWhatToUse() throws IOException {
    Corpus finnish = Corpora.from("hyvä keitto").language(Locale.forLanguageTag("fi")).read();
    assertThatThrownBy(finnish::contentWords).hasMessageContaining("withoutStopWords");
    assertThatThrownBy(finnish::withoutStopWords).hasMessageContaining("STOP_WORDS");
  }
}
