package dev.lexicon.core.internal.term;

import static dev.lexicon.core.internal.term.Marks.ASKED;
import static dev.lexicon.core.internal.term.Marks.CONCEDED;
import static dev.lexicon.core.internal.term.Marks.NEGATED;
import static dev.lexicon.core.internal.term.Marks.NO_PHRASE;
import static dev.lexicon.core.internal.term.Marks.SPENT;
import static dev.lexicon.core.internal.term.Marks.set;

import dev.lexicon.core.internal.term.RuleWords.Item;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import java.util.Arrays;

/** Works out which tokens are negated, stand before a "but", or are only asked. Immutable. */
public final class Clauses implements Serializable {
  static final int STOP = 1;
  static final int FOREIGN = 2;
  static final int NEGATOR = 4;
  static final int CONTRAST = 8;
  static final int ENDS_CLAUSE = 16;
  static final int TRAILING = 32;
  static final int SYMBOL = 64;
  static final int PUNCTUATION = 128;
  static final int QUESTION = 256;
  static final int LINK = 512;
  static final int SUFFIX = 1024;
  static final int MODIFIER = 2048;

  static final int FUNCTION = STOP | NEGATOR | ENDS_CLAUSE;

  private static final int END = 4096;
  private static final int IN_IDIOM = 8192;
  private static final int CONTRACTED_NEGATOR = 16384;
  private static final int BEGINS_NAME = 32768;

  private static final long serialVersionUID = 1L;

  /** A negation ends after this many words that are neither stop words nor modifiers. */
  private static final int REACH = 2;

  private static final int TOKEN_REACH = 6;

  private static final int IDIOM_REACH = 8;

  private static final int RESTRICTION_REACH = 5;

  final char[] roles;

  /** Whether a negation is used up by its first opinion. */
  final boolean negatesOnce;

  final float questionFactor;

  private final Item[] idioms;
  private final Item[] ends;
  private final Item[] restrictions;
  private final Item[] answers;
  private final Item[] names;

  /** Gives roles to the words of a vocabulary that will not grow any more. */
  public Clauses(TextRules rules, Vocabulary vocabulary) {
    roles = new char[vocabulary.size()];
    for (int id = Vocabulary.FIRST_WORD; id < roles.length; id++) {
      roles[id] =
          (char) (Character.isLetterOrDigit(vocabulary.word(id).codePointAt(0)) ? 0 : SYMBOL);
    }
    assign(rules, vocabulary, WordList.STOP_WORDS, STOP);
    assign(rules, vocabulary, WordList.FOREIGN_WORDS, FOREIGN);
    assign(rules, vocabulary, WordList.NEGATORS, NEGATOR);
    assign(rules, vocabulary, WordList.TRAILING_NEGATORS, NEGATOR | TRAILING);
    assign(rules, vocabulary, WordList.CLAUSE_WORDS, ENDS_CLAUSE);
    assign(rules, vocabulary, WordList.CONTRAST_WORDS, ENDS_CLAUSE | CONTRAST);
    assign(rules, vocabulary, WordList.NEGATION_LINKS, LINK);
    assign(rules, vocabulary, WordList.SUFFIX_NEGATORS, SUFFIX);
    assign(rules, vocabulary, WordList.MODIFIERS, MODIFIER);
    for (int id = Vocabulary.FIRST_WORD; id < roles.length; id++) {
      if ((roles[id] & NEGATOR) != 0 && vocabulary.word(id).indexOf('\'') > 0) {
        roles[id] |= (char) CONTRACTED_NEGATOR;
      }
    }
    roles[Vocabulary.BOUNDARY] = ENDS_CLAUSE | PUNCTUATION;
    roles[Vocabulary.QUESTION] = ENDS_CLAUSE | PUNCTUATION | QUESTION;
    negatesOnce = !rules.words(WordList.NEGATION_LINKS).isEmpty();
    questionFactor = RuleWords.questionFactor(rules);
    idioms = RuleWords.of(rules, WordList.NEGATION_IDIOMS, vocabulary).toArray(new Item[0]);
    ends = RuleWords.of(rules, WordList.NEGATION_ENDS, vocabulary).toArray(new Item[0]);
    restrictions = RuleWords.of(rules, WordList.RESTRICTIONS, vocabulary).toArray(new Item[0]);
    for (Item idiom : idioms) {
      roles[idiom.ids()[1]] |= (char) IN_IDIOM;
    }
    for (Item end : ends) {
      roles[end.ids()[1]] |= (char) END;
    }
    answers = RuleWords.of(rules, WordList.ANSWERS, vocabulary).toArray(new Item[0]);
    names = RuleWords.of(rules, WordList.NAME_PHRASES, vocabulary).toArray(new Item[0]);
    for (Item name : names) {
      roles[name.ids()[0]] |= (char) BEGINS_NAME;
    }
  }

  private void assign(TextRules rules, Vocabulary vocabulary, WordList list, int role) {
    for (Item item : RuleWords.of(rules, list, vocabulary)) {
      int id = item.ids()[0];
      roles[id] = (char) (roles[id] | (item.ids().length == 1 ? role : 0));
    }
  }

  /**
   * Notes the {@link Marks} of tokens {@code from} to {@code to}; that of the first is {@code
   * marks[0]}.
   *
   * @return the number of words, or -1 if the text is in another language
   */
  public int mark(int[] ids, int from, int to, byte[] marks) {
    Arrays.fill(marks, 0, to - from, (byte) 0);
    int words = to - from;
    int stopWords = 0;
    int foreignWords = 0;
    for (int i = from; i < to; i++) {
      int role = roles[ids[i]];
      words -= (role & PUNCTUATION) >> 7;
      stopWords += role & STOP;
      foreignWords += (role & FOREIGN) >> 1;
      if ((role & (NEGATOR | CONTRAST | QUESTION)) != 0) {
        if ((role & NEGATOR) != 0) {
          negate(ids, from, to, i, marks);
        } else if ((role & CONTRAST) != 0) {
          concede(ids, from, i, marks);
        } else {
          ask(ids, from, to, i, marks);
        }
      }
    }
    boolean foreign = foreignWords > stopWords && words > 2 && 6L * foreignWords >= words;
    return foreign ? -1 : words;
  }

  private void negate(int[] ids, int from, int to, int negator, byte[] marks) {
    int idiom = idiomLength(ids, negator, to);
    if (idiom > 0 || restricts(ids, negator, to)) {
      set(marks, negator - from, idiom == 3 ? SPENT | NO_PHRASE : SPENT);
      return;
    }
    int negated = spread(ids, from, negator, to, 1, REACH, marks);
    if (negated == 0 && (roles[ids[negator]] & TRAILING) != 0) {
      negated = spread(ids, from, negator, from - 1, -1, REACH, marks);
    }
    if (negated > 0) {
      set(marks, negator - from, SPENT);
    }
  }

  /** Negates tokens in one direction, and returns how many of them counted against the reach. */
  int spread(int[] ids, int from, int negator, int limit, int step, int reach, byte[] marks) {
    int contentWords = 0;
    int tokens = 0;
    for (int i = negator + step; i != limit && contentWords < reach; i += step) {
      int role = roles[ids[i]];
      int rest = (role & BEGINS_NAME) != 0 && step > 0 ? restOfName(ids, i, limit) : 0;
      if (rest > 0) { // As one unknown word.
        role = 0;
        i += rest;
      }
      boolean light = (role & (STOP | MODIFIER)) != 0;
      if ((role & (ENDS_CLAUSE | NEGATOR)) != 0
          || ++tokens > TOKEN_REACH
          || ((light || tokens > 1) && endsAt(ids[negator], ids[i]))) {
        break;
      }
      if ((role & SYMBOL) == 0) { // "not good 👎" does not mean the opposite of 👎.
        set(marks, i - from, NEGATED);
        contentWords += light ? 0 : 1;
      }
    }
    return contentWords;
  }

  /** Returns how many more words the longest listed name has that begins at a token. */
  private int restOfName(int[] ids, int at, int limit) {
    int rest = 0;
    for (Item name : names) {
      int[] words = name.ids();
      int end = at + words.length;
      if (words[0] == ids[at]
          && end <= limit
          && Arrays.equals(ids, at, end, words, 0, words.length)) {
        rest = Math.max(rest, words.length - 1);
      }
    }
    return rest;
  }

  /** Returns whether a word is one that a negator does not reach. */
  boolean endsAt(int negator, int word) {
    for (int i = 0; (roles[word] & END) != 0 && i < ends.length; i++) {
      Item end = ends[i];
      if (end.ids()[0] == negator && end.ids()[1] == word) {
        return true;
      }
    }
    return false;
  }

  private int idiomLength(int[] ids, int negator, int to) {
    if (negator + 1 == to || (roles[ids[negator + 1]] & IN_IDIOM) == 0) {
      return 0;
    }
    for (Item item : idioms) {
      int[] idiom = item.ids();
      if (idiom[1] == ids[negator + 1]
          && idiom[0] == ids[negator]
          && (idiom.length == 2 || follows(ids, negator + 2, to, idiom[2]))) {
        return idiom.length;
      }
    }
    return 0;
  }

  private boolean restricts(int[] ids, int negator, int to) {
    for (Item restriction : restrictions) {
      int end =
          restriction.ids()[0] == ids[negator] ? Math.min(to, negator + 1 + RESTRICTION_REACH) : 0;
      for (int i = negator + 1; i < end; i++) {
        if (ids[i] == restriction.ids()[1]) {
          return true;
        }
        end = (roles[ids[i]] & (ENDS_CLAUSE | NEGATOR)) == 0 ? end : i;
      }
    }
    return false;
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
    if (i >= from && Vocabulary.endsClause(ids[i])) {
      i--;
    }
    for (; i >= from && (roles[ids[i]] & (PUNCTUATION | CONTRAST)) == 0; i--) {
      set(marks, i - from, CONCEDED);
    }
  }

  private void ask(int[] ids, int from, int to, int questionMark, byte[] marks) {
    float answer = answer(ids, questionMark + 1, to);
    int mark = answer == 0 ? ASKED : answer < 0 ? NEGATED : 0;
    int start = questionMark;
    while (start > from && !Vocabulary.endsClause(ids[start - 1])) {
      start--;
    }
    // "Isn't it wonderful?" asks no more than "Is it wonderful?" does.
    boolean asksOnly =
        negatesOnce
            && answer >= 0
            && start + 2 < questionMark
            && (roles[ids[start]] & CONTRACTED_NEGATOR) != 0
            && (roles[ids[start + 1]] & (STOP | MODIFIER)) == STOP;
    for (int i = start; i < questionMark; i++) {
      asksOnly &= i == start || (roles[ids[i]] & NEGATOR) == 0;
      marks[i - from] = (byte) ((marks[i - from] & ~(asksOnly ? NEGATED : 0)) | mark);
    }
  }

  /** Returns the factor of an answer that is a whole clause, or 0. */
  private float answer(int[] ids, int start, int to) {
    for (Item answer : answers) {
      int end = start + answer.ids().length;
      if (end <= to
          && (end == to || Vocabulary.endsClause(ids[end]))
          && Arrays.equals(ids, start, end, answer.ids(), 0, answer.ids().length)) {
        return answer.factor();
      }
    }
    return 0;
  }
}
