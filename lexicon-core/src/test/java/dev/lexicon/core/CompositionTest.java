package dev.lexicon.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each list that composes opinions, with lists of its own so that the factors are known. */
class CompositionTest {
  private static final Map<String, Double> OPINIONS =
      Map.of(
          "good",
          1.0,
          "nice",
          1.0,
          "happy",
          1.0,
          "sweet",
          1.0,
          "bad",
          -1.0,
          "pain",
          -1.0,
          "awful",
          -1.0,
          "awfully",
          -1.0,
          "too",
          -1.0,
          "happy to leave",
          -1.0);
  private static final Lexicon LEXICON =
      Lexicon.of(OPINIONS).toBuilder()
          .rules(rules())
          .formula(new Formula(Formula.Kind.LISTED, 1, -0.5, 0.05, -0.8, 10, 0, 0))
          .build();

  private static TextRules rules() {
    Map<WordList, List<String>> lists = new EnumMap<>(WordList.class);
    lists.put(WordList.MODIFIERS, List.of("very=1.5", "a bit=0.7", "awfully=1.4", "too=1.2"));
    lists.put(WordList.CLAUSE_MODIFIERS, List.of("if=0.4", "may=0.7", "wish=-0.6", "?=0.3"));
    lists.put(WordList.NEAR_NEGATORS, List.of("zero", "far from"));
    lists.put(WordList.SUFFIX_NEGATORS, List.of("free"));
    lists.put(WordList.NEGATION_ENDS, List.of("never so", "no awful", "free awful"));
    lists.put(WordList.NEGATION_LINKS, List.of("or", "and"));
    lists.put(WordList.EXCESS_WORDS, List.of("too"));
    lists.put(WordList.ANSWERS, List.of("yes=1", "no=-1", "not at all=-1"));
    lists.put(WordList.TURNS, List.of("now"));
    lists.put(WordList.NEUTRAL_PHRASES, List.of("happy hour"));
    return TextRules.of(Locale.ENGLISH, lists);
  }

  /** Returns the words of each opinion, and its polarity after all rules. */
  private static String composed(Lexicon lexicon, String text) {
    List<Match> opinions = Scorer.of(lexicon).explain(text).opinions();
    double root =
        Math.sqrt(10.0 + opinions.stream().map(m -> m.term() + m.negated()).distinct().count());
    return opinions.stream()
        .map(m -> text.substring(m.start(), m.end()) + "=" + rounded(m.contribution() * root))
        .collect(joining(" "));
  }

  private static String rounded(double value) {
    return new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MODIFIERS        | very good                        | good=1.5
          MODIFIERS        | a bit bad                        | bad=-0.7
          MODIFIERS        | very very very good              | good=2
          MODIFIERS        | very good nice                   | good=1.5 nice=1
          MODIFIERS        | awfully good                     | good=1.4
          MODIFIERS        | it is very not good              | good=-1.2
          CLAUSE_MODIFIERS | if it is good and nice, bad      | good=0.4 nice=0.4 bad=-1
          CLAUSE_MODIFIERS | if it may be good                | good=0.4
          CLAUSE_MODIFIERS | it may be good but it is bad     | good=0.35 bad=-1
          CLAUSE_MODIFIERS | I wish it were good              | good=-0.6
          CLAUSE_MODIFIERS | I wish the pain would go         | pain=-0.6
          CLAUSE_MODIFIERS | Nice. Is it good?!               | Nice=1 good=0.3
          NEAR_NEGATORS    | zero pain                        | pain=0.5
          NEAR_NEGATORS    | far from being good              | good=-0.8
          SUFFIX_NEGATORS  | pain-free                        | pain-free=0.5
          NEGATION_ENDS    | never been so happy              | happy=1
          NEGATION_ENDS    | no wifi awful hotel              | awful=-1
          NEGATION_ENDS    | awful free breakfast             | awful=-1
          NEGATION_LINKS   | not good and nice                | good=-0.8 nice=-0.8
          NEGATION_LINKS   | not bad or nice                  | bad=0.5 nice=1
          NEGATION_LINKS   | no pain good value               | pain=0.5 good=1
          EXCESS_WORDS     | too sweet                        | too sweet=-1
          EXCESS_WORDS     | nice too                         | nice=1
          EXCESS_WORDS     | too long                         | too long=-1
          ANSWERS          | Is it good? Not at all.          | good=-0.8
          ANSWERS          | Is it bad? No                    | bad=0.5
          ANSWERS          | Is it good? Yes                  | good=1
          TURNS            | It was good, now it is bad       | good=0.2 bad=-1
          TURNS            | It was bad. Now it is very nice  | bad=-0.2 nice=1.5
          NEUTRAL_PHRASES  | a bad happy hour                 | bad=-1
          """)
  void aListActsAndAnEmptyOneDoesNot(WordList list, String text, String expected) {
    assertThat(composed(LEXICON, text)).isEqualTo(expected);
    Lexicon without = LEXICON.toBuilder().rules(LEXICON.rules().with(list, List.of())).build();
    assertThat(composed(without, text)).isNotEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          very, good                      | good=1
          very old good                   | good=1
          too bad                         | bad=-1.2
          not too good                    | good=-0.8
          not very good                   | good=-0.8
          it went awfully                 | awfully=-1
          good if you ask                 | good=1
          If it rains and it is bad       | bad=-1
          Isn't it good?                  | good=0.3
          Not a good one?                 | good=-0.8
          I expected tea and got good cake | good=1
          I wish tea and cake were good   | good=-0.6
          I wish it were good and very nice | good=-0.6 nice=-0.9
          Why is it bad?                  | bad=-1
          Is it good? No idea             | good=0.3
          zero stars bad                  | bad=-1
          good free coffee                | good=1
          no awful smell                  | awful=0.5
          not good or nice                | good=-0.8 nice=-0.8
          It was good, now it is nice     | good=1 nice=1
          Good for now. It is bad         | Good=1 bad=-1
          happy to leave                  | happy to leave=-1
          good but very bad               | good=0.5 bad=-1.5
          very good. good                 | good=0.9 good=0.6
          good. I wish it were good       | good=1 good=0
          """)
  void aRuleStopsWhereItShould(String text, String expected) {
    assertThat(composed(LEXICON, text)).isEqualTo(expected);
  }

  @Test
  void aPinBeatsANeutralPhrase() {
    Lexicon pinned = LEXICON.with(Corrections.none().pin("happy hour", 0.3));
    assertThat(composed(pinned, "happy hour")).isEqualTo("happy hour=0.3");
  }

  @ParameterizedTest
  @CsvSource({"NEGATION_ENDS", "NEGATION_IDIOMS"})
  void anEqualsSignIsNoFactorInAListThatTakesNone(WordList list) {
    TextRules odd = LEXICON.rules().with(list, List.of("not=so good"));
    assertThat(composed(LEXICON.toBuilder().rules(odd).build(), "not good")).isEqualTo("good=-0.8");
  }
}
