package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Which languages a corpus finds. The texts are model-written. */
class CorpusLanguagesTest {
  private static Corpus read(String name) throws IOException {
    try (InputStream in = CorpusLanguagesTest.class.getResourceAsStream("cases/" + name)) {
      return Corpus.read(in);
    }
  }

  @Test
  void theSummaryNamesBothLanguages() throws IOException {
    try (Corpus corpus = read("two-languages.csv");
        Corpus dutch = corpus.in(Locale.forLanguageTag("nl"))) {
      assertThat(corpus.summary().toString()).endsWith("in French (57%), Dutch (43%)");
      assertThat(dutch.summary().toString()).startsWith("6 reviews").endsWith("in Dutch");
    }
  }

  @Test
  void polishIsNoBuiltInLanguage() throws IOException {
    try (Corpus corpus = read("polish.jsonl")) {
      assertThat(corpus.summary().languages()).containsOnlyKeys(Locale.ROOT);
      assertThat(corpus.summary().toString()).endsWith("in no recognised language");
    }
  }

  @Test
  void neitherAreDanishAndRomanian() {
    for (List<String> texts :
        List.of(
            List.of(
                "Hurtig levering og god service",
                "Det var for dyrt",
                "Jeg har ikke modtaget min pakke"),
            List.of(
                "Un produs de calitate", "Nu este ce am comandat", "Livrare la timp, recomand"))) {
      try (Corpus corpus = Corpus.of(texts.stream().map(Review::of).toList())) {
        assertThat(corpus.rules().language()).isEqualTo(Locale.ROOT);
      }
    }
  }

  @Test
  void straysAreCounted() {
    List<Review> reviews = new ArrayList<>(Collections.nCopies(200, Review.of("It works well")));
    reviews.add(Review.of("Das ist nicht sehr gut"));
    try (Corpus corpus = Corpus.of(reviews)) {
      corpus.requireOneLanguage();
      assertThat(corpus.summary().toString()).endsWith("in English, 1 in another language");
    }
  }
}
