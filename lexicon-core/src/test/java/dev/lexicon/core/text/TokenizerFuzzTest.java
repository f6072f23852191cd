package dev.lexicon.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Match;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.Sentence;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Texts made of the pieces that markup, entities, e-mail, addresses and names are known by. */
class TokenizerFuzzTest {
  private static final Scorer SCORER = Scorer.of(Lexicons.english());

  private static final String PIECES =
      "a|good|not |Joy|Long Beach|Mr. |from |was|USA|new york| | |.|. |,|(|-|_|/|:|;|?|=|'|’|<|>|<b>"
          + "|<p |<script>|</script>|<!--|-->|&|&amp;|&#|&#x1F642;|&#xD800;|&zwj;|@|(at)| at | dot "
          + "|com|www|http://|.shop|1|23|QX7|#|do|n't|\n|\n\n|\r|\\n|\n> |\nRegards,\n|JOY BEST"
          + "|\nFrom: |\nSent: |wrote:|sent from my iphone|🙂|\u200d|↔|\ufe0f|\ud83d|★|:x:|王|\u0301";

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(PIECES.split("\\|", -1))
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void everySpanLiesInTheTextAndInOrder(@ForAll("texts") String text) {
    int end = 0;
    for (Token token : TextRules.english().tokenize(text)) {
      assertThat(token.start()).isBetween(end, token.end() - 1);
      end = token.end();
    }
    assertThat(end).isLessThanOrEqualTo(text.length());
    for (Match match : SCORER.explain(text).matches()) {
      assertThat(match.end()).isBetween(match.start() + 1, text.length());
    }
    for (Sentence sentence : SCORER.scoreSentences(text)) {
      assertThat(sentence.end()).isBetween(sentence.start(), text.length());
    }
    assertThat(SCORER.score(text)).isEqualTo(SCORER.explain(text).sentiment());
  }

  @Property(seed = "2", tries = 30)
  void longRepeatsOverflowNoStack(@ForAll("texts") String text) {
    assertThat(SCORER.score(text.repeat(500)).value()).isBetween(-1.0, 1.0);
  }
}
