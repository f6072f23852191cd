package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Numbers words in the order in which they are added. Safe to share between threads once it has
 * stopped growing.
 */
public final class Vocabulary implements Serializable {
  /** The id of a clause end. */
  public static final int BOUNDARY = 0;

  /** The id of a masked personal detail, and of an over-long, filtered or unknown token. */
  public static final int UNKNOWN = 1;

  /** The id of a clause end that holds a question mark. */
  public static final int QUESTION = 2;

  /** The lowest id that stands for a word. */
  public static final int FIRST_WORD = 3;

  /** Most words are short and ASCII: at five bits a letter, the word is its own hash key. */
  static final int MAX_PACKED = 12;

  static final int APOSTROPHE_CODE = 27;

  private static final long serialVersionUID = 1L;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final LongTable table;
  private final NameEvidence names = new NameEvidence();
  private String[] words = new String[8];
  private int size = FIRST_WORD;

  Vocabulary(int expected) {
    table = new LongTable(expected);
    words[BOUNDARY] = "</s>";
    words[UNKNOWN] = "<unk>";
    words[QUESTION] = "</q>";
  }

  /** Returns whether an id is {@link #BOUNDARY} or {@link #QUESTION}. */
  public static boolean endsClause(int id) {
    return (id & ~QUESTION) == 0;
  }

  /** Returns the number of ids, the reserved ones included. */
  public int size() {
    return size;
  }

  /** Returns how the words were written; nothing is known unless they are a corpus's. */
  public NameEvidence names() {
    return names;
  }

  /** Returns the word that {@code id} stands for. */
  public String word(int id) {
    return words[id];
  }

  /** Returns a normalised word's id, or {@link #UNKNOWN}. */
  public int id(String word) {
    return find(word.toCharArray(), word.length(), false);
  }

  /** Returns a normalised word's id, adding the word if it is new. */
  public int add(String word) {
    return find(word.toCharArray(), word.length(), true);
  }

  /** Makes a short ASCII spelling share the id of its standard form. */
  void alias(String spelling, String standard) {
    long key = key(spelling.toCharArray(), spelling.length());
    if (key < 0) {
      throw new IllegalArgumentException(
          "a variant spelling must be at most 12 letters from a to z, not \"" + spelling + "\"");
    }
    int id = add(standard);
    if (findPacked(key, false) == UNKNOWN) {
      table.put(key, id);
    }
  }

  /** Returns the id of a packed word, or 0. */
  int packed(long key) {
    return table.get(key);
  }

  int findPacked(long key, boolean grow) {
    int id = table.get(key);
    return id == 0 && grow ? append(key, unpack(key)) : Math.max(id, UNKNOWN);
  }

  int find(char[] chars, int length, boolean grow) {
    long key = key(chars, length);
    if (key > 0) {
      return findPacked(key, grow);
    }
    // Of two words with one hash, the later takes the next key.
    for (int id = table.get(key); id != 0; id = table.get(key)) {
      if (spells(words[id], chars, length)) {
        return id;
      }
      key = (key + 1) | Long.MIN_VALUE;
    }
    return grow ? append(key, new String(chars, 0, length)) : UNKNOWN;
  }

  /** Positive: the packed word itself. Negative: a hash, to be confirmed against the word. */
  private static long key(char[] chars, int length) {
    long packed = 0;
    int i = 0;
    for (; i < length && i < MAX_PACKED; i++) {
      char c = chars[i];
      if (c != '\'' && (c < 'a' || c > 'z')) {
        break;
      }
      packed = packed << 5 | (c == '\'' ? APOSTROPHE_CODE : c - 'a' + 1);
    }
    if (i == length && length > 0) {
      return packed;
    }
    long hash = packed;
    for (; i < length; i++) {
      hash = (Long.rotateLeft(hash, 23) ^ chars[i]) * SPREAD;
    }
    return hash | Long.MIN_VALUE;
  }

  private static String unpack(long key) {
    char[] chars = new char[MAX_PACKED];
    int start = MAX_PACKED;
    for (long rest = key; rest != 0; rest >>>= 5) {
      int code = (int) (rest & 31);
      chars[--start] = code == APOSTROPHE_CODE ? '\'' : (char) ('a' + code - 1);
    }
    return new String(chars, start, MAX_PACKED - start);
  }

  private static boolean spells(String word, char[] chars, int length) {
    if (word.length() != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (word.charAt(i) != chars[i]) {
        return false;
      }
    }
    return true;
  }

  private int append(long key, String word) {
    if (size == words.length) {
      words = Arrays.copyOf(words, size * 2);
    }
    words[size] = word;
    table.put(key, size);
    return size++;
  }
}
