package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

/** Small files, as other programs export them. */
class CorpusCasesTest {
  private static final UnaryOperator<CorpusBuilder> NO_OPTION = UnaryOperator.identity();

  /** A file in cases/, the options that it needs, and its summary. */
  static final List<Arguments> CASES =
      List.of(
          arguments(
              "zero-padded.csv.gz",
              NO_OPTION,
              "5 reviews, rated 1 to 5: 3 positive, 2 negative; 1 empty left out"),
          arguments(
              "header-with-unusual-rating-name.tsv",
              (UnaryOperator<CorpusBuilder>) file -> file.ratingField("positive"),
              "4 reviews, rated 0 to 1: 2 positive, 2 negative"));

  @ParameterizedTest(name = "{0}")
  @FieldSource("CASES")
  void isReadRight(String name, UnaryOperator<CorpusBuilder> options, String summary)
      throws IOException, URISyntaxException {
    Path file = Path.of(getClass().getResource("cases/" + name).toURI());
    try (Corpus corpus = options.apply(Corpus.from(file)).read()) {
      assertThat(corpus.summary()).hasToString(summary);
    }
  }
}
