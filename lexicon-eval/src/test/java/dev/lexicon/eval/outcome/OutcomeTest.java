package dev.lexicon.eval.outcome;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Learner;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  private static final Lexicon START = Lexicon.of(Map.of("good", 0.5));
  private static final Lexicon LEARNED =
      Lexicon.builder()
          .put("good", 0.5)
          .put("clogs", -0.6)
          .provenance("held-out", "9 of 10 positive and 7 of 10 negative reviews right")
          .build();

  /** Each review has a word of its own, and comes twice. */
  private static Corpus reviews(int distinct) {
    return Corpus.of(
        IntStream.range(0, 2 * distinct)
            .map(i -> i % distinct)
            .mapToObj(i -> Review.rated("the " + word(i), i % 2 == 0 ? 5 : 1))
            .toList());
  }

  private static String word(int number) {
    return String.valueOf(number)
        .chars()
        .mapToObj(digit -> "z" + (char) ('a' + digit - '0'))
        .collect(joining());
  }

  @Test
  void aLearnerThatOnlyRemembersGainsNothing() throws IOException {
    Learner memoriser =
        part -> {
          Lexicon.Builder words = Lexicon.builder();
          part.reviews()
              .forEach(
                  review ->
                      words.put(
                          review.text().substring(4),
                          review.label().orElseThrow() == Label.POSITIVE ? 1 : -1));
          return words.build();
        };
    try (Corpus reviews = reviews(100)) {
      HeldOutAccuracy accuracy =
          HeldOutAccuracy.of(reviews, LEARNED, START, memoriser).orElseThrow();
      assertThat(accuracy.reviews()).isEqualTo(100);
      assertThat(accuracy.after().value()).isEqualTo(0.5);
      assertThat(HeldOutAccuracy.of(reviews, START, START, memoriser)).isEmpty();
    }
  }

  @Test
  void aLargeCorpusIsNotLearnedAgain() throws IOException {
    try (Corpus reviews = reviews(5_000)) {
      HeldOutAccuracy accuracy =
          HeldOutAccuracy.of(
                  reviews,
                  LEARNED,
                  START,
                  part -> {
                    throw new AssertionError();
                  })
              .orElseThrow();
      assertThat(List.of(accuracy.before().value(), accuracy.after().value()))
          .containsExactly(0.5, 0.8);
    }
  }

  @Test
  void theSentenceHasANewOpinionAndNoPersonalDetail() {
    try (Corpus reviews =
        Corpus.of(
            List.of(
                Review.rated(
                    "It is a good machine. It clogs, said Zorblat. It clogs, call 555 0100.", 1),
                Review.rated("It clogs, write to al@example.com", 1),
                Review.rated("This one is good.", 5),
                Review.rated("Sadly it clogs.", 1)))) {
      assertThat(TellingSentence.find(reviews, START, LEARNED)).hasValue("Sadly it clogs.");
    }
  }
}
