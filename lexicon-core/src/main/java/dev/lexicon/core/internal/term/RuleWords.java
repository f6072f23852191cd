package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads the word lists that act on tokens as a vocabulary's ids. */
final class RuleWords {
  /** One item of a list: its words, and its factor if it has one. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Item(int[] ids, float factor) implements Serializable {}

  /** Stands in the clause modifiers for a question. */
  static final String QUESTION = "?";

  private RuleWords() {}

  /** Adds every word that has a role, for a vocabulary that is not made from the text itself. */
  static void addTo(Vocabulary vocabulary, TextRules rules) {
    Set<WordList> lists = EnumSet.range(WordList.NEGATORS, WordList.NAME_VERBS);
    lists.remove(WordList.SPELLINGS);
    for (WordList list : lists) {
      for (String item : rules.words(list)) {
        Terms.ids(words(list, item), vocabulary, true);
      }
    }
  }

  /** Returns the items of a list whose words the vocabulary has. */
  static List<Item> of(TextRules rules, WordList list, Vocabulary vocabulary) {
    List<Item> items = new ArrayList<>();
    for (String item : rules.words(list)) {
      String words = words(list, item);
      int[] ids = Terms.ids(words, vocabulary, false);
      if (Terms.areKnown(ids)) {
        float factor = list.hasFactors() ? Float.parseFloat(item.substring(words.length() + 1)) : 1;
        items.add(new Item(ids, factor));
      }
    }
    return items;
  }

  /** Returns what multiplies the opinions in a question. */
  static float questionFactor(TextRules rules) {
    return Float.parseFloat(
        LanguageData.pairs(rules.words(WordList.CLAUSE_MODIFIERS)).getOrDefault(QUESTION, "1"));
  }

  /** Returns an item without its factor. */
  private static String words(WordList list, String item) {
    return list.hasFactors() ? item.substring(0, item.indexOf('=')) : item;
  }
}
