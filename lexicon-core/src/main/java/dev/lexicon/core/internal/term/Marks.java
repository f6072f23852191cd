package dev.lexicon.core.internal.term;

/** What is noted about each token of a text, as the bits of a byte. */
public final class Marks {
  /** It stands under a negation. */
  public static final int NEGATED = 1;

  /** It stands in the clause before a contrast word. */
  public static final int CONCEDED = 2;

  /** It is a negator that has done its work, and so is no term itself. */
  static final int SPENT = 4;

  /** It is a negator whose idiom reverses the phrase that it begins. */
  static final int NO_PHRASE = 8;

  /** It stands in a question that has no answer. */
  static final int ASKED = 16;

  /** An opinion or a modifier has taken it, so that no cue can. */
  static final int COVERED = 32;

  /** It is a modifier or a near negator of what follows. */
  static final int LEADS = 64;

  /** It lies in an opinion, whether or not that covers it. It is the sign bit. */
  static final int KNOWN = 128;

  private Marks() {}

  static void set(byte[] marks, int index, int mark) {
    marks[index] = (byte) (marks[index] | mark);
  }
}
