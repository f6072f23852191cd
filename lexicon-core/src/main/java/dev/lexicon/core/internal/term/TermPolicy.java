package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Set;

/** Which words and phrases a learner may give a polarity. */
public final class TermPolicy {
  private static final int GROUP = 1;
  private static final int FUNCTION = 2;
  private static final int SYMBOL = 4;
  private static final int HANDLE = 8;
  private static final int MODIFIER = 16;

  private final Set<String> groupWords;
  private final Set<String> stopWords;
  private final Set<String> negators;
  private final Set<String> modifiers;

  /** Follows the rules' word lists. */
  public TermPolicy(TextRules rules) {
    groupWords = rules.words(WordList.GROUP_WORDS);
    stopWords = rules.words(WordList.STOP_WORDS);
    negators = rules.words(WordList.NEGATORS);
    modifiers = LanguageData.pairs(rules.words(WordList.MODIFIERS)).keySet();
  }

  /** Returns what the other methods need to know of a word, for a caller to keep. */
  public int traits(String word) {
    boolean group =
        groupWords.contains(word)
            || (word.endsWith("'s") && groupWords.contains(word.substring(0, word.length() - 2)));
    return (group ? GROUP : 0)
        | (stopWords.contains(word) || negators.contains(word) || Character.isDigit(word.charAt(0))
            ? FUNCTION
            : 0)
        | (Character.isLetterOrDigit(word.codePointAt(0)) ? 0 : SYMBOL)
        | (word.charAt(0) == '@' ? HANDLE : 0)
        | (modifiers.contains(word) ? MODIFIER : 0);
  }

  /** Returns whether a word may be learned: it is no modifier, and names no group or person. */
  public static boolean allowsWord(int traits) {
    return (traits & (GROUP | HANDLE | MODIFIER)) == 0;
  }

  /**
   * Returns whether two words may be a phrase. "Black screen" is about the screen, but "is black"
   * and "black woman" would give the group word a polarity after all.
   */
  public static boolean allowsPair(int first, int second) {
    return ((first | second) & SYMBOL) == 0
        && (((first | second) & GROUP) == 0 || first == 0 || second == 0);
  }

  /** Returns whether a normalised key, such as one from a prior, may be kept. */
  public boolean allows(String term) {
    String[] words = Terms.words(term);
    if (words.length == 2) {
      return allowsPair(traits(words[0]) & ~SYMBOL, traits(words[1]) & ~SYMBOL);
    }
    return words.length > 2 || (traits(words[0]) & GROUP) == 0;
  }
}
