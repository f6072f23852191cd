package dev.lexicon.core.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TellingWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "They said that the case would fit, and it does with this one.|true",
        "the the the the the the|false",
        "Great case|false",
        "Wir haben gestern im Kino The Good and the Bad with You gesehen, und der Film war leider viel zu lang und auch sehr laut.|false",
        "Het was me in die winkel al snel duidelijk dat we hier niet meer komen.|false"
      })
  void onlyATextFullOfEnglishWordsIsSparedTheDetector(String text, boolean spared) {
    Tokenizer tokenizer = Tokenizers.of(TextRules.english());
    Vocabulary vocabulary = tokenizer.newVocabulary();
    TellingWords english = new TellingWords(Language.EN, vocabulary);
    Tokens tokens = Tokens.withoutOffsets();
    tokenizer.encode(text, vocabulary, tokens);
    assertThat(english.abound(tokens, 0, tokens.size())).isEqualTo(spared);
  }
}
