package dev.lexicon.core.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lexicon.core.internal.language.LanguageMix;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextRulesTest {
  private static final List<TextRules> THREE_LANGUAGES =
      Stream.of(Locale.ENGLISH, Locale.FRENCH, Locale.CHINESE).map(TextRules::of).toList();

  private static String tokens(String language, String text) {
    return TextRules.of(Locale.forLanguageTag(language)).tokenize(text).stream()
        .map(Token::text)
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¦',
      textBlock =
          """
          en | The case is GREAT,love it            | the case is great love it
          en | isn’t ISNT isn&#39;t isn`t cannot    | isn't isn't isn't isn't can't
          en | sooooo goooood aaa 1000              | soo good aa 1000
          en | top-notch and/or 'quoted' corn.lots  | top notch and or quoted corn lots
          en | clich&eacute; &amp;quot;x&amp;quot;  | cliché x
          en | caf& eacute; case & phone; too       | café case phone too
          en | a<br />b <b>bo</b>ld <sigh>          | a b bold sigh
          en | x<script>var bad;</SCRIPT>y<!-- z -->| x y
          en | <a bit slow> <a href="u">link</a>    | a bit slow link
          en | nice:) :-( =) -_- <3333 :DDD (a) 3)  | nice :) :-( =) -_- <33 :dd a 3
          en | +1 #1 A+ @home #fail 7/10 or 4.5        | +1 #1 a+ @home fail 7/10 or 4.5
          en | ok👍🏽👍 ❤️ 🤦‍♀️ 🇫🇷                       | ok 👍 👍 ❤ 🤦
          en | ＧＯＯＤ ﬁne 𝐛𝐚𝐝                       | good fine bad
          en | mail jo.o'x+1@mail.example.org, now  | mail now
          en | see https://a.b/c?d=e or www.x.zz.   | see or
          en | at shop.com or bit.ly/x9 really.it   | at or really it
          en | call +1 (555) 123-4567 or 06 12 34 56| call +1 or
          en | order AB12345X on 4 2 days           | order on 4 2 days
          en | id AB-1234-XY-5678, a 10-year-old     | id a 10 year old
          en | 好吃 ok                               | 好 吃 ok
          de | groß GROSS GROẞ Maßstab MASSSTAB     | gross gross gross masstab masstab
          fr | Ce n’est pas l'hôtel d'aujourd'hui   | ce n' est pas l' hôtel d' aujourd'hui
          tr | ILIK İYİ ılık iyi                    | ılık iyi ılık iyi
          el | ΚΑΛΌΣ καλός                          | καλός καλός
          zh | 我不喜欢这个，味道很好                   | 我 不 喜欢 这个 味道 很 好
          """)
  void readsText(String language, String text, String expected) {
    assertThat(tokens(language, text)).isEqualTo(expected);
  }

  @Test
  void offsetsPointIntoTheOriginalText() {
    String text = "<p>Caf&eacute; <b>isn&#39;t</b> &eacute;lite&eacute;</i> 👍🏽!";
    assertThat(TextRules.english().tokenize(text))
        .map(token -> text.substring(token.start(), token.end()))
        .containsExactly("Caf&eacute;", "isn&#39;t", "&eacute;lite&eacute;", "👍🏽");
  }

  @Test
  void composedAndDecomposedAccentsAgree() {
    assertThat(tokens("en", Normalizer.normalize("Décor", Normalizer.Form.NFD))).isEqualTo("décor");
  }

  @Test
  void listsCanBeReplacedAndAreChecked() {
    TextRules rules = TextRules.english().with(WordList.NEGATORS, List.of("NOPE"));
    assertThat(rules.words(WordList.NEGATORS)).containsExactly("nope");
    assertThat(rules).isNotEqualTo(TextRules.english());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rules.with(WordList.NEGATORS, List.of("no way")))
        .withMessageContaining("no way");
  }

  @ParameterizedTest
  @CsvSource({
    "en, The room was clean and the staff were kind",
    "en, great phone fast delivery",
    "de, Das Bad war hell und sauber",
    "es, La comida estaba muy rica pero tardaron mucho",
    "fr, La chambre était très propre mais trop petite pour nous",
    "it, La camera era molto pulita e anche il personale gentile",
    "pt, O quarto estava muito limpo mas não tinha janela",
    "nl, De kamer was erg schoon maar het bed niet",
    "zh, 送的太慢了",
    "ja, とても美味しかったです",
    "und, To jest bardzo dobry telefon i polecam go do pracy"
  })
  void guessesTheLanguage(String language, String text) {
    assertThat(LanguageMix.mainOf(Collections.nCopies(100, text)).toLanguageTag())
        .isEqualTo(language);
  }

  @Provide
  Arbitrary<String> awkwardText() {
    return Arbitraries.oneOf(
            Arbitraries.of(
                "a",
                "I",
                "oo",
                "not",
                " ",
                " ",
                ".",
                "'",
                "’",
                "<",
                ">",
                "<b>",
                "</p>",
                "<!--",
                "&",
                "&amp;",
                "&#233;",
                "&#x1F44D;",
                ";",
                ":",
                ")",
                "-",
                "@",
                "/",
                "://",
                "www.",
                "1",
                "23",
                "👍",
                "\u200d",
                "\ufe0f",
                "\u0301",
                "好",
                "ß",
                "\n",
                "\r",
                ".com",
                "\\n",
                "do",
                "n't",
                "#aB",
                "★",
                ":x:",
                "l'"),
            Arbitraries.strings().all().ofMaxLength(2))
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void tokensAreOrderedSpansOfAnyText(@ForAll("awkwardText") String text) {
    for (TextRules rules : THREE_LANGUAGES) {
      int end = 0;
      for (Token token : rules.tokenize(text)) {
        assertThat(token.text()).isNotEmpty().doesNotContain(" ");
        assertThat(token.start()).isBetween(end, token.end() - 1);
        end = token.end();
      }
      assertThat(end).isLessThanOrEqualTo(text.length());
    }
  }

  @Property(seed = "2", tries = 2000)
  void theFastPathAgreesWithTheGeneralOne(@ForAll("plainText") String text) {
    // Turkish takes the general path for every word, and differs only in the letter I.
    assertThat(tokens("und", text)).isEqualTo(tokens("tr", text));
    assertThat(TextRules.of(Locale.ROOT).normalize(text)).isEqualTo(tokens("und", text));
  }

  @Provide
  Arbitrary<String> plainText() {
    return Arbitraries.strings().withChars("aaabbzZp  ',!").ofMaxLength(30);
  }
}
