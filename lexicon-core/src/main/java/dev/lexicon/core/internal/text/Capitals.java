package dev.lexicon.core.internal.text;

import java.util.Arrays;

/** The words of one text that begin with a capital, in order, and what that may say of each. */
public final class Capitals {
  /** Where a capital stands, or how many there are. */
  public enum Kind {
    /** It begins a sentence. */
    FIRST,
    /** Only capitalised words stand before it in its sentence, or the whole text is a title. */
    TITLE,
    /** It stands inside a sentence. */
    INSIDE,
    /** A few capitals after a word in small letters: "USA", but also "BAD". */
    ACRONYM,
    /** Any other word in capitals. */
    SHOUT
  }

  private static final int LONGEST_ACRONYM = 4;

  /** Fewer may be a sentence's first word and one name. */
  private static final int FEWEST_IN_TITLE = 5;

  /** For each word: its token, its first char, and the one after its last. */
  private int[] places = new int[3 * 16];

  private Kind[] kinds = new Kind[16];
  private int size;
  private boolean titleCase;

  Capitals() {}

  /** Returns the number of words. */
  public int size() {
    return size;
  }

  /** Returns a word's index among the tokens. */
  public int token(int index) {
    return places[3 * index];
  }

  /** Returns what a word's capital may say. */
  public Kind kind(int index) {
    return kinds[index];
  }

  /** Returns whether the token right before a word has a capital too. */
  public boolean followsCapital(int index) {
    return index > 0 && index < size && token(index - 1) + 1 == token(index);
  }

  /** Returns whether the text gives most words a capital, as a headline does. */
  public boolean inTitleCase() {
    return titleCase;
  }

  void clear() {
    size = 0;
  }

  boolean hasRoom() {
    return size < kinds.length;
  }

  void makeRoom() {
    if (!hasRoom()) {
      places = Arrays.copyOf(places, 2 * places.length);
      kinds = new Kind[2 * kinds.length];
    }
  }

  /**
   * Notes a word for which there is room, with no branch that could be mispredicted.
   *
   * @param capital 1 if it has several letters and a capital for its first or second, else 0
   */
  void note(int token, int start, int end, int capital) {
    places[3 * size] = token;
    places[3 * size + 1] = start;
    places[3 * size + 2] = end;
    size += capital;
  }

  /** Gives the noted words their kinds. */
  void classify(Tokens out, char[] text) {
    int noted = size;
    titleCase = noted >= FEWEST_IN_TITLE && 2 * noted >= out.size();
    size = 0;
    for (int i = 0; i < noted; i++) {
      add(out, text, places[3 * i], places[3 * i + 1], places[3 * i + 2]);
    }
  }

  private void add(Tokens out, char[] text, int token, int start, int end) {
    if (size > 0 && token(size - 1) == token) {
      return; // The ending of a split contraction.
    }
    boolean chained = size > 0 && token(size - 1) == token - 1;
    Kind before = chained ? kind(size - 1) : Kind.INSIDE;
    boolean first =
        token == 0 || (Vocabulary.endsClause(out.ids()[token - 1]) && !goesOn(text, start));
    boolean inside = !first && !titleCase && (before == Kind.INSIDE || before == Kind.ACRONYM);
    Kind kind = first ? Kind.FIRST : inside ? Kind.INSIDE : Kind.TITLE;
    if (isUpper(text[end - 1]) && isUpper(text[start]) && isUpper(text[start + 1])) {
      kind = inside && !chained && end - start <= LONGEST_ACRONYM ? Kind.ACRONYM : Kind.SHOUT;
    }
    places[3 * size] = token;
    kinds[size++] = kind;
  }

  private static boolean isUpper(char c) {
    return c < 128 ? c >= 'A' && c <= 'Z' : Character.isUpperCase(c);
  }

  /** A comma or a bracket ends a clause, but no sentence. */
  private static boolean goesOn(char[] text, int start) {
    return text[start - 1] == '('
        || (text[start - 1] == ' ' && start > 1 && text[start - 2] == ',');
  }
}
