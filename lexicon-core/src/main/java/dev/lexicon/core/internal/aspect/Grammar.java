package dev.lexicon.core.internal.aspect;

import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The parts that function words play between a thing and what is said of it. Immutable. */
public final class Grammar {
  public static final int STOP = 1;
  public static final int COPULA = 2;
  public static final int DETERMINER = 4;
  public static final int PREPOSITION = 8;
  public static final int LINK = 16;
  public static final int DEGREE = 32;
  public static final int NEGATOR = 64;
  public static final int CLAUSE = 128;
  public static final int CONTRAST = 256;
  public static final int BOUNDARY = 512;
  public static final int EXCESS = 1024;
  public static final int PRONOUN = 2048;
  public static final int BEFORE_VERB = 4096;

  /** The lists that scores depend on, and that an aspects file therefore holds. */
  public static final List<String> LISTS =
      List.of(
          "copulas",
          "determiners",
          "prepositions",
          "links",
          "degree-words",
          "pronouns",
          "before-verbs");

  /** No phrase of function words is longer, and a text of nothing else must not take long. */
  private static final int MAX_SKIPPED = 8;

  private final char[] roles;
  private final Vocabulary vocabulary;

  /** Gives roles to the words of a vocabulary that will not grow any more. */
  public Grammar(TextRules rules, Map<String, List<String>> lists, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    roles = new char[vocabulary.size()];
    int[] ofLists = {COPULA, DETERMINER, PREPOSITION, LINK, DEGREE, PRONOUN, BEFORE_VERB};
    for (int i = 0; i < ofLists.length; i++) {
      assign(lists.getOrDefault(LISTS.get(i), List.of()), ofLists[i]);
    }
    assign(LanguageData.pairs(rules.words(WordList.MODIFIERS)).keySet(), DEGREE);
    assign(rules.words(WordList.STOP_WORDS), STOP);
    assign(rules.words(WordList.NEGATORS), NEGATOR);
    assign(rules.words(WordList.CLAUSE_WORDS), CLAUSE);
    assign(rules.words(WordList.CONTRAST_WORDS), CONTRAST);
    assign(rules.words(WordList.EXCESS_WORDS), EXCESS);
    roles[Vocabulary.UNKNOWN] = 0;
    roles[Vocabulary.BOUNDARY] = BOUNDARY;
    roles[Vocabulary.QUESTION] = BOUNDARY;
  }

  private void assign(Collection<String> words, int role) {
    for (String word : words) {
      int id = vocabulary.id(word);
      roles[id] = (char) (roles[id] | role);
    }
  }

  /** Returns whether two languages are both known, and are not the same. */
  public static boolean differ(Locale first, Locale second) {
    return !first.equals(Locale.ROOT) && !second.equals(Locale.ROOT) && !first.equals(second);
  }

  /** Returns whether the rest of a clause is only a negated copula: "was not", "wasn't". */
  boolean isDenied(int[] ids, int start, int to) {
    int seen = 0;
    int i = start;
    for (; i < Math.min(to, start + MAX_SKIPPED) && is(ids[i], COPULA | NEGATOR); i++) {
      seen |= roles[ids[i]];
    }
    return (seen & (COPULA | NEGATOR)) == (COPULA | NEGATOR) && endsPhrase(ids, i, to);
  }

  /**
   * Returns whether a term is used as a verb: "we order", but not "they say battery life is poor".
   */
  public boolean isVerb(int[] ids, int from, int to, int first, int last) {
    return first > from
        && is(ids[first - 1], BEFORE_VERB)
        && !(last + 1 < to && is(ids[last + 1], COPULA));
  }

  /** Returns whether a phrase ends before a token. */
  public boolean endsPhrase(int[] ids, int token, int to) {
    return token == to || is(ids[token], BOUNDARY | LINK | CLAUSE | CONTRAST);
  }

  /** Returns whether a word stands where an adjective is graded or predicated: "was very long". */
  public boolean isGraded(int[] ids, int from, int word) {
    return word > from
        && is(ids[word - 1], COPULA | DEGREE)
        && !is(ids[word - 1], DETERMINER | PREPOSITION);
  }

  /** Returns a token's roles; 0 for a content word. */
  public int roles(int id) {
    return roles[id];
  }

  /** Returns whether a token has any of some roles. */
  public boolean is(int id, int anyOf) {
    return (roles[id] & anyOf) != 0;
  }

  /**
   * Returns the last token up to {@code token} that has none of some roles; or {@code from - 1}.
   */
  int skipBack(int[] ids, int from, int token, int anyOf) {
    int i = token;
    while (i >= from && token - i < MAX_SKIPPED && is(ids[i], anyOf)) {
      i--;
    }
    return i;
  }

  /** Returns whether a term is the object of a preposition, as in "for a table". */
  public boolean followsPreposition(int[] ids, int from, int term) {
    int lead =
        term > from && is(ids[term - 1], PREPOSITION)
            ? term - 1
            : skipBack(ids, from, term - 1, DETERMINER);
    return lead >= from && is(ids[lead], PREPOSITION);
  }

  /**
   * Returns the "but" before an opinion, if no new term stands near them: "small but tasty",
   * "small, but it was tasty". Otherwise -1.
   */
  int goesOnAfterContrast(int[] ids, int from, int opinion, Spans terms) {
    int lead = skipBack(ids, from, opinion - 1, COPULA | DEGREE | NEGATOR | PRONOUN);
    return lead >= from
            && is(ids[lead], CONTRAST)
            && terms.before(opinion + MAX_SKIPPED) == terms.before(lead)
        ? lead
        : -1;
  }

  /**
   * Returns whether a sentence that begins with these words is about what came before: "It was".
   */
  boolean refersBack(int first, int second) {
    return is(first, PRONOUN) && is(second, COPULA | DEGREE | NEGATOR);
  }
}
