package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which words and phrases a learner may give a polarity: none that holds a name or a group. */
public final class TermPolicy {
  private static final int NAME = 1;
  private static final int SYMBOL = 2;
  private static final int MODIFIER = 4;

  private final Set<String> groupWords;
  private final Set<String> stopWords;
  private final Set<String> phrases;
  private final Set<String> modifiers;
  private final Set<String> neverNames = new HashSet<>();
  private final Vocabulary corpus;

  /** Follows the rules' word lists alone. */
  public TermPolicy(TextRules rules) {
    this(rules, Tokenizers.of(rules).newVocabulary());
  }

  /** Follows the rules' word lists, and how a corpus writes its words. */
  public TermPolicy(TextRules rules, Vocabulary corpus) {
    this.corpus = corpus;
    groupWords = rules.words(WordList.GROUP_WORDS);
    phrases = rules.words(WordList.NAME_PHRASES);
    modifiers = LanguageData.pairs(rules.words(WordList.MODIFIERS)).keySet();
    stopWords = rules.words(WordList.STOP_WORDS);
    neverNames.addAll(stopWords);
    neverNames.addAll(rules.words(WordList.NEGATORS));
    neverNames.addAll(rules.words(WordList.POSITIVE_SEEDS));
    neverNames.addAll(rules.words(WordList.NEGATIVE_SEEDS));
  }

  /** Returns what the other methods need to know of a word, for a caller to keep. */
  public int traits(String word) {
    int traits = Character.isLetterOrDigit(word.codePointAt(0)) ? 0 : SYMBOL;
    if (traits == SYMBOL) {
      traits |= nameTraits(Character.toString(word.codePointAt(0)));
    } else if (word.indexOf('_') > 0) { // A joined phrase.
      traits = phrases.contains(word.replace('_', ' ')) ? NAME : 0;
      for (String part : word.split("_", -1)) {
        traits |= nameTraits(part);
      }
    }
    return traits | nameTraits(word) | (modifiers.contains(word) ? MODIFIER : 0);
  }

  private int nameTraits(String word) {
    boolean ofName = word.endsWith("'s") && isName(word.substring(0, word.length() - 2));
    return ofName || isName(word) || word.startsWith("@") ? NAME : 0;
  }

  private boolean isName(String word) {
    return groupWords.contains(word)
        || (corpus.names().isName(corpus.id(word)) && !neverNames.contains(word));
  }

  /** Returns whether a word may be learned: it is no modifier, and names no group or person. */
  public static boolean allowsWord(int traits) {
    return (traits & (NAME | MODIFIER)) == 0;
  }

  /** Returns whether two words may be learned as a phrase. */
  public static boolean allowsPair(int first, int second) {
    return ((first | second) & (NAME | SYMBOL)) == 0;
  }

  /**
   * Returns whether a listed opinion may be used. "Fits the bill" is about no Bill, but "is black"
   * and "out of her way" would give a group a polarity after all.
   */
  public boolean allowsOpinion(String term) {
    if (allows(term)) {
      return true;
    }
    List<String> words = List.of(Terms.words(term));
    return words.size() > (words.stream().anyMatch(stopWords::contains) ? 2 : 1)
        && !phrases.contains(String.join(" ", words))
        && words.stream().noneMatch(word -> stopWords.contains(word) && groupWords.contains(word));
  }

  /** Returns whether a normalised key, such as one from a prior, may be kept. */
  public boolean allows(String term) {
    String[] words = Terms.words(term);
    for (String word : words) {
      if ((traits(word) & NAME) != 0) {
        return false;
      }
    }
    return !phrases.contains(words.length == 1 ? words[0] : String.join(" ", words));
  }
}
