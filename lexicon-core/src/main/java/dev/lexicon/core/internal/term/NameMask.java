package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.term.RuleWords.Item;
import dev.lexicon.core.internal.text.Capitals;
import dev.lexicon.core.internal.text.Capitals.Kind;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.BitSet;

/**
 * Hides the names in a text that are also words, such as "Joy" and "Long Beach". Each becomes one
 * unknown token, as any other name is. Immutable.
 */
public final class NameMask {
  private static final int NAME = 1;
  private static final int POSSIBLE_NAME = 2;
  private static final int TITLE = 4;
  private static final int LEAD = 8;
  private static final int VERB = 16;
  private static final int THING = 32;

  /** How many words before a capital an idiom that holds it may begin. */
  private static final int IDIOM_REACH = 3;

  private final TermTable table;
  private final byte[] roles;

  /** Whether any cue is a name where it has a capital inside a sentence. */
  private final boolean hidesCues;

  /** Prepares for texts in the ids of the vocabulary that the weights were compiled with. */
  public NameMask(Weights weights, TextRules rules, Vocabulary vocabulary) {
    table = weights.table();
    roles = new byte[vocabulary.size()];
    assign(rules, vocabulary, WordList.NAMES, NAME);
    assign(rules, vocabulary, WordList.POSSIBLE_NAMES, POSSIBLE_NAME);
    assign(rules, vocabulary, WordList.NAME_TITLES, TITLE);
    assign(rules, vocabulary, WordList.NAME_LEADS, LEAD);
    assign(rules, vocabulary, WordList.NAME_VERBS, VERB);
    // Undamped cues decide labels, so "it was Excellent" must keep its cue.
    hidesCues = rules.words(WordList.NAMES).contains("*") && table.formula.damping() > 0;
  }

  /** Prepares likewise, but takes some words for things even with a capital: "the Pad Thai". */
  public NameMask(Weights weights, TextRules rules, Vocabulary vocabulary, BitSet things) {
    this(weights, rules, vocabulary);
    things.stream().forEach(id -> roles[id] = (byte) (roles[id] | THING));
  }

  private void assign(TextRules rules, Vocabulary vocabulary, WordList list, int role) {
    for (Item item : RuleWords.of(rules, list, vocabulary)) {
      roles[item.ids()[0]] = (byte) (roles[item.ids()[0]] | role);
    }
  }

  /** Rewrites a text's tokens. */
  public void apply(Tokens text) {
    Capitals capitals = text.capitals();
    boolean joins = false;
    for (int from = 0, to = 1; from < capitals.size(); from = to++) {
      while (capitals.followsCapital(to)) {
        to++;
      }
      if (to - from > 1 || !isPlainOpening(text, from)) {
        joins |= hideRun(text, from, to);
      }
    }
    if (joins) {
      text.dropJoined();
    }
  }

  /** Most capitals only begin a sentence, and are spared the rules below. */
  private boolean isPlainOpening(Tokens text, int capital) {
    int token = text.capitals().token(capital);
    int id = text.ids()[token];
    return text.capitals().kind(capital) == Kind.FIRST
        && (roles[id] & (NAME | POSSIBLE_NAME)) == 0
        && ((table.clauses.roles[id] & Clauses.FUNCTION) != 0
            || !(has(text, token + 1, VERB) || has(text, token - 2, TITLE)));
  }

  /** Hides the names among neighbouring capitalised words, and returns whether it joined any. */
  private boolean hideRun(Tokens text, int from, int to) {
    Capitals capitals = text.capitals();
    int[] ids = text.ids();
    int first = capitals.token(from);
    int after = first + to - from;
    boolean heading =
        capitals.inTitleCase()
            || (capitals.kind(from) == Kind.FIRST
                && (after == text.size() || Vocabulary.endsClause(ids[after])));
    boolean led = has(text, first - 1, LEAD);
    boolean subject = has(text, after, VERB);
    boolean several = to - from > 1;
    boolean cuesAreNames = !heading && (hidesCues || led || (subject && several));
    boolean stopped = first > 0 && ids[first - 1] == Vocabulary.BOUNDARY; // "Mr."
    boolean titled = has(text, first - (stopped ? 2 : 1), TITLE);
    boolean inName = false;
    boolean joins = false;
    for (int i = from; i < to; i++) {
      int token = capitals.token(i);
      int id = ids[token];
      Kind kind = capitals.kind(i);
      boolean function = (table.clauses.roles[id] & Clauses.FUNCTION) != 0;
      boolean name;
      if (kind == Kind.SHOUT || kind == Kind.ACRONYM) {
        name = (roles[id] & NAME) != 0 && (titled || has(text, token + 1, VERB));
      } else if (titled
          && ((roles[id] & (NAME | POSSIBLE_NAME)) != 0 || !(function || isOpinion(id)))) {
        // An unlisted opinion is no name, since "Dr." may have ended a sentence.
        name = true;
      } else if ((roles[id] & TITLE) != 0 && i + 1 == to) {
        name = false; // It must still mark the name after its full stop.
      } else if ((roles[id] & NAME) != 0) {
        name = kind == Kind.FIRST ? !beginsSentenceAsWord(text, token) : !isInIdiom(text, token);
      } else if ((roles[id] & POSSIBLE_NAME) != 0
          && ((kind == Kind.INSIDE && (inName || !isOpinion(id)))
              || ((led || subject) && !readsAsOpinion(text, token)))) {
        name = true;
      } else {
        name =
            cuesAreNames
                && (roles[id] & THING) == 0
                && (kind != Kind.FIRST || (!function && (several || subject)))
                && !isInOpinion(ids, token, text.size(), 1);
      }
      titled = (roles[id] & TITLE) != 0;
      if (name) {
        ids[token] = inName ? Tokens.JOINED : Vocabulary.UNKNOWN;
        joins |= inName;
      }
      inName = name;
    }
    return joins;
  }

  /** "Hope this helps", but not "Hope at the desk" or "Hope and Tom". */
  private boolean beginsSentenceAsWord(Tokens text, int token) {
    return token + 1 == text.size()
        || ((table.clauses.roles[text.ids()[token + 1]] & (Clauses.STOP | Clauses.LINK))
                == Clauses.STOP
            && !has(text, token + 1, LEAD | VERB));
  }

  /** "In Love" and "with Good food", but not "from Nice" or "our waiter Happy dropped it". */
  private boolean readsAsOpinion(Tokens text, int token) {
    int[] ids = text.ids();
    boolean describesNext =
        isOpinion(ids[token])
            && token + 1 < text.size()
            && isContentWord(ids[token + 1])
            && !has(text, token + 1, VERB | LEAD)
            && !(has(text, token - 1, LEAD) && isContentWord(ids[token - 1]));
    return describesNext || isInIdiom(text, token);
  }

  private boolean isContentWord(int id) {
    return id >= Vocabulary.FIRST_WORD && (table.clauses.roles[id] & Clauses.FUNCTION) == 0;
  }

  private boolean isInIdiom(Tokens text, int token) {
    return isInOpinion(text.ids(), token, text.size(), 2);
  }

  private boolean isOpinion(int node) {
    return table.opinions[2 * node] != TermTable.NONE
        || table.opinions[2 * node + 1] != TermTable.NONE;
  }

  private boolean has(Tokens text, int token, int role) {
    return token >= 0
        && token < text.size()
        && text.ids()[token] != Tokens.JOINED
        && (roles[text.ids()[token]] & role) != 0;
  }

  /** Returns whether a token lies in an opinion of so many words, or in words of a rule. */
  private boolean isInOpinion(int[] ids, int token, int size, int fewestWords) {
    if ((table.clauses.roles[ids[token]] & (Clauses.NEGATOR | Clauses.ENDS_CLAUSE)) != 0) {
      return true;
    }
    for (int start = token; start >= Math.max(0, token - IDIOM_REACH); start--) {
      int node = ids[start];
      if (node < Vocabulary.FIRST_WORD) {
        return false;
      }
      for (int end = start + 1; node != 0; end++) {
        if (end > token
            && end - start >= fewestWords
            && (isOpinion(node) || table.operators[node] != null)) {
          return true;
        }
        node = end < size && table.mayPair(node, ids[end]) != 0 ? table.child(node, ids[end]) : 0;
      }
    }
    return false;
  }
}
