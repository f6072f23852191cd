package dev.lexicon.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.entry.Entry;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Version 0.1 wrote these files, from model-written reviews, and gave the values expected here.
 * Neither may be made again with a later version. The CSV file is the English one after a person's
 * edits in a spreadsheet, with a column of their own.
 */
class FormatOneTest {
  private static Lexicon stored(String name) throws IOException {
    try (InputStream in = FormatOneTest.class.getResourceAsStream("saved-by-0.1/" + name)) {
      return Lexicon.read(in);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "list.tsv,    17, 46ed06c989b86a7bdb9dca3b68396d55a76b1630239064f9aed293fea7f9916c",
    "english.tsv, 41, af12ebee921869327d46e91d4d42c50364f891bf3295e42fa434947fb61d2141",
    "edited.csv,  41, 481d271f348910d4b2832b686f3b290ce9f8f3cbc230a7f48ee6d5af7a2a2b3d",
    "german.tsv,  36, 2840451ce12c7f9df1e5a74f9f8322f02a9aa7b31aba59620230e3e253c9f865"
  })
  void keepsItsRowsAndFingerprintInEitherFormat(String name, int size, String fingerprint)
      throws IOException {
    Lexicon stored = stored(name);
    assertThat(stored.size()).isEqualTo(size);
    assertThat(stored.fingerprint()).isEqualTo(fingerprint);
    assertThat(LexiconText.read(LexiconText.of(stored))).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "saved-by-0.1/scores.tsv", delimiter = '\t', numLinesToSkip = 1)
  void scoresAsItDidInEitherFormat(
      String name, String text, double value, Label label, double coverage, String matches)
      throws IOException {
    Lexicon stored = stored(name);
    for (Lexicon lexicon : List.of(stored, LexiconText.read(LexiconText.of(stored)))) {
      Explanation explanation = Scorer.of(lexicon).explain(text.replace('↵', '\n'));
      assertThat(explanation.sentiment()).isEqualTo(new Sentiment(value, label, coverage));
      assertThat(
              explanation.matches().stream()
                  .map(match -> match.term() + " " + match.start() + "-" + match.end())
                  .collect(joining(", ")))
          .isEqualTo(Objects.toString(matches, ""));
    }
  }

  @Test
  void aListIsAllOpinionsAndALearnedFileAllCuesButItsCorrections() throws IOException {
    assertThat(stored("list.tsv").cues()).isEmpty();
    Lexicon edited = stored("edited.csv");
    assertThat(edited.corrections())
        .isEqualTo(
            Corrections.none()
                .pin("good", 0.3)
                .pin("waste your", -0.8)
                .pin("[not] bad", 0.4)
                .pin("[not] coming back", -0.7)
                .pin("sturdy", 0.25)
                .pin("very loud", -0.6)
                .remove("lid")
                .remove("pain"));
    assertThat(edited.opinions()).hasSize(6).allMatch(Entry::pinned);
    assertThat(edited.entry("loud")).contains(Entry.cue("loud", -0.496, 0).withSupport(4, 29));
  }
}
