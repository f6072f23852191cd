package dev.lexicon.core.internal.term;

import static dev.lexicon.core.internal.term.Marks.CONCEDED;
import static dev.lexicon.core.internal.term.Marks.COVERED;
import static dev.lexicon.core.internal.term.Marks.NEGATED;
import static dev.lexicon.core.internal.term.Marks.NO_PHRASE;
import static dev.lexicon.core.internal.term.Marks.SPENT;

import dev.lexicon.core.entry.Formula;
import java.util.Arrays;

/**
 * Finds a text's opinions and cues, for scoring and for learning alike. It holds the last text's
 * results, so each thread needs its own.
 */
public final class TermFinder {
  /** Hears of each place where a cue stands. */
  public interface CueVisitor {
    /** Called in the order of the text, with the indexes of the first and the last token. */
    void visit(int feature, int firstToken, int lastToken);
  }

  private final TermTable table;
  private final Opinions opinions;
  private final OpinionFinder opinionFinder;

  /**
   * For each cue, shifted by one for "none": twice the last text that had it, plus 1 if in full.
   */
  private final int[] seenIn;

  private int text;

  private byte[] marks = new byte[0];
  private int[] pairs = new int[0];
  private int[] cues = new int[0];
  private int fullCount;
  private int cueCount;
  private int words;
  private int knownWords;

  /** Prepares to find the terms of a table that is filled. */
  public TermFinder(TermTable table) {
    this.table = table;
    opinions = new Opinions(table.features);
    opinionFinder = new OpinionFinder(table, opinions);
    seenIn = new int[table.features + 1];
  }

  /** Finds the terms among tokens {@code from} to {@code to}. */
  public void find(int[] ids, int from, int to) {
    if (marks.length <= to - from) {
      marks = new byte[to - from + 256];
      pairs = new int[marks.length];
      cues = new int[(int) Math.min(seenIn.length, (long) TermTable.MAX_WORDS * marks.length)];
    }
    opinions.clear();
    cueCount = 0;
    fullCount = 0;
    knownWords = 0;
    words = table.clauses.mark(ids, from, to, marks);
    if (words > 0) {
      for (int i = from; i < to - 1; i++) {
        pairs[i - from] = table.child(ids[i], ids[i + 1]);
      }
      pairs[to - 1 - from] = 0;
      opinionFinder.find(ids, from, to, pairs, marks);
      collectCues(ids, from, to);
    }
  }

  private void collectCues(int[] ids, int from, int to) {
    if ((text += 2) == Integer.MAX_VALUE - 1) {
      Arrays.fill(seenIn, 0);
      text = 2;
    }
    seenIn[0] = Integer.MAX_VALUE;
    int count = 0;
    int known = 0;
    int reached = from;
    for (int i = from; i < to; i++) {
      // Whether a term is known is unpredictable, so arithmetic stands in for the branches.
      int mark = marks[i - from];
      int stamp = text + 1 - ((mark & CONCEDED) >> 1);
      int word = word(ids[i], mark);
      // A phrase that gives way to an opinion still shows that its first word is known.
      int pair = pair(i - from, mark);
      int barred = barred(i - from + 1);
      count = note(pair | barred, stamp, note(word, stamp, count));
      reached = Math.max(reached, Math.max((i + 1) & ~(word >> 31), (i + 2) & ~(pair >> 31)));
      if (table.hasLongCues) {
        int node = pairs[i - from] & ~barred(i - from);
        for (int last = i + 2; last < to && node != 0; last++) {
          node = table.child(node, ids[last]);
          int phrase = table.cues[2 * node + (mark & NEGATED)];
          count = note(phrase | barred, stamp, count);
          reached = phrase < 0 ? reached : Math.max(reached, last + 1);
        }
      }
      known += ((i - reached) | mark) >>> 31;
    }
    cueCount = count;
    knownWords = known;
    for (int i = 0; i < count; i++) {
      int cue = cues[i];
      cues[i] = cues[fullCount];
      cues[fullCount] = cue;
      fullCount += seenIn[cue + 1] & 1;
    }
  }

  private int word(int id, int mark) {
    return table.cues[2 * id + (mark & NEGATED)] | -(mark & (SPENT | COVERED)) >> 31;
  }

  private int pair(int index, int mark) {
    return table.cues[2 * pairs[index] + (mark & NEGATED)] | -(mark & (NO_PHRASE | COVERED)) >> 31;
  }

  /** Returns all bits if a token is covered, and otherwise none. */
  private int barred(int index) {
    return -(marks[index] & COVERED) >> 31;
  }

  private int note(int cue, int stamp, int count) {
    int seen = seenIn[cue + 1];
    seenIn[cue + 1] = Math.max(seen, stamp);
    cues[count] = cue;
    return count + ((seen - text) >>> 31);
  }

  /** Visits every match of a cue among the tokens last given, repeats included. */
  public void visitCues(int[] ids, int from, int to, CueVisitor visitor) {
    for (int i = from; i < to && words > 0; i++) {
      int mark = marks[i - from];
      int node = pairs[i - from] & ~(barred(i - from) | barred(i - from + 1));
      for (int last = i; last < to && (last == i || node != 0); last++) {
        node = last > i + 1 ? table.child(node, ids[last]) : node;
        int cue =
            last == i
                ? word(ids[i], mark)
                : last == i + 1 ? pair(i - from, mark) : table.cues[2 * node + (mark & NEGATED)];
        if (cue >= 0) {
          visitor.visit(cue, i, last);
        }
      }
    }
  }

  /** Returns the opinions. */
  public Opinions opinions() {
    return opinions;
  }

  /** Returns the distinct cues: first those at full weight, then those only ever conceded. */
  public int[] cues() {
    return cues;
  }

  /** Returns the number of distinct cues. */
  public int cueCount() {
    return cueCount;
  }

  /** Returns how many of the distinct cues count in full; the rest count half. */
  public int fullCount() {
    return fullCount;
  }

  /** Returns what the length of the text multiplies each opinion's weight by. */
  public double lengthFactor() {
    return Formula.lengthFactor(opinions.distinctCount() + cueCount);
  }

  /** Returns what the length of the text multiplies each cue's weight by. */
  public double cueFactor() {
    return table.formula.cueFactor(opinions.distinctCount() + cueCount);
  }

  /** Returns the share of the words that lie in a term. */
  public double coverage() {
    return words > 0 ? (double) knownWords / words : 0;
  }
}
