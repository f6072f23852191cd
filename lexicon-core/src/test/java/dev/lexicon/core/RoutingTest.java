package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which lexicon scores a text, if any. The texts are model-written. */
class RoutingTest {
  private static final Scorer ALL = Scorer.builtIn();
  private static final Scorer ENGLISH = Scorer.of(Lexicons.english());

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          en | NEGATIVE | Terrible heel, fell apart
          en | POSITIVE | The carne asada tacos were great
          en | POSITIVE | The 宫保鸡丁 was great
          en | POSITIVE | 👍
          en | POSITIVE | Great, thanks! Александр Петрович Иванов
          de | POSITIVE | Sehr gut
          de | NEGATIVE | Enttäuschend!
          de | POSITIVE | The Lord of the Rings ist ein wunderbares Buch
          fr | NEGATIVE | Pas satisfait
          fr | POSITIVE | tres bon accueil, je recommande
          fr | POSITIVE | Excellentes pizzas !
          es | NEGATIVE | NO ME GUSTÓ NADA LA COMIDA
          it | POSITIVE | <p>Camera pulita e personale gentile</p>
          pt | NEGATIVE | nao gostei do produto
          nl | NEGATIVE | Het eten was niet lekker
          zh | POSITIVE | iPhone Pro Max 很不错
          """)
  void aTextGoesToItsLanguage(String language, Label label, String text) {
    Lexicon own = Lexicons.of(Locale.forLanguageTag(language));
    assertThat(ALL.lexiconFor(text)).containsSame(own);
    assertThat(ALL.score(text).label()).isEqualTo(label);
    assertThat(ALL.explain(text)).isEqualTo(Scorer.of(own).explain(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Super produkt, bardzo szybka wysyłka i dobra cena",
        "Super god service, men varen var ikke som på billedet",
        "Un produs excelent, dar livrarea a fost foarte lentă",
        "Perfekt leverans och mycket bra kvalitet",
        "Harika bir ürün, kargo da çok hızlı geldi 👍",
        "Отличный товар, super качество",
        "とても良い商品です。最高!"
      })
  void noBuiltInLexiconScoresAnotherLanguage(String text) {
    assertThat(ALL.lexiconFor(text)).isEmpty();
    assertThat(ALL.score(text).label()).isEqualTo(Label.NO_EVIDENCE);
    assertThat(ALL.explain(text).matches()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Sehr gut", "Das Bad war hell und sauber", "Le pain est sale"})
  void oneLexiconLeavesForeignTextAlone(String text) {
    assertThat(ENGLISH.lexiconFor(text)).isEmpty();
    assertThat(ENGLISH.score(text).label()).isEqualTo(Label.NO_EVIDENCE);
    assertThat(ENGLISH.scoreSentences(text).get(0).sentiment()).isEqualTo(ENGLISH.score(text));
  }

  @Test
  void butNotItsOwnWithAFewForeignWords() {
    assertThat(ENGLISH.score("Great 麻婆豆腐 and 小笼包").label()).isEqualTo(Label.POSITIVE);
  }

  @Test
  void foreignTextHasNoAspects() {
    Aspects rooms = Aspects.builder().aspect("room", "bar").build();
    AspectScorer byAspect = AspectScorer.of(Lexicons.english(), rooms);
    assertThat(byAspect.mentions("The bar was hell")).hasSize(1);
    assertThat(byAspect.mentions("Die Bar war sehr hell und gemütlich")).isEmpty();
  }

  @Test
  void anEmptyListOfForeignWordsTurnsTheCheckOff() {
    TextRules unchecked = TextRules.english().with(WordList.FOREIGN_WORDS, List.of());
    Lexicon lexicon = Lexicon.builder().rules(unchecked).put("gut", 0.5).build();
    assertThat(Scorer.of(lexicon).score("Das ist sehr gut").label()).isEqualTo(Label.POSITIVE);
  }

  @Test
  void whatAnEmailQuotesDoesNotDecideItsLanguage() {
    String quoted = "Hello, we have received your request and we will get back to you soon.";
    for (String header : List.of("> ", "-----Message d'origine-----\n")) {
      assertThat(ALL.lexiconFor("Toujours en panne, nul.\n\n" + header + quoted))
          .containsSame(Lexicons.of(Locale.FRENCH));
    }
  }

  @Test
  void aPlainListScoresTheLanguageOfItsTerms() {
    Scorer scorer = Scorer.of(Lexicon.of(Map.of("dobry", 1, "хороший", 1, "słaby", -1)));
    assertThat(scorer.score("Bardzo dobry produkt, polecam").label()).isEqualTo(Label.POSITIVE);
    assertThat(scorer.score("Очень хороший товар").label()).isEqualTo(Label.POSITIVE);
  }

  @Test
  void eachSentenceGoesToItsLanguage() {
    assertThat(ALL.scoreSentences("The room was lovely and clean. Das Essen war nicht gut."))
        .map(sentence -> sentence.sentiment().label())
        .containsExactly(Label.POSITIVE, Label.NEGATIVE);
  }

  @Test
  void lexiconsOfUnrecognisedLanguagesGetTheTextsWhoseWordsTheyKnow() {
    Lexicon polish = own("pl", "dobry");
    Lexicon russian = own("ru", "хороший");
    Scorer scorer = Scorer.of(Lexicons.english(), polish, russian);
    assertThat(scorer.lexiconFor("To jest bardzo dobry produkt")).containsSame(polish);
    assertThat(scorer.lexiconFor("Очень хороший товар")).containsSame(russian);
    assertThat(scorer.lexiconFor("Das ist nicht dobry, sondern sehr schlecht")).isEmpty();
    assertThat(scorer.lexiconFor("It is a good product")).containsSame(Lexicons.english());
  }

  private static Lexicon own(String language, String praise) {
    return Lexicon.builder()
        .rules(TextRules.of(Locale.forLanguageTag(language)))
        .put(Entry.cue(praise, 0.5, 0))
        .build();
  }

  @Test
  void aScorerTakesOneLexiconALanguage() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Scorer.of(Lexicons.english(), Lexicon.empty()))
        .withMessageContaining("two are in English");
    assertThatIllegalArgumentException().isThrownBy(() -> Scorer.ofAll(List.of()));
  }

  @Property(tries = 200, seed = "1")
  void anyTextScoresAsItsLexiconAloneWouldScoreIt(@ForAll @StringLength(max = 60) String text) {
    Sentiment routed = ALL.score(text + " bien");
    assertThat(ALL.explain(text + " bien").sentiment()).isEqualTo(routed);
    assertThat(ALL.lexiconFor(text + " bien").map(own -> Scorer.of(own).score(text + " bien")))
        .satisfiesAnyOf(
            alone -> assertThat(alone).contains(routed),
            alone -> assertThat(routed.label()).isEqualTo(Label.NO_EVIDENCE));
  }
}
