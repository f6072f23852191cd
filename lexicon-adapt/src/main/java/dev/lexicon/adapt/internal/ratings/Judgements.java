package dev.lexicon.adapt.internal.ratings;

import dev.lexicon.core.internal.language.Language;
import dev.lexicon.core.internal.lists.GradedWords;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What a reader of the language has said of the words that are no general opinions. */
final class Judgements {
  private static final String EITHER_SIGN = "±";

  /** Seeds are chosen for being plain and strong. */
  private static final String SEED = "0.7";

  private final Map<String, String> candidates;
  private final Set<String> neutral;

  /** Reads a language's lists. Without them, only its seeds are known. */
  Judgements(TextRules rules) {
    String language = rules.language().getLanguage();
    candidates =
        GradedWords.read(Judgements.class.getResourceAsStream(language + "-candidates.txt"));
    Set<String> listed =
        GradedWords.read(Judgements.class.getResourceAsStream(language + "-neutral.txt")).keySet();
    // The reader went through the commonest words, and left out of the lists those that are
    // neutral.
    neutral =
        listed.isEmpty() ? new HashSet<>(Language.of(rules.language()).commonWords()) : listed;
    rules.words(WordList.POSITIVE_SEEDS).forEach(seed -> candidates.put(seed, SEED));
    rules.words(WordList.NEGATIVE_SEEDS).forEach(seed -> candidates.put(seed, "-" + SEED));
  }

  /** Returns the terms that praise or complain in some domains. */
  Set<String> candidates() {
    return candidates.keySet();
  }

  /** Returns a candidate's usual polarity, or its size if its sign depends on the domain. */
  double usual(String candidate) {
    return Double.parseDouble(candidates.getOrDefault(candidate, "0").replace(EITHER_SIGN, ""));
  }

  boolean takesEitherSign(String candidate) {
    return candidates.getOrDefault(candidate, "").startsWith(EITHER_SIGN);
  }

  boolean hasNeutralWords() {
    return !neutral.isEmpty();
  }

  boolean isNeutral(String word) {
    return neutral.contains(word) && !candidates.containsKey(word);
  }
}
