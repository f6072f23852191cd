package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(strings = {"es", "fr", "de", "it", "pt", "nl", "zh"})
  void eachLanguageHasItsOwnOpinionsAndTheSharedEmoji(String code) throws IOException {
    Lexicon lexicon = Lexicons.of(Locale.forLanguageTag(code + "-CH"));
    TextRules rules = lexicon.rules();
    assertThat(rules).isEqualTo(TextRules.of(Locale.forLanguageTag(code)));
    assertThat(lexicon.opinions()).hasSizeGreaterThan(2_500);
    assertThat(lexicon.polarity("😡")).hasValue(-0.8);
    assertThat(rules.words(WordList.POSITIVE_SEEDS))
        .allMatch(seed -> lexicon.polarity(seed).orElse(0) > 0);
    assertThat(rules.words(WordList.NEGATIVE_SEEDS))
        .allMatch(seed -> lexicon.polarity(seed).orElse(0) < 0);
    assertThat(rules.words(WordList.GROUP_WORDS))
        .filteredOn(word -> lexicon.polarity(word).isPresent())
        .isEmpty();
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    lexicon.write(written);
    assertThat(Lexicon.read(new ByteArrayInputStream(written.toByteArray()))).isEqualTo(lexicon);
  }

  @Test
  void anotherLanguageIsToldWhichThereAre() {
    assertThat(Lexicons.of(Locale.UK)).isSameAs(ENGLISH);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lexicons.of(Locale.forLanguageTag("pl")))
        .withMessageContainingAll("\"pl\"", "en, es, fr");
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
