package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScorerTest {
  private static final Lexicon LIST =
      Lexicon.of(
          Map.of(
              "good",
              0.5,
              "bad",
              -0.5,
              "love",
              0.8,
              "recommend",
              0.6,
              "no",
              -0.3,
              "kill",
              -0.8,
              "kill it",
              0.7,
              "does not work",
              -0.9,
              "table",
              0.0,
              "👎",
              -0.8));
  private static final Scorer SCORER = Scorer.of(LIST);

  @Test
  void followsTheDocumentedFormula() {
    Sentiment sentiment = SCORER.score("Good food, love it, not bad");
    double sum = 5 * (0.5 + 0.8 + -0.5 * -0.5);
    assertThat(sentiment.value()).isCloseTo(Math.tanh(sum / Math.sqrt(3 + 10) / 2), within(1e-6));
    assertThat(sentiment.coverage()).isEqualTo(3.0 / 6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          NEGATIVE    | It isn't very good
          POSITIVE    | not bad at all
          POSITIVE    | No bad surprises
          POSITIVE    | It did not rain. Good trip
          POSITIVE    | not cheap, good
          POSITIVE    | not waiting long made dinner good
          POSITIVE    | not only good
          POSITIVE    | I can't recommend this place enough
          NEGATIVE    | I can't recommend it. Enough said
          NEGATIVE    | good case but bad hinge
          NEGATIVE    | not again 👎
          POSITIVE    | they kill it
          NEGATIVE    | it does not work
          POSITIVE    | looooove
          NEUTRAL     | a table
          NEUTRAL     | good and bad
          NO_EVIDENCE | zxqv
          NO_EVIDENCE | see www.good.com or love@example.org
          NO_EVIDENCE | Das Bad war hell und sauber
          """)
  void appliesTheRulesToAPlainList(Label expected, String text) {
    assertThat(SCORER.score(text).label()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          es | rico     | El café estaba rico        | El café no estaba nada rico
          es | limpio   | Sin duda muy limpio        | Nunca está limpio
          fr | bon      | C'est bon                  | Ce n'est pas bon
          fr | aime     | J’aime ce plat             | J’aime pas
          de | gefällt  | Das gefällt mir            | Das gefällt mir nicht
          de | groß     | Das Zimmer ist GROSS       | Das Zimmer ist nicht groß
          it | ottimo   | Grazie all'ottimo servizio | Non è ottimo
          pt | gostei   | Gostei muito               | Nao gostei
          nl | werkt    | Het werkt                  | Het werkt niet
          zh | 好吃      | 这个菜很好吃                  | 这个菜不好吃
          zh | 喜欢      | 不错，我喜欢                  | 我不喜欢
          """)
  void negatesInEachLanguage(String language, String word, String positive, String negative) {
    Scorer scorer = scorerFor(language, word);
    assertThat(scorer.score(positive).label()).isEqualTo(Label.POSITIVE);
    assertThat(scorer.score(negative).label()).isEqualTo(Label.NEGATIVE);
  }

  @Test
  void keepsTheTwoTurkishIsApart() {
    Scorer scorer = scorerFor("tr", "sıcak");
    assertThat(scorer.score("SICAK").label()).isEqualTo(Label.POSITIVE);
    assertThat(scorer.score("SİCAK").label()).isEqualTo(Label.NO_EVIDENCE);
  }

  private static Scorer scorerFor(String language, String word) {
    TextRules rules = TextRules.of(Locale.forLanguageTag(language));
    return Scorer.of(Lexicon.builder().rules(rules).put(word, 0.8).build());
  }

  @Test
  void aFittedLexiconAddsPhrasesAndPrefersItsOwnNegatedForm() {
    Lexicon fitted =
        Lexicon.builder()
            .formula(Formula.fitted())
            .rules(TextRules.english().with(WordList.MODIFIERS, List.of()))
            .put("good", 0.5)
            .put("[not] good", -0.9)
            .put("not good", -0.1)
            .put("very good", 0.2)
            .build();
    String text = "Not <b>good</b>. Never very good";
    assertThat(Scorer.of(fitted).explain(text).matches())
        .map(m -> m.term() + "=" + text.substring(m.start(), m.end()) + (m.negated() ? "!" : ""))
        .containsExactly(
            "not good=Not <b>good", "[not] good=good!", "very good=very good!", "[not] good=good!");
  }

  @Test
  void scoresEachSentence() {
    String text = "(Mr. Good was e.g. good, I think!) It was bad.\nNothing else";
    assertThat(SCORER.scoreSentences(text))
        .map(s -> text.substring(s.start(), s.end()) + " " + s.sentiment().label())
        .containsExactly(
            "(Mr. Good was e.g. good, I think!) POSITIVE",
            "It was bad. NEGATIVE",
            "Nothing else NO_EVIDENCE");
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "not",
            "good",
            "bad",
            "but",
            "very",
            "waste",
            "of",
            "money",
            "love",
            "it",
            ",",
            ".",
            "no",
            "kill",
            "👎",
            "can't",
            "recommend",
            "enough",
            "zxqv",
            "<br>",
            "&amp;",
            "das",
            "der")
        .list()
        .ofMaxSize(30)
        .map(words -> String.join(" ", words));
  }

  @Property(seed = "4", tries = 500)
  void contributionsDetermineTheScore(@ForAll("texts") String text) {
    for (Lexicon lexicon : List.of(LIST, Lexicons.english())) {
      Explanation explanation = Scorer.of(lexicon).explain(text);
      double sum = explanation.matches().stream().mapToDouble(Match::contribution).sum();
      assertThat(explanation.sentiment()).isEqualTo(Scorer.of(lexicon).score(text));
      assertThat(explanation.value()).isCloseTo(Math.tanh(sum / 2), within(1e-9));
      assertThat(explanation.sentiment().coverage()).isBetween(0.0, 1.0);
      assertThat(explanation.matches()).allMatch(m -> lexicon.polarity(m.term()).isPresent());
    }
  }

  @Property(seed = "5", tries = 500)
  void repeatingATextDoesNotInflateItsScore(@ForAll("texts") String text) {
    Scorer scorer = Scorer.of(Lexicons.english());
    String sentence = "So " + text + ". ";
    assertThat(scorer.score(sentence.repeat(7)).value()).isEqualTo(scorer.score(sentence).value());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "not ",
        "<",
        "<a ",
        "<!--",
        "<script>",
        "&amp;",
        "&",
        "a.",
        "1 ",
        "1,",
        "but ",
        "a",
        ":)",
        "@a",
        "a-",
        "é",
        "\u0301",
        "👍\u200d",
        "can't recommend ",
        "a'",
        "a@",
        "www.",
        "好",
        "very ",
        "if ",
        "good now ",
        "too ",
        "good? no. ",
        "?",
        ":",
        ":a",
        "★",
        "\ud83c\udffb",
        "#aB",
        "a t ",
        "\\",
        "\\n",
        "\n>",
        "\n",
        "\nthanks",
        "\n1 wrote:\n>",
        "\n\nsent from my",
        "-"
      })
  void aMillionRepeatsDoNotHang(String piece) {
    // Quadratic time would take hours here.
    assertThat(SCORER.explain("Love. " + piece.repeat(1_000_000)).matches()).isNotEmpty();
  }

  @Test
  void sixteenThreadsGetTheSingleThreadedResults() {
    Random random = new Random(1);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      texts.add(
          Lexicons.english().entries().get(random.nextInt(5_000)).words() + " not " + i + " good");
    }
    Scorer scorer = Scorer.of(Lexicons.english());
    assertThat(scorer.scoreAll(texts, 16)).isEqualTo(texts.stream().map(scorer::score).toList());
  }

  @Test
  void aTextThatIsReadInPiecesScoresAsAWhole() {
    String filler = "We sat by the window. ".repeat(100_000);
    String text =
        "Good soup but slow. " + filler + "Very good bread. " + filler + "A rude manager.";
    Scorer scorer = Scorer.of(Lexicons.english());
    assertThat(scorer.score(text)).isEqualTo(scorer.explain(text).sentiment());
  }
}
