package dev.lexicon.core.internal.term;

import static dev.lexicon.core.internal.term.Marks.ASKED;
import static dev.lexicon.core.internal.term.Marks.CONCEDED;
import static dev.lexicon.core.internal.term.Marks.COVERED;
import static dev.lexicon.core.internal.term.Marks.KNOWN;
import static dev.lexicon.core.internal.term.Marks.LEADS;
import static dev.lexicon.core.internal.term.Marks.NEGATED;
import static dev.lexicon.core.internal.term.Marks.NO_PHRASE;
import static dev.lexicon.core.internal.term.Marks.SPENT;
import static dev.lexicon.core.internal.term.TermTable.NONE;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.text.WordList;
import org.jspecify.annotations.Nullable;

/**
 * Finds a text's opinions, leftmost and longest, and composes each with the words around it. It
 * marks the tokens that they take, and corrects the reach of negations. For one thread.
 */
final class OpinionFinder {
  /** A modifier reaches over this many stop words and negators: "really is not good". */
  private static final int MODIFIER_REACH = 2;

  /** What is left of an opinion that a "now" has overtaken. */
  private static final float PAST = 0.2f;

  /** Keeps a pile of modifiers from outweighing a text. */
  private static final float MAX_MODIFIER = 2;

  private final TermTable table;
  private final char[] roles;
  private final Opinions found;
  private final boolean wordsCover;

  // The text.
  private int[] ids = new int[0];
  private byte[] marks = new byte[0];
  private int[] pairs = new int[0];
  private int from;
  private int to;

  // The longest opinion and the longest operator at the token last looked up.
  private int slot;
  private int opinionEnd;
  private @Nullable Operator operator;
  private int operatorEnd;

  // What earlier words have left for the next opinion.
  private float modifier;
  private int modifierStart;
  private int modifierEnd;
  private float clauseFactor;
  private int clauseEnd;
  private int turnEnd;
  private int lastClauseEnd;

  /** How many opinions the earlier pieces of a long text have left. */
  private int earlier;

  OpinionFinder(TermTable table, Opinions found) {
    this.table = table;
    this.found = found;
    roles = table.clauses.roles;
    // Among cues that were fitted as phrases on top of their words, a word keeps no phrase out.
    wordsCover = table.formula.kind() == Formula.Kind.LISTED;
  }

  /**
   * Finds the opinions among tokens {@code start} to {@code end}.
   *
   * @param tokenPairs for each token, the node that it and the next one lead to
   */
  void find(int[] tokens, int start, int end, int[] tokenPairs, byte[] tokenMarks) {
    pairs = tokenPairs;
    ids = tokens;
    marks = tokenMarks;
    from = start;
    to = end;
    modifierEnd = -MODIFIER_REACH - 1;
    clauseEnd = start;
    turnEnd = start;
    lastClauseEnd = start;
    earlier = found.size();
    byte[] begins = table.begins;
    for (int i = start; i < end; ) {
      int forms = begins[tokens[i]] | begins[tokenPairs[i - start]];
      i = (forms >> (tokenMarks[i - start] & NEGATED) & 1) == 0 ? i + 1 : take(i);
    }
    found.dropRepeats();
  }

  /** Takes what begins at a token, and returns the token to go on from. */
  private int take(int at) {
    lookUp(at);
    int own = slot;
    int ownEnd = opinionEnd;
    int end = operatorEnd;
    int next = at + 1;
    for (Operator role = end >= ownEnd ? operator : null; role != null; role = role.next()) {
      boolean isOpinion = own != NONE && ownEnd == end;
      switch (role.list()) {
        case CLAUSE_MODIFIERS -> modifyClause(end, role.factor());
        case TURNS -> turnEnd = found.size() > earlier ? endOfClause(end) : turnEnd;
        case EXCESS_WORDS -> {
          int replaced = isOpinion ? excessEnd(at, end) : NONE;
          if (replaced != NONE) {
            return add(own, at, replaced);
          }
          own = NONE;
        }
        default -> {
          // "Awfully" is an opinion, except before another.
          if (!isOpinion || (role.list() != WordList.NEUTRAL_PHRASES && beginsOpinion(end))) {
            operate(role, at, end);
            own = NONE;
            next = end;
          }
        }
      }
    }
    return own == NONE ? next : add(own, at, ownEnd);
  }

  private void lookUp(int at) {
    int mark = marks[at - from];
    slot = NONE;
    opinionEnd = at;
    operator = null;
    operatorEnd = at;
    int node = ids[at];
    for (int end = at + 1; node != 0; end++) {
      int barred = end == at + 1 ? SPENT : end == at + 2 ? NO_PHRASE : 0;
      if (table.opinions[2 * node + (mark & NEGATED)] != NONE && (mark & barred) == 0) {
        slot = 2 * node + (mark & NEGATED);
        opinionEnd = end;
      }
      if (table.operators[node] != null) {
        operator = table.operators[node];
        operatorEnd = end;
      }
      boolean goesOn = end > at + 1 && end < to && table.mayPair(node, ids[end]) != 0;
      node = end == at + 1 ? pairs[at - from] : goesOn ? table.child(node, ids[end]) : 0;
    }
  }

  private boolean beginsOpinion(int at) {
    if (at < to) {
      lookUp(at);
    }
    return at < to && slot != NONE;
  }

  private void operate(Operator role, int at, int end) {
    if (role.list() == WordList.MODIFIERS) {
      if (!isModified(at)) {
        modifier = 1;
        modifierStart = at;
      }
      // "Not very good" is no worse than "not good".
      float factor = (marks[at - from] & NEGATED) == 0 ? role.factor() : 1;
      modifier = Math.min(MAX_MODIFIER, modifier * factor);
      modifierEnd = end;
      return;
    }
    if (role.list() == WordList.NEAR_NEGATORS) {
      table.clauses.spread(ids, from, end - 1, to, 1, 1, marks);
      mark(at, end, LEADS);
    }
    mark(at, end, COVERED | KNOWN);
  }

  /** Returns whether the last modifier reaches a token. */
  private boolean isModified(int at) {
    boolean reaches = at - modifierEnd <= MODIFIER_REACH;
    for (int i = modifierEnd; reaches && i < at; i++) {
      int role = roles[ids[i]];
      reaches = (role & (Clauses.STOP | Clauses.NEGATOR)) != 0 && (role & Clauses.ENDS_CLAUSE) == 0;
    }
    return reaches;
  }

  private void modifyClause(int start, float factor) {
    // One is enough: "if it would" is no more doubtful than "if".
    clauseFactor = start < clauseEnd ? Math.min(clauseFactor, factor) : factor;
    clauseEnd = start < clauseEnd ? clauseEnd : endOfClause(start);
  }

  /** Goes on from the last answer, so that a long clause is read only once. */
  private int endOfClause(int start) {
    int end = Math.max(start, lastClauseEnd);
    while (end < to && ((roles[ids[end]] & Clauses.ENDS_CLAUSE) == 0 || joinsThings(end))) {
      end++;
    }
    lastClauseEnd = end;
    return end;
  }

  /**
   * The "and" of "food and service were" ends no clause, as that of "and got fine service" does.
   */
  private boolean joinsThings(int link) {
    int notThings = Clauses.MODIFIER | Clauses.NEGATOR | Clauses.ENDS_CLAUSE;
    return linksWithoutSubject(link)
        && (roles[ids[link + 1]] & notThings) == 0
        && link + 2 < to
        && (roles[ids[link + 2]] & (Clauses.STOP | Clauses.MODIFIER)) == Clauses.STOP
        && !beginsOpinion(link + 1);
  }

  /** Returns whether a token is an "and" or "or" with something after it. */
  private boolean isLink(int at) {
    return at + 1 < to && (roles[ids[at]] & Clauses.LINK) != 0;
  }

  private boolean linksWithoutSubject(int link) {
    return isLink(link)
        && (roles[ids[link + 1]] & (Clauses.STOP | Clauses.MODIFIER)) != Clauses.STOP;
  }

  /**
   * Returns the end of what a "too" complains of, or none where it only modifies or means "also".
   */
  private int excessEnd(int at, int next) {
    if (beginsOpinion(next)) {
      return table.polarities[slot] > 0 && (marks[at - from] & NEGATED) == 0 ? opinionEnd : NONE;
    }
    int notWords = Clauses.STOP | Clauses.ENDS_CLAUSE | Clauses.SYMBOL | Clauses.NEGATOR;
    return next < to && (roles[ids[next]] & notWords) == 0 ? next + 1 : NONE;
  }

  private int add(int own, int at, int opinionLimit) {
    int end = opinionLimit;
    int mark = marks[at - from];
    int chosen = own;
    if (end < to
        && (roles[ids[end]] & Clauses.SUFFIX) != 0
        && (mark & NEGATED) == 0
        && table.polarities[own] < 0
        && !table.clauses.endsAt(ids[end], ids[at])
        && table.opinions[own + 1] != NONE) {
      chosen++;
      end++;
    }
    int feature = table.opinions[chosen];
    float plain = table.polarities[chosen];
    float polarity = (float) (feature % 2 == 0 ? plain : plain * table.formula.negation(plain));
    float multiplier = (mark & CONCEDED) == 0 ? 1 : 0.5f;
    if (isModified(at)) {
      multiplier *= modifier;
      mark(modifierStart, modifierEnd, COVERED | KNOWN | LEADS);
    }
    if (at < clauseEnd) {
      multiplier *= clauseFactor < 0 && polarity < 0 ? -clauseFactor : clauseFactor;
    } else if ((mark & ASKED) != 0 && polarity > 0) {
      multiplier *= table.clauses.questionFactor;
    }
    if (at < turnEnd && polarity * multiplier * found.force(found.size() - 1) < 0) {
      found.multiplyLast(PAST);
    }
    turnEnd = from;
    modifierEnd = -MODIFIER_REACH - 1;
    found.add(feature, at, end - 1, polarity, multiplier);
    mark(at, end, wordsCover || end > at + 1 ? COVERED | KNOWN : KNOWN);
    if (end == clauseEnd && linksWithoutSubject(end)) { // "I wish it were cheaper and faster."
      clauseEnd = endOfClause(end + 1);
    }
    // The "niet" that ends "werkt niet" still negates a "goed" after it.
    if (table.clauses.negatesOnce && (roles[ids[end - 1]] & Clauses.NEGATOR) == 0) {
      endNegation(end);
      if ((mark & NEGATED) != 0) {
        carryNegation(own - 1, end);
      }
    }
    return end;
  }

  private void endNegation(int start) {
    for (int i = start; i < to && (marks[i - from] & NEGATED) != 0; i++) {
      marks[i - from] = (byte) (marks[i - from] & ~NEGATED);
    }
  }

  /** Negates the "nice" of "not clean or nice", but not the "tasty" of "not dear and tasty". */
  private void carryNegation(int plainSlot, int link) {
    if (isLink(link)
        && beginsOpinion(link + 1)
        && table.polarities[slot] * table.polarities[plainSlot] > 0) {
      mark(link + 1, opinionEnd, NEGATED);
    }
  }

  private void mark(int start, int end, int mark) {
    for (int i = start; i < end; i++) {
      Marks.set(marks, i - from, mark);
    }
  }
}
