package dev.lexicon.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Label;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Scorer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
class InductionRealDataTest {
  @ParameterizedTest
  @CsvSource({"amazon/video-games.jsonl.gz, 0.85", "reviews/takeaway-zh.train.jsonl.gz, 0.81"})
  void seedsAloneRecoverRatingsThatWereNotRead(String name, double floor) throws IOException {
    Path file = Path.of(System.getProperty("lexicon.data"), name);
    try (Corpus unrated = Corpus.from(file).ignoreRatings().read();
        Corpus rated = Corpus.read(file)) {
      Scorer scorer = Scorer.of(Induction.builder().prior(Lexicon.empty()).build().induce(unrated));
      double balanced =
          (recall(scorer, rated, Label.POSITIVE) + recall(scorer, rated, Label.NEGATIVE)) / 2;
      assertThat(balanced).isGreaterThan(floor);
    }
  }

  private static double recall(Scorer scorer, Corpus rated, Label side) {
    return rated
        .reviews()
        .filter(review -> rated.label(review).orElseThrow() == side)
        .mapToInt(r -> (scorer.score(r.text()).value() >= 0) == (side == Label.POSITIVE) ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
