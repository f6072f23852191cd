package dev.lexicon.core.internal.text;

/** The classes of characters that the tokenizer tells apart. */
public final class Chars {
  static final char JOINER = '\u200d';
  static final char PARAGRAPH = '\u2029';

  private Chars() {}

  /** Maps look-alikes (curly apostrophes, full-width forms, typographic hyphens) to ASCII. */
  static char plain(char c) {
    if (c < 128 && c != '`') {
      return c;
    }
    if (c >= 0xFF01 && c <= 0xFF5E) {
      return (char) (c - 0xFEE0);
    }
    return switch (c) {
      case '’', '‘', 'ʼ', '´', '`' -> '\'';
      case '\u2010', '\u2011', '\u2212' -> '-';
      default -> c;
    };
  }

  static boolean isSpace(char c) {
    return c <= ' ' || (c >= 0x85 && (Character.isSpaceChar(c) || c == 0x85 || c == 0x200B));
  }

  static boolean isAsciiLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  static boolean isDigit(char c) {
    return c < 128 ? c >= '0' && c <= '9' : Character.isDigit(c);
  }

  /** A letter or digit of a script that puts spaces between its words. */
  static boolean startsWord(int codePoint) {
    if (codePoint < 128) {
      return isAsciiLetter((char) codePoint) || isDigit((char) codePoint);
    }
    return Character.isLetterOrDigit(codePoint) && codePoint != 'ʼ' && !isUnspaced(codePoint);
  }

  static boolean continuesWord(int codePoint) {
    return startsWord(codePoint) || (codePoint >= 128 && isAttached(codePoint));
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
