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
    /** Called with the indexes of the first and the last token. */
    void visit(int feature, int firstToken, int lastToken);
  }

  /** Tokens are sifted so many at a time, so that a long text needs no list of its matches. */
  private static final int BATCH = 1024;

  private final TermTable table;
  private final Opinions opinions;
  private final OpinionFinder opinionFinder;

  /** For each cue: twice the last text that had it, plus 1 if in full. */
  private final int[] seenIn;

  private final int[] batch = new int[2 * BATCH + 1];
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
    if ((text += 2) == Integer.MAX_VALUE - 1) {
      Arrays.fill(seenIn, 0);
      text = 2;
    }
    opinions.clear();
    cueCount = 0;
    fullCount = 0;
    words = 0;
    knownWords = 0;
    add(ids, from, to);
  }

  /** Adds the terms of a long text's next piece. Where the earlier ones stand is forgotten. */
  public void findMore(int[] ids, int from, int to) {
    opinions.keepDistinct();
    cues = Arrays.copyOf(cues, seenIn.length);
    add(ids, from, to);
  }

  private void add(int[] ids, int from, int to) {
    if (marks.length <= to - from) {
      marks = new byte[to - from + 256];
      pairs = new int[marks.length];
      long room = Math.min(seenIn.length, (long) TermTable.MAX_WORDS * marks.length);
      cues = Arrays.copyOf(cues, Math.max(cues.length, (int) room));
    }
    int more = table.clauses.mark(ids, from, to, marks);
    if (more > 0) {
      words += more;
      for (int start = from; start < to; start += BATCH) {
        lookUpPairs(ids, from, start, Math.min(to - 1, start + BATCH));
      }
      pairs[to - 1 - from] = 0;
      int earlierOpinions = opinions.size();
      opinionFinder.find(ids, from, to, pairs, marks);
      collectCues(ids, from, to, earlierOpinions);
    }
  }

  /** Most pairs are no terms, and sifting them out first spares the table its slowest look-ups. */
  private void lookUpPairs(int[] ids, int from, int start, int end) {
    int[] likely = batch;
    int count = 0;
    for (int i = start; i < end; i++) {
      pairs[i - from] = 0;
      likely[count] = i;
      count += table.mayPair(ids[i], ids[i + 1]);
    }
    for (int k = 0; k < count; k++) {
      int i = likely[k];
      pairs[i - from] = table.child(ids[i], ids[i + 1]);
    }
  }

  private void collectCues(int[] ids, int from, int to, int earlierOpinions) {
    for (int i = from; table.hasLongCues && i < to; i++) {
      if ((table.begins[pairs[i - from]] & TermTable.LONG_CUE) != 0) {
        visitCuesAt(
            ids, from, i, to, (cue, first, last) -> noteLong(cue, first - from, last - from));
      }
    }
    for (int start = from; start < to; start += BATCH) {
      dropRepeats(gather(ids, from, start, Math.min(to, start + BATCH)));
    }
    new FrameFinder(table, ids, from, to, marks)
        .visit(opinions, earlierOpinions, (cue, first, last) -> note(cue, first - from));
    for (int i = fullCount; i < cueCount; i++) {
      int cue = cues[i];
      if ((seenIn[cue] & 1) != 0) {
        cues[i] = cues[fullCount];
        cues[fullCount++] = cue;
      }
    }
  }

  /** Puts the words and pairs that are cues into the batch, and returns how many there are. */
  private int gather(int[] ids, int from, int start, int end) {
    int[] nodes = pairs;
    byte[] marked = marks;
    int[] out = batch;
    int found = 0;
    int known = 0;
    int before = start - from - 1;
    int lastPair =
        before < 0 ? -1 : pair(nodes[before], marked[before]) | unless(marked[before + 1], COVERED);
    // Whether a term is known is unpredictable, so arithmetic stands in for the branches.
    for (int i = start - from; i < end - from; i++) {
      int mark = marked[i];
      int inFull = 1 - (mark & CONCEDED) / CONCEDED;
      int word = word(ids[from + i], mark);
      int pair = pair(nodes[i], mark);
      // A pair that gives way to an opinion still shows that its first word is known.
      known += (~(word & pair & lastPair) | mark) >>> 31;
      lastPair = pair | unless(marked[i + 1], COVERED);
      out[found] = word << 1 | inFull;
      found += ~word >>> 31;
      out[found] = pair << 1 | inFull;
      found += ~lastPair >>> 31;
    }
    knownWords += known;
    return found;
  }

  private void note(int cue, int first) {
    batch[0] = cue << 1 | ((marks[first] & CONCEDED) == 0 ? 1 : 0);
    dropRepeats(1);
  }

  private void noteLong(int cue, int first, int last) {
    if (last > first + 1) {
      note(cue, first);
      for (int i = first; i <= last; i++) {
        Marks.set(marks, i, Marks.KNOWN);
      }
    }
  }

  private void dropRepeats(int found) {
    int count = cueCount;
    for (int i = 0; i < found; i++) {
      int cue = batch[i] >> 1;
      int seen = seenIn[cue];
      seenIn[cue] = Math.max(seen, text + (batch[i] & 1));
      cues[count] = cue;
      count += (seen - text) >>> 31;
    }
    cueCount = count;
  }

  private int word(int id, int mark) {
    return table.cues[2 * id + (mark & NEGATED)] | unless(mark, SPENT | COVERED);
  }

  private int pair(int node, int mark) {
    return table.cues[2 * node + (mark & NEGATED)] | unless(mark, NO_PHRASE | COVERED);
  }

  /** Returns all bits if a mark has any of some, which makes any cue none; otherwise 0. */
  private static int unless(int mark, int bits) {
    return -(mark & bits) >> 31;
  }

  /** Visits every match of a cue among the tokens last given, repeats included. */
  public void visitCues(int[] ids, int from, int to, CueVisitor visitor) {
    for (int i = from; i < to && words > 0; i++) {
      visitCuesAt(ids, from, i, to, visitor);
    }
    new FrameFinder(table, ids, from, to, marks).visit(opinions, 0, visitor);
  }

  private void visitCuesAt(int[] ids, int from, int i, int to, CueVisitor visitor) {
    int mark = marks[i - from];
    int node = pairs[i - from] & ~unless(mark | marks[i - from + 1], COVERED);
    for (int last = i; last < to && (last == i || node != 0); last++) {
      node = last > i + 1 ? table.child(node, ids[last]) : node;
      int cue =
          last == i
              ? word(ids[i], mark)
              : last == i + 1 ? pair(node, mark) : table.cues[2 * node + (mark & NEGATED)];
      if (cue >= 0) {
        visitor.visit(cue, i, last);
      }
    }
  }

  /** Returns whether the text had words, and was in the language. If not, no token has marks. */
  public boolean hasRead() {
    return words > 0;
  }

  /** Returns whether a token is negated; the first that was given has the index 0. */
  public boolean isNegated(int token) {
    return (marks[token] & NEGATED) != 0;
  }

  /** Returns whether a token stands in the clause before a "but". */
  public boolean isConceded(int token) {
    return (marks[token] & CONCEDED) != 0;
  }

  /** Returns whether a token belongs to an opinion, or to words that a rule has used. */
  public boolean isTaken(int token) {
    return (marks[token] & (COVERED | Marks.KNOWN)) != 0;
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
