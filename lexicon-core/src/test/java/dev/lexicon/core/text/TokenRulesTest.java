package dev.lexicon.core.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lists that change a text's tokens. In the texts, ↵ stands for a line break. */
class TokenRulesTest {
  private static final TextRules RULES = TextRules.english();

  /** Returns the tokens, each with its place in the text if that is spelled otherwise. */
  private static String tokens(TextRules rules, String text) {
    return rules.tokenize(text).stream()
        .map(
            token -> {
              String source = text.substring(token.start(), token.end());
              return token.text()
                  + (source.equalsIgnoreCase(token.text()) ? "" : "[" + source + "]");
            })
        .collect(joining(" "));
  }

  private static void assertReads(TextRules rules, String text, String expected) {
    for (String lineBreak : List.of("\n", "\r\n", "\\n", "\\r\\n")) {
      assertThat(tokens(rules, text.replace("↵", lineBreak))).as(lineBreak).isEqualTo(expected);
    }
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¦',
      textBlock =
          """
          SPLIT_ENDINGS  | I do n't, ca n't              | i don't[do n't] can't[ca n't]
          SPLIT_ENDINGS  | <b>It</b> WASN T, didn ’ t go | it wasn't[WASN T] didn't[didn ’ t] go
          ESCAPED_BREAKS | fine\\nterrible\\r\\nrude     | fine terrible rude
          SHORT_CODES    | ugh:rage::heart_eyes: :+1:    | ugh 😡[:rage:] 😍[:heart_eyes:] 👍[:+1:]
          STARS          | ★★★☆☆ ok                      | ★★★☆☆ ok
          STARS          | ⭐️⭐️ ok                        | ★★☆☆☆[⭐️⭐️] ok
          STARS          | ★★☆☆☆☆☆☆☆☆                    | ★☆☆☆☆[★★☆☆☆☆☆☆☆☆]
          TAG_MARKS      | #NotHappyAtAll #fail          | not happy at all fail
          QUOTE_MARKS    | Late.↵↵> Enjoy!↵>> Hi↵Still   | late still
          QUOTE_MARKS    | &gt; Enjoy!↵↵Caf&eacute; shut | café[Caf&eacute;] shut
          REPLY_HEADERS  | Late↵---Original Message---↵Enjoy↵↵Shop | late
          REPLY_HEADERS  | Late↵On 3 May, Ann wrote:↵↵> Enjoy↵Still | late still
          SIGN_OFFS      | Late↵↵Kind regards,↵Joy Best↵Head of Fun↵↵PS rude | late ps rude
          SIGN_OFFS      | Late↵↵Kind regards,↵JOY BEST↵HEAD OF CUSTOMER HAPPINESS | late
          SIGN_OFFS      | Late↵↵BEST REGARDS↵MARY JOY BEST↵PERFECT HOMES LTD. | late
          SIGN_OFFS      | Late↵Thanks↵GRACE NOBLE | late
          JOINED_SIGNS   | 🙂‍↔️ ok | 🙂‍↔[🙂‍↔️] ok
          DOMAINS        | at zyx.com.au, zyx.co.nz or zyx.shop now | at or now
          DOMAINS        | see zyx.shop/orders/x or zyx.travel/a/b  | see or
          DOMAINS        | see zyx.travel?id=wvu or my.zyx.co.in    | see or
          DOMAINS        | see www . zyx . com / wvu or zyx dot com | see or
          DOMAINS        | see http : // zyx . com or zyx. com      | see or
          DOMAINS        | mail jane.doe @ example.com now          | mail now
          DOMAINS        | mail jane @example.com or jo@ firma.it   | mail or
          DOMAINS        | mail jane . doe @ zyx . co . uk now      | mail now
          DOMAINS        | mail jane@zyx. com or jo [at] zyx.de     | mail or
          DOMAINS        | mail jane at zyx dot com, jo at gmail    | mail
          DOMAINS        | mail jane.doe at zyx.com now             | mail now
          DOMAINS        | call 557. 125. 4569 or 06 . 12 . 34 . 56 | call or
          DOMAINS        | order QX7K2P9, qx7k2p9, #ABC123 or AB-1234 | order or
          DOMAINS        | order 7K2P9 or ORD-QX7K2P                | order or
          DOMAINS        | ask @jane-doe or @9jane now              | ask or now
          DOMAINS        | ask (@jane) or,@jo.doe now               | ask or now
          DISCLAIMERS    | Late↵↵Only for the intended recipient.↵No misuse↵↵PS rude | late ps rude
          DISCLAIMERS    | Late↵↵It is useless. Sent from my iPhone | late it is useless
          DISCLAIMERS    | Late↵↵This email is confidential. Beware | late
          DISCLAIMERS    | Late↵↵(Sent from my iPhone) | late
          REPLY_HEADERS  | Late↵From: a@example.com↵To: me↵Lovely | late
          DISCLAIMERS    | Hi,↵↵Late↵↵Rude too↵Sent from my iPhone | hi late rude too
          DISCLAIMERS    | Late↵↵Any misuse of this note is prohibited and unlawful, should it be that↵you are not the intended recipient. | late
          """)
  void aListActsAndAnEmptyOneDoesNot(WordList list, String text, String expected) {
    assertReads(RULES, text, expected);
    assertThat(tokens(RULES.with(list, List.of()), text.replace('↵', '\n'))).isNotEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¦',
      textBlock =
          """
          I won t-shirts, can T-Mobile            | i won t shirts can t mobile
          a t junction, don, t                    | a t junction don t
          in C:\\new\\reports now                 | in c new reports now
          at 10:30:00 :unlisted:                  | at 10 30 00 unlisted
          ★ alone                                 | ★ alone
          an iPhone, C#Sharp                      | an iphone c sharp
          > Only quoted↵> lines                   | only quoted lines
          Waited↵> 2 hours                        | waited 2 hours
          I wrote:↵never again                    | i wrote never again
          The original message↵was rude           | the original message was rude
          Fixed↵Thanks                            | fixed thanks
          Thanks↵Lovely Team                      | thanks lovely team
          Hi,↵Thanks!↵It works great.             | hi thanks it works great
          Late↵Thanks↵for making me wait so long  | late thanks for making me wait so long
          Not the intended recipient↵Awful        | not the intended recipient awful
          Hi Tom↵↵It was sent from my office, broken | hi tom it was sent from my office broken
          Late↵↵The intended recipient is upset | late the intended recipient is upset
          Trip↵From: London↵To: Paris↵Rude | trip from london to paris rude
          Hi↵Thanks↵WORST SERVICE EVER | hi thanks worst service ever
          Late↵Regards,↵NEVER AGAIN | late regards never again
          Late↵Regards,↵TERRIBLE SERVICE! | late regards terrible service
          a PS4, 1080p, 5000mAh and 1200dpi | a ps4 1080p 5000mah and 1200dpi
          look at this dot in the screen | look at this dot in the screen
          gr8ful for my iPhone11, mid-1990s 2-in-1 | gr8ful for my iphone11 mid 1990s 2 in 1
          room 12. 100 guests in 2019. 10/10      | room 12 100 guests in 2019 10/10
          bought at shop.com, great @ night       | bought at great night
          fine.good/bad or a polka dot dress      | fine good bad or a polka dot dress
          Late↵↵Rude. Say if you received this | late rude say if you received this
          Hi,↵↵I am the intended recipient. Awful | hi i am the intended recipient awful
          """)
  void nearMissesKeepTheirWords(String text, String expected) {
    assertReads(RULES, text, expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"very", "very=", "=1", "very =1", "very=much", "very=4", "\u00ad very=1"})
  void aModifierNeedsWordsAndAFactor(String item) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RULES.with(WordList.MODIFIERS, List.of(item)))
        .withMessageContainingAll("modifiers", item);
  }
}
