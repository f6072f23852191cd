package dev.lexicon.core.internal.text;

/** The classes of characters that the tokenizer tells apart. */
public final class Chars {
  static final char JOINER = '\u200d';
  static final char PARAGRAPH = '\u2029';

  // What is known of a char; 0 until it is first asked about.
  private static final int CLASSIFIED = 1;
  private static final int SPACE = 2;
  private static final int DIGIT = 4;
  private static final int STARTS_WORD = 8;
  private static final int CONTINUES_WORD = 16;

  // Tables, because the JIT would copy the tests into each of their many callers, and compile
  // those again for every new kind of char. Threads that race here write the same value.
  private static final byte[] CLASSES = new byte[Character.MAX_VALUE + 1];
  private static final char[] ABOVE_PLAIN = new char[Character.MAX_VALUE + 1];

  static {
    for (char c = 0xFF01; c <= 0xFF5E; c++) {
      ABOVE_PLAIN[c] = 0xFEE0;
    }
    for (char c : "’‘ʼ´`".toCharArray()) {
      ABOVE_PLAIN[c] = (char) (c - '\'');
    }
    for (char c : "\u2010\u2011\u2212".toCharArray()) {
      ABOVE_PLAIN[c] = (char) (c - '-');
    }
    for (char c = 0; c < 128; c++) {
      classify(c);
    }
  }

  private Chars() {}

  private static boolean is(int codePoint, int wanted) {
    int classes = codePoint < CLASSES.length ? CLASSES[codePoint] : 0;
    return ((classes == 0 ? classify(codePoint) : classes) & wanted) != 0;
  }

  private static byte classify(int c) {
    boolean space = c <= ' ' || Character.isSpaceChar(c) || c == 0x85 || c == 0x200B;
    boolean wordy = Character.isLetterOrDigit(c) && c != 'ʼ' && !isUnspaced(c);
    byte classes =
        (byte)
            (CLASSIFIED
                | (space ? SPACE : 0)
                | (Character.isDigit(c) ? DIGIT : 0)
                | (wordy ? STARTS_WORD : 0)
                | (wordy || isAttached(c) ? CONTINUES_WORD : 0));
    if (c < CLASSES.length) {
      CLASSES[c] = classes;
    }
    return classes;
  }

  /** Maps look-alikes (curly apostrophes, full-width forms, typographic hyphens) to ASCII. */
  static char plain(char c) {
    return (char) (c - ABOVE_PLAIN[c]);
  }

  static boolean isSpace(char c) {
    return is(c, SPACE);
  }

  static boolean isAsciiLetter(char c) {
    return (char) ((c | 0x20) - 'a') < 26;
  }

  static boolean isDigit(char c) {
    return is(c, DIGIT);
  }

  /** A letter or digit of a script that puts spaces between its words. */
  static boolean startsWord(int codePoint) {
    return is(codePoint, STARTS_WORD);
  }

  static boolean continuesWord(int codePoint) {
    return is(codePoint, CONTINUES_WORD);
  }

  /** A combining mark, or an invisible character such as the soft hyphen. */
  public static boolean isAttached(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK -> true;
      case Character.FORMAT -> codePoint != 0x200B;
      default -> false;
    };
  }

  public static boolean isUnspaced(int c) {
    return c >= 0x0E00
        && (c <= 0x0EFF // Thai, Lao
            || (c >= 0x1000 && c <= 0x109F) // Myanmar
            || (c >= 0x1780 && c <= 0x17FF) // Khmer
            || (c >= 0x3005 && c <= 0x30FF) // kana
            || (c >= 0x3400 && c <= 0x9FFF) // Han
            || (c >= 0xF900 && c <= 0xFAFF)
            || (c >= 0xFF66 && c <= 0xFF9F) // half-width kana
            || (c >= 0x20000 && c <= 0x3FFFF))
        && (Character.isLetter(c) || isAttached(c));
  }

  static boolean isEmoji(int c) {
    return (c >= 0x1F000 && c <= 0x1FAFF)
        || (c >= 0x2600 && c <= 0x27BF)
        || (c >= 0x231A && c <= 0x23FF)
        || (c >= 0x2B00 && c <= 0x2B55);
  }

  /** A variation selector or a skin tone: neither changes what an emoji says. */
  static boolean isEmojiStyle(int c) {
    return c == 0xFE0E || c == 0xFE0F || (c >= 0x1F3FB && c <= 0x1F3FF);
  }

  static boolean isFlagLetter(int c) {
    return c >= 0x1F1E6 && c <= 0x1F1FF;
  }

  static boolean endsClause(char c) {
    return switch (c) {
      case '.', ',', '!', '?', ';', ':', '(', ')', '[', ']', '{', '}', '|' -> true;
      default -> c >= 128 && "…–—―。、｡､¡¿•،؛؟।\u2029".indexOf(c) >= 0;
    };
  }
}
