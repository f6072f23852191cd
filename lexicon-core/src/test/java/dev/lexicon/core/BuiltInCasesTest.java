package dev.lexicon.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Model-written sentences, and what the built-in lexicons must make of them. */
class BuiltInCasesTest {
  /** A rule about a text, which {@code equal} and {@code stronger} compare with another. */
  private record Case(String rule, String text, String other) {
    boolean holds(Scorer scorer, double tolerance) {
      Sentiment sentiment = scorer.score(text.replace('↵', '\n'));
      double value = sentiment.value();
      double otherValue = scorer.score(other.replace('↵', '\n')).value();
      Label label = sentiment.label();
      return switch (rule) {
        case "positive" -> label == Label.POSITIVE;
        case "negative" -> label == Label.NEGATIVE;
        case "no-evidence" -> label == Label.NO_EVIDENCE;
        case "neutral" -> label == Label.NEUTRAL || label == Label.NO_EVIDENCE;
        case "not-positive" -> label != Label.POSITIVE;
        case "not-negative" -> label != Label.NEGATIVE;
        case "equal" -> Math.abs(value - otherValue) <= tolerance;
        case "stronger" -> value * otherValue > 0 && Math.abs(value) > Math.abs(otherValue);
        default -> throw new IllegalArgumentException(rule);
      };
    }
  }

  private static List<Case> cases(String file, int textColumn) throws IOException {
    try (InputStream in = BuiltInCasesTest.class.getResourceAsStream(file)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> (line + "\t").split("\t", -1))
          .map(cells -> new Case(cells[0], cells[textColumn], cells[textColumn + 1]))
          .toList();
    }
  }

  @Test
  void everyScoringCaseHolds() throws IOException {
    Scorer scorer = Scorer.of(Lexicons.english());
    assertThat(cases("scoring.tsv", 1)).isNotEmpty().allMatch(each -> each.holds(scorer, 0));
  }

  @ParameterizedTest
  @MethodSource("dev.lexicon.core.Lexicons#languages")
  void everyEqualityAndNineteenInTwentyMeaningsHold(Locale language) throws IOException {
    Scorer scorer = Scorer.of(Lexicons.of(language));
    List<Case> cases = cases("meaning-" + language + ".tsv", 2);
    assertThat(cases)
        .isNotEmpty()
        .filteredOn(each -> !each.holds(scorer, 0.02))
        .noneMatch(each -> each.rule().equals("equal"))
        .hasSizeLessThanOrEqualTo(cases.size() / 20);
  }
}
