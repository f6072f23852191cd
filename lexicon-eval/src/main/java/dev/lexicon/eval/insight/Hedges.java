package dev.lexicon.eval.insight;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import dev.lexicon.eval.internal.tally.Sighting;
import java.util.List;
import java.util.Locale;

/**
 * Doubts the sentences that do not say a thing outright: a clause modifier weakens or turns the
 * opinion ("if", "wish"), or the term follows a preposition, and is a verb or an aside ("to fix").
 */
final class Hedges {
  private final List<String> modifiers;
  private final List<String> prepositions;

  Hedges(TextRules rules) {
    modifiers =
        rules.words(WordList.CLAUSE_MODIFIERS).stream()
            .map(item -> item.split("=", -1))
            .filter(item -> Double.parseDouble(item[1]) < 1)
            .map(item -> spaced(item[0]))
            .filter(modifier -> !modifier.isBlank())
            .toList();
    prepositions =
        LanguageData.aspectLists(rules.language().getLanguage())
            .getOrDefault("prepositions", List.of())
            .stream()
            .map(Hedges::spaced)
            .toList();
  }

  Sighting doubt(Sighting sighting, String text) {
    String toOpinion = spaced(text.substring(sighting.start(), sighting.remark().lead().start()));
    String toTerm = spaced(text.substring(sighting.start(), sighting.remark().mention().start()));
    return sighting.doubted(
        (modifiers.stream().anyMatch(toOpinion::contains) ? 3 : 0)
            + (prepositions.stream().anyMatch(toTerm::endsWith) ? 2 : 0));
  }

  /** Returns the words and ideographs between single spaces; tokenizing would take far longer. */
  private static String spaced(String text) {
    StringBuilder words = new StringBuilder(" ");
    for (char c : (text.toLowerCase(Locale.ROOT).replace('’', '\'') + " ").toCharArray()) {
      if (Character.isLetterOrDigit(c) || c == '\'') {
        words.append(c).append(Character.isIdeographic(c) ? " " : "");
      } else if (words.charAt(words.length() - 1) != ' ') {
        words.append(' ');
      }
    }
    return words.toString();
  }
}
