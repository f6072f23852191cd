package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.adapt.internal.words.Lemmas;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.entry.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LemmaLookupTest {
  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "returned,return",
        "hoping,hope",
        "hopping,hop",
        "worries,worry",
        "happiest,happy",
        "boxes,box",
        "knives,knife",
        "used,use",
        "bought,buy",
        "wasn't,not",
        "box's,box",
        "loved,loved",
        "his,",
        "zebras,"
      })
  void findsTheWordOrElseItsLemma(String word, String lemma) {
    Lexicon.Builder lexicon = Lexicon.builder();
    for (String term :
        "return hope hop worry happy box knife use us buy not love loved hi".split(" ", -1)) {
      lexicon.put(term, 0.5);
    }
    assertThat(new Lemmas(lexicon.build()).entry(word).map(Entry::term).orElse(null))
        .isEqualTo(lemma);
  }

  @Test
  void aFormIsLearnedByItselfButANameOrARemovedWordIsNot() {
    List<Review> reviews = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      reviews.add(Review.rated("It works, as it jams no more, said w" + i + " to James today.", 5));
      reviews.add(Review.rated("It worked once and then it jammed for w" + i, 1));
    }
    Lexicon prior =
        Lexicon.of(Map.of("work", 0.3, "jam", -0.3)).with(Corrections.none().remove("jams"));
    try (Corpus corpus = Corpus.of(reviews)) {
      Lexicon learned = SedLex.builder().prior(prior).epochs(20).build().adapt(corpus);
      assertThat(learned.entries())
          .extracting(Entry::term)
          .containsExactly("jammed", "worked", "works");
      assertThat(learned.polarity("works").orElseThrow()).isPositive();
      assertThat(learned.polarity("worked").orElseThrow()).isNegative();
    }
  }
}
