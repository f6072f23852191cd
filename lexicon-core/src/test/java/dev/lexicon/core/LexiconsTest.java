package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class LexiconsTest {
  private static final Lexicon ENGLISH = Lexicons.english();

  @Test
  @EnabledIfSystemProperty(named = "lexicon.data", matches = ".+")
  void everyScoringCaseHolds() throws IOException {
    Scorer scorer = Scorer.of(ENGLISH);
    List<String> lines =
        Files.readAllLines(Path.of(System.getProperty("lexicon.data"), "../cases/scoring.tsv"));
    SoftAssertions softly = new SoftAssertions();
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split("\t", -1);
      Sentiment sentiment = scorer.score(cells[1]);
      if (cells[0].equals("equal")) {
        softly.assertThat(sentiment).as(line).isEqualTo(scorer.score(cells[2]));
      } else {
        Label expected = Label.valueOf(cells[0].toUpperCase(Locale.ROOT).replace('-', '_'));
        softly
            .assertThat(sentiment.label())
            .as(line + scorer.explain(cells[1]))
            .isEqualTo(expected);
      }
    }
    softly.assertAll();
  }

  @Test
  void holdsNoGroupsBrandsOrJargon() {
    assertThat(TextRules.english().words(WordList.GROUP_WORDS))
        .allMatch(word -> ENGLISH.polarity(word).isEmpty());
    assertThat(
            List.of("amazon", "kindle", "ipad", "samsung", "yelp", "hollywood", "john", "waiter"))
        .allMatch(word -> ENGLISH.polarity(word).isEmpty());
    assertThat(ENGLISH.polarity("excellent").orElseThrow()).isGreaterThan(0.5);
    assertThat(ENGLISH.polarity(":(").orElseThrow()).isLessThan(-0.5);
  }

  @Test
  void negatingAPolarWordTurnsItsSign() {
    Scorer scorer = Scorer.of(ENGLISH);
    for (String word : List.of("bad", "terrible", "awful", "good", "great", "happy")) {
      assertThat(scorer.score("It is not " + word).value() * scorer.score(word).value())
          .as(word)
          .isNegative();
    }
  }

  @Test
  void givesGermanTextNoScore() {
    assertThat(Scorer.of(ENGLISH).score("Das Bad war hell und sauber").label())
        .isEqualTo(Label.NO_EVIDENCE);
  }

  @Test
  void theResourceIsAsThisReleaseWouldWriteIt() throws IOException {
    assertThat(ENGLISH.rules()).isEqualTo(TextRules.english());
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    ENGLISH.toBuilder().build().write(written);
    try (InputStream resource = Lexicons.class.getResourceAsStream("english.tsv")) {
      assertThat(written.toByteArray()).isEqualTo(resource.readAllBytes());
    }
  }
}
