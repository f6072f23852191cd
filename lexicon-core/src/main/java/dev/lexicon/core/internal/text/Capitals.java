package dev.lexicon.core.internal.text;

import java.util.Arrays;

/** The words of one text that begin with a capital, in order, and what that may say of each. */
public final class Capitals {
  /** Where a capital stands, or how many there are. */
  public enum Kind {
    /** It begins a sentence. */
    FIRST,
    /** Only capitalised words stand before it in its sentence, as in a title. */
    TITLE,
    /** It stands inside a sentence. */
    INSIDE,
    /** A few capitals after a word in small letters: "USA", but also "BAD". */
    ACRONYM,
    /** Any other word in capitals. */
    SHOUT
  }

  private static final int LONGEST_ACRONYM = 4;

  private int[] tokens = new int[16];
  private Kind[] kinds = new Kind[16];
  private int size;

  Capitals() {}

  /** Returns the number of words. */
  public int size() {
    return size;
  }

  /** Returns a word's index among the tokens. */
  public int token(int index) {
    return tokens[index];
  }

  /** Returns what a word's capital may say. */
  public Kind kind(int index) {
    return kinds[index];
  }

  /** Returns whether the token right before a word has a capital too. */
  public boolean followsCapital(int index) {
    return index > 0 && index < size && tokens[index - 1] + 1 == tokens[index];
  }

  void clear() {
    size = 0;
  }

  /** Notes the last token, a word of several letters with a capital for its first or second. */
  void add(Tokens out, char[] text, int start, int end) {
    int token = out.size() - 1;
    if (size > 0 && tokens[size - 1] == token) {
      return; // The ending of a split contraction.
    }
    boolean chained = size > 0 && tokens[size - 1] == token - 1;
    Kind before = chained ? kind(size - 1) : Kind.INSIDE;
    boolean first =
        token == 0 || (Vocabulary.endsClause(out.ids()[token - 1]) && !goesOn(text, start));
    boolean inside = !first && (before == Kind.INSIDE || before == Kind.ACRONYM);
    Kind kind = first ? Kind.FIRST : inside ? Kind.INSIDE : Kind.TITLE;
    if (isUpper(text[end - 1]) && isUpper(text[start]) && isUpper(text[start + 1])) {
      kind = inside && !chained && end - start <= LONGEST_ACRONYM ? Kind.ACRONYM : Kind.SHOUT;
    }
    if (size == tokens.length) {
      tokens = Arrays.copyOf(tokens, 2 * size);
      kinds = Arrays.copyOf(kinds, 2 * size);
    }
    tokens[size] = token;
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
