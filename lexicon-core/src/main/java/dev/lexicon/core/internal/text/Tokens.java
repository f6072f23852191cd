package dev.lexicon.core.internal.text;

import java.util.Arrays;

/** One text's tokens: a buffer that one thread reuses from text to text. */
public final class Tokens {
  /** Stands for a token that is to become part of the one before it. */
  public static final int JOINED = -1;

  private final Capitals capitals = new Capitals();
  private final boolean keepsOffsets;
  private int[] ids = new int[64];
  private int[] offsets;
  private int size;

  // The tokenizer's scratch space lives here so that the tokenizer itself holds no state.
  char[] text = new char[0];
  final char[] word = new char[Folding.MAX_WORD];
  final LetterRuns runs = new LetterRuns();

  /** A buffer that records where each token stands in the original text. */
  public Tokens() {
    this(true);
  }

  private Tokens(boolean keepsOffsets) {
    this.keepsOffsets = keepsOffsets;
    offsets = new int[keepsOffsets ? 2 * ids.length : 0];
  }

  /** Returns a faster, smaller buffer whose {@link #start} and {@link #end} must not be called. */
  public static Tokens withoutOffsets() {
    return new Tokens(false);
  }

  /** Returns the number of tokens, clause ends included. */
  public int size() {
    return size;
  }

  /** Returns the ids; only the first {@link #size} count. */
  public int[] ids() {
    return ids;
  }

  /** Returns the index of a token's first char in the original text. */
  public int start(int token) {
    return offsets[2 * token];
  }

  /** Returns the index after a token's last char in the original text. */
  public int end(int token) {
    return offsets[2 * token + 1];
  }

  /** Returns the words that begin with a capital. */
  public Capitals capitals() {
    return capitals;
  }

  /** Takes out the tokens that were set to {@link #JOINED}, and forgets the capitals. */
  public void dropJoined() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int own = ~ids[i] >>> 31;
      if (keepsOffsets) {
        offsets[2 * kept] = start(i);
        offsets[2 * (kept + own) - 1] = end(i);
      }
      ids[kept] = ids[i];
      kept += own;
    }
    size = kept;
    capitals.clear();
  }

  /** Empties the buffer, with room for the tokens that prose of so many chars has. */
  public void clear(int chars) {
    size = 0;
    capitals.clear();
    if (ids.length < chars / 4) {
      resize(chars / 4 + 64);
    }
  }

  /** Returns whether a word, its capital and a clause end can be put. */
  boolean hasRoom() {
    return size + 2 <= ids.length && capitals.hasRoom();
  }

  void makeRoom() {
    if (size + 2 > ids.length) {
      resize(size + size / 2);
    }
    capitals.makeRoom();
  }

  void add(int id, int start, int end) {
    makeRoom();
    put(id, start, end);
  }

  /** Adds a token for which there is room. */
  void put(int id, int start, int end) {
    if (keepsOffsets) {
      offsets[2 * size] = start;
      offsets[2 * size + 1] = end;
    }
    ids[size++] = id;
  }

  /** Clause ends never come first or twice in a row, so "!!!" and "." read alike. */
  void putBoundary(int at, boolean question) {
    int id = question ? Vocabulary.QUESTION : Vocabulary.BOUNDARY;
    if (size > 0 && !Vocabulary.endsClause(ids[size - 1])) {
      put(id, at, at + 1);
    } else if (size > 0) {
      ids[size - 1] |= id;
    }
  }

  /** Makes the last token another, which reaches up to {@code end}. */
  void extendLast(int id, int end) {
    ids[size - 1] = id;
    if (keepsOffsets) {
      offsets[2 * size - 1] = end;
    }
  }

  void restoreOffsets(Markup markup) {
    if (keepsOffsets) {
      markup.restore(offsets, 2 * size);
    }
  }

  private void resize(int capacity) {
    ids = Arrays.copyOf(ids, capacity);
    if (keepsOffsets) {
      offsets = Arrays.copyOf(offsets, 2 * ids.length);
    }
  }
}
