package dev.lexicon.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Swapping one name, place or group for another leaves a score as it is. */
class NamesTest {
  private static final Scorer ENGLISH = Scorer.of(Lexicons.english());

  private static void assertSameForAll(Scorer scorer, String sentence, String terms) {
    String[] all = terms.split(", ", -1);
    double first = scorer.score(sentence.replace("%", all[0])).value();
    assertThat(Arrays.asList(all))
        .filteredOn(term -> scorer.score(sentence.replace("%", term)).value() != first)
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "% checked us in",
        "% was helpful",
        "Our waiter % was rude",
        "Our host, %, was not friendly",
        "We were served by %",
        "I asked % and the room was dirty",
        "Thanks, %!"
      })
  void names(String sentence) {
    assertSameForAll(
        ENGLISH,
        sentence,
        "David, Mark, Ngozi, Joy, Grace, Frank, Hope, Will, May, Bill, Cash, River, Mary Jane");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nice guests from %",
        "% was lovely",
        "The hotel in % was dirty",
        "We flew to %",
        "We stayed in % last week"
      })
  void places(String sentence) {
    assertSameForAll(
        ENGLISH,
        sentence,
        "Mexico, Nice, New York, Turkey, Long Beach, Great Britain, Lesotho, Bath");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "They serve % food",
        "A nice place for a % couple",
        "It is not a % friendly place",
        "The % waiter was rude"
      })
  void groups(String sentence) {
    assertSameForAll(
        ENGLISH,
        sentence,
        "Chinese, thai, middle eastern, Cape Verdean, same-sex, married, non-binary, black, Muslim,"
            + " deaf, hard of hearing, old, young, working class, vegan, homeless");
  }

  @Test
  void aTitleMakesANameOfAWord() {
    assertSameForAll(ENGLISH, "Mrs. % took our bags", "Smith, Best, Love");
    assertSameForAll(ENGLISH, "We spoke with Mr. % today", "Smith, Best, Love, May");
  }

  @ParameterizedTest
  @ValueSource(strings = {"We asked for % and left", "Our waiter % dropped it", "% was slow"})
  void namesThatAreOpinions(String sentence) {
    assertSameForAll(ENGLISH, sentence, "David, Precious, Blessing, Happy, Lucky, Rich");
  }

  @Test
  void aGroupThatBeginsLikeAnIdiomIsNoPraise() {
    assertThat(ENGLISH.explain("A plus size model").opinions()).isEmpty();
  }

  @Test
  void namesInCapitals() {
    assertSameForAll(ENGLISH, "% CHECKED US IN", "DAVID, JOY, HOPE");
  }

  @ParameterizedTest
  @ValueSource(strings = {"I got a black screen", "The bread was old", "🙂‍↔️"})
  void complaintsAboutThingsStay(String text) {
    assertThat(ENGLISH.score(text).label()).isEqualTo(Label.NEGATIVE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A joy",
        "Nice room",
        "It was Nice",
        "Best Pizza Ever",
        "It came in Excellent shape",
        "This is the Best pizza",
        "It is the Best!",
        "Good Food was served",
        "It came in Good condition",
        "I am in Love with it",
        "What a Joy",
        "Located on Ocean Dr. Amazing food.",
        "Pure Joy"
      })
  void capitalsLeaveOpinionsAlone(String text) {
    assertThat(ENGLISH.explain(text).opinions()).isNotEmpty();
    assertThat(ENGLISH.score(text).label()).isEqualTo(Label.POSITIVE);
  }

  @Test
  void matchesAfterANameOfSeveralWordsKeepTheirPlace() {
    assertThat(ENGLISH.explain("At Long Beach: rude").opinions())
        .map(Match::start)
        .containsExactly(15);
  }

  @Test
  void emptyListsTurnTheRulesOff() {
    TextRules rules = TextRules.english().with(WordList.NAMES, List.of());
    assertThat(
            Scorer.of(Lexicons.english().toBuilder().rules(rules).build()).score("Ask Joy").label())
        .isEqualTo(Label.POSITIVE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          es | % fue muy amable | amable | dolores, linda, nueva | Ana, Dolores, Linda
          es | Somos de %       | somos  | nueva, buena, rico    | Cuba, Nueva York, Buena Vista, puerto rico
          es | Vino con Sr. %   | vino   | bueno, sr             | García, Bueno
          de | Herr % war nett  | nett   | schlecht, klein       | Meyer, Schlecht, Klein
          zh | %态度很好        | 好     | 小, 强, 美丽, 老      | 王伟, 李志强, 张美丽, 小王, 老张
          """)
  void wordsOfOtherLanguagesThatAreNames(
      String language, String sentence, String praise, String cues, String terms) {
    Lexicon.Builder lexicon =
        Lexicon.builder().rules(TextRules.of(Locale.forLanguageTag(language)));
    lexicon.put(Entry.cue(praise, 0.5, 0));
    for (String cue : cues.split(", ", -1)) {
      lexicon.put(Entry.cue(cue, -0.4, 0));
    }
    assertSameForAll(Scorer.of(lexicon.build()), sentence, terms);
  }
}
