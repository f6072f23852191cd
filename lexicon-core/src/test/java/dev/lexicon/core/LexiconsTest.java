package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class LexiconsTest {
  private static final Lexicon ENGLISH = Lexicons.english();

  @Test
  void holdsNoGroupsBrandsOrJargon() {
    assertThat(TextRules.english().words(WordList.GROUP_WORDS))
        .allMatch(word -> ENGLISH.polarity(word).isEmpty());
    assertThat(List.of("amazon", "kindle", "ipad", "samsung", "yelp", "hollywood", "john"))
        .allMatch(word -> ENGLISH.polarity(word).isEmpty());
    assertThat(ENGLISH.opinions()).map(Entry::term).doesNotContain("waiter", "manager", "battery");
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
      // Nobody edits the resource, so it needs no record of its settings.
      String record = "(?m)^#original\t.*\n";
      assertThat(written.toString(UTF_8).replaceFirst(record, ""))
          .isEqualTo(new String(resource.readAllBytes(), UTF_8).replaceFirst(record, ""));
    }
  }
}
