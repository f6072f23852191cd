package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Works out which tokens are negated, and which stand before a "but". Immutable. */
public final class Clauses implements Serializable {
  /** Marks a token under a negation. */
  public static final int NEGATED = 1;

  /** Marks a token in the clause before a contrast word. */
  public static final int CONCEDED = 2;

  /** Marks a negator that has done its work, and so is no term itself. */
  static final int SPENT = 4;

  /** Marks a negator whose idiom reverses the phrase that it begins. */
  static final int NO_PHRASE = 8;

  private static final long serialVersionUID = 1L;

  /** A negation ends after this many words that are not stop words. */
  private static final int REACH = 2;

  private static final int TOKEN_REACH = 6;

  private static final int IDIOM_REACH = 8;

  private static final int STOP = 1;
  private static final int FOREIGN = 2;
  private static final int NEGATOR = 4;
  private static final int CONTRAST = 8;
  private static final int ENDS_CLAUSE = 16;
  private static final int TRAILING = 32;
  private static final int SYMBOL = 64;

  private final byte[] roles;
  private final int[][] idioms;

  /** Gives roles to the words of a vocabulary that will not grow any more. */
  public Clauses(TextRules rules, Vocabulary vocabulary) {
    roles = new byte[vocabulary.size()];
    for (int id = Vocabulary.FIRST_WORD; id < roles.length; id++) {
      roles[id] =
          (byte) (Character.isLetterOrDigit(vocabulary.word(id).codePointAt(0)) ? 0 : SYMBOL);
    }
    assign(rules, vocabulary, WordList.STOP_WORDS, STOP);
    assign(rules, vocabulary, WordList.FOREIGN_WORDS, FOREIGN);
    assign(rules, vocabulary, WordList.NEGATORS, NEGATOR);
    assign(rules, vocabulary, WordList.TRAILING_NEGATORS, NEGATOR | TRAILING);
    assign(rules, vocabulary, WordList.CLAUSE_WORDS, ENDS_CLAUSE);
    assign(rules, vocabulary, WordList.CONTRAST_WORDS, ENDS_CLAUSE | CONTRAST);
    roles[Vocabulary.BOUNDARY] = ENDS_CLAUSE;
    roles[Vocabulary.UNKNOWN] = 0;
    List<int[]> known = new ArrayList<>();
    for (String idiom : rules.words(WordList.NEGATION_IDIOMS)) {
      String[] words = idiom.split(" ", -1);
      int[] ids = new int[words.length];
      boolean complete = true;
      for (int i = 0; i < ids.length; i++) {
        ids[i] = vocabulary.id(words[i]);
        complete &= ids[i] != Vocabulary.UNKNOWN;
      }
      if (complete) {
        known.add(ids);
      }
    }
    idioms = known.toArray(new int[0][]);
  }

  /** Adds every word that has a role, for a vocabulary that is not made from the text itself. */
  public static void addRuleWords(TextRules rules, Vocabulary vocabulary) {
    for (WordList list : WordList.values()) {
      if (list.affectsScores() && list != WordList.SPELLINGS) {
        for (String item : rules.words(list)) {
          for (String word : item.split(" ", -1)) {
            vocabulary.add(word);
          }
        }
      }
    }
  }

  private void assign(TextRules rules, Vocabulary vocabulary, WordList list, int role) {
    for (String word : rules.words(list)) {
      int id = vocabulary.id(word);
      roles[id] = (byte) (roles[id] | role);
    }
  }

  /**
   * Marks tokens {@code from} to {@code to}; the mark of the first is {@code marks[0]}.
   *
   * @return the number of words, or -1 if the text is in another language
   */
  public int mark(int[] ids, int from, int to, byte[] marks) {
    Arrays.fill(marks, 0, to - from, (byte) 0);
    int words = 0;
    int stopWords = 0;
    int foreignWords = 0;
    for (int i = from; i < to; i++) {
      int role = roles[ids[i]];
      words += -ids[i] >>> 31;
      stopWords += role & STOP;
      foreignWords += (role & FOREIGN) >> 1;
      if ((role & (NEGATOR | CONTRAST)) != 0) {
        if ((role & NEGATOR) != 0) {
          negate(ids, from, to, i, marks);
        } else {
          concede(ids, from, i, marks);
        }
      }
    }
    boolean foreign = foreignWords > stopWords && words > 2 && 6L * foreignWords >= words;
    return foreign ? -1 : words;
  }

  private void negate(int[] ids, int from, int to, int negator, byte[] marks) {
    int idiom = idiomLength(ids, negator, to);
    if (idiom > 0) {
      set(marks, negator - from, idiom == 3 ? SPENT | NO_PHRASE : SPENT);
      return;
    }
    int negated = spread(ids, from, negator, to, 1, marks);
    if (negated == 0 && (roles[ids[negator]] & TRAILING) != 0) {
      negated = spread(ids, from, negator, from - 1, -1, marks);
    }
    if (negated > 0) {
      set(marks, negator - from, SPENT);
    }
  }

  /** Negates tokens in one direction, and returns how many of them were not stop words. */
  private int spread(int[] ids, int from, int negator, int limit, int step, byte[] marks) {
    int contentWords = 0;
    int tokens = 0;
    for (int i = negator + step; i != limit && contentWords < REACH; i += step) {
      int role = roles[ids[i]];
      if ((role & (ENDS_CLAUSE | NEGATOR)) != 0 || ++tokens > TOKEN_REACH) {
        break;
      }
      if ((role & SYMBOL) == 0) { // "not good 👎" does not mean the opposite of 👎.
        set(marks, i - from, NEGATED);
        contentWords += 1 - (role & STOP);
      }
    }
    return contentWords;
  }

  private int idiomLength(int[] ids, int negator, int to) {
    if (negator + 1 == to) {
      return 0;
    }
    for (int[] idiom : idioms) {
      if (idiom[1] == ids[negator + 1]
          && idiom[0] == ids[negator]
          && (idiom.length == 2 || follows(ids, negator + 2, to, idiom[2]))) {
        return idiom.length;
      }
    }
    return 0;
  }

  private boolean follows(int[] ids, int from, int to, int word) {
    int end = Math.min(to, from + IDIOM_REACH);
    for (int i = from; i < end && (roles[ids[i]] & ENDS_CLAUSE) == 0; i++) {
      if (ids[i] == word) {
        return true;
      }
    }
    return false;
  }

  private void concede(int[] ids, int from, int contrast, byte[] marks) {
    int i = contrast - 1;
    if (i >= from && ids[i] == Vocabulary.BOUNDARY) {
      i--;
    }
    for (; i >= from && ids[i] != Vocabulary.BOUNDARY && (roles[ids[i]] & CONTRAST) == 0; i--) {
      set(marks, i - from, CONCEDED);
    }
  }

  private static void set(byte[] marks, int index, int mark) {
    marks[index] = (byte) (marks[index] | mark);
  }
}
