package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.text.LongTable;
import java.util.Arrays;

/**
 * Finds a text's terms, for scoring and for learning alike. It holds the last text's results, so
 * each thread needs its own.
 */
public final class TermFinder {
  private static final int SLACK = 2 * TermTable.MAX_WORDS;

  private final Clauses clauses;
  private final TermTable table;
  private final boolean keepsSpans;
  private final int[] seenIn;
  private int text;

  private byte[] marks = new byte[0];
  private int[] occurrences = new int[SLACK]; // feature * 2, plus 1 if conceded
  private long[] spans = new long[SLACK];
  private int occurrenceCount;
  private int[] distinct = new int[0];
  private int fullCount;
  private int distinctCount;
  private int words;
  private int knownWords;

  /**
   * Prepares to find the table's terms.
   *
   * @param features one more than the highest feature number
   * @param keepsSpans whether {@link #firstToken} and {@link #lastToken} will be asked
   */
  public TermFinder(Clauses clauses, TermTable table, int features, boolean keepsSpans) {
    this.clauses = clauses;
    this.table = table;
    this.keepsSpans = keepsSpans;
    this.seenIn = new int[features];
  }

  /** Finds the terms among tokens {@code from} to {@code to}. */
  public void find(int[] ids, int from, int to) {
    if (marks.length < to - from) {
      marks = new byte[to - from + 256];
    }
    occurrenceCount = 0;
    knownWords = 0;
    words = clauses.mark(ids, from, to, marks);
    if (words > 0) {
      collect(ids, from, to);
    }
    dropRepeats();
  }

  private void collect(int[] ids, int from, int to) {
    int[] features = table.features;
    LongTable children = table.children;
    boolean walksOn = table.hasLongPhrases;
    boolean anyExclusive = !table.exclusive.isEmpty();
    int taken = from;
    int overlapping = 0; // Phrases that began at the token before.
    int covered = from;
    int known = 0;
    int count = 0;
    for (int i = from; i < to; i++) {
      if (i < taken) {
        known++;
        continue;
      }
      if (count + SLACK > occurrences.length) {
        grow();
      }
      int mark = marks[i - from];
      int form = mark & Clauses.NEGATED;
      int conceded = (mark & Clauses.CONCEDED) >> 1;
      int first = count - overlapping;
      overlapping = 0;
      int node = ids[i];
      // Whether a term is known is unpredictable, so arithmetic stands in for the branches.
      int feature = features[2 * node + form] | -((mark & Clauses.SPENT) >> 2);
      int found = ~feature >>> 31;
      note(count, feature << 1 | conceded, i, i);
      count += found;
      covered = Math.max(covered, (i + 1) & -found);
      for (int last = i + 1; last < to; last++) {
        node = children.get(TermTable.pair(node, ids[last]));
        feature = features[2 * node + form];
        feature |= last == i + 1 ? -((mark & Clauses.NO_PHRASE) >> 3) : 0;
        found = ~feature >>> 31;
        if (anyExclusive && found != 0 && table.exclusive.get(feature)) {
          count = first;
          taken = last + 1;
          overlapping = 0;
        } else {
          overlapping += found;
        }
        note(count, feature << 1 | conceded, i, last);
        count += found;
        covered = Math.max(covered, (last + 1) & -found);
        if (!walksOn || node == 0) {
          break;
        }
      }
      known += (i - covered) >>> 31;
    }
    occurrenceCount = count;
    knownWords = known;
  }

  private void note(int index, int occurrence, int firstToken, int lastToken) {
    occurrences[index] = occurrence;
    if (keepsSpans) {
      spans[index] = (long) firstToken << 32 | lastToken;
    }
  }

  private void grow() {
    occurrences = Arrays.copyOf(occurrences, occurrences.length + occurrences.length / 2 + SLACK);
    spans = keepsSpans ? Arrays.copyOf(spans, occurrences.length) : spans;
  }

  private void dropRepeats() {
    if (++text == Integer.MAX_VALUE) {
      Arrays.fill(seenIn, 0);
      text = 1;
    }
    int room = Math.min(occurrenceCount, seenIn.length) + 1;
    if (distinct.length < room) {
      distinct = new int[2 * room];
    }
    int count = 0;
    int firstConceded = occurrenceCount;
    int lastConceded = -1;
    for (int i = 0; i < occurrenceCount; i++) {
      if ((occurrences[i] & 1) == 0) {
        count = keepIfNew(occurrences[i] >> 1, count);
      } else {
        firstConceded = Math.min(firstConceded, i);
        lastConceded = i;
      }
    }
    fullCount = count;
    for (int i = firstConceded; i <= lastConceded; i++) {
      count = keepIfNew(occurrences[i] >> 1, count);
    }
    distinctCount = count;
  }

  private int keepIfNew(int feature, int count) {
    distinct[count] = feature;
    int isNew = (seenIn[feature] - text) >>> 31;
    seenIn[feature] = text;
    return count + isNew;
  }

  /** Returns the distinct features: first those at full weight, then those only ever conceded. */
  public int[] distinct() {
    return distinct;
  }

  /** Returns the number of distinct features. */
  public int distinctCount() {
    return distinctCount;
  }

  /** Returns how many of the distinct features count in full; the rest count half. */
  public int fullCount() {
    return fullCount;
  }

  /** Returns the share of the words that lie in a term. */
  public double coverage() {
    return words > 0 ? (double) knownWords / words : 0;
  }

  /** Returns the number of matches, repeats included. */
  public int occurrenceCount() {
    return occurrenceCount;
  }

  /** Returns a match's feature. */
  public int feature(int occurrence) {
    return occurrences[occurrence] >> 1;
  }

  /** Returns the index of a match's first token. */
  public int firstToken(int occurrence) {
    return (int) (spans[occurrence] >> 32);
  }

  /** Returns the index of a match's last token. */
  public int lastToken(int occurrence) {
    return (int) spans[occurrence];
  }
}
