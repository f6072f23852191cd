package dev.lexicon.core.internal.text;

import java.io.Serializable;

/**
 * Reads a backslash and one of some letters as the line break that an export wrote so.
 *
 * @param letters such as "nr"
 */
record Escapes(String letters) implements Serializable {
  /** Rewrites the text in place, keeping its length, and returns whether it had any such break. */
  boolean toLineBreaks(char[] text, int length) {
    boolean any = false;
    boolean inPath = false;
    for (int at = 0; at + 1 < length; at++) {
      inPath &= !Chars.isSpace(text[at]);
      if (text[at] != '\\') {
        continue;
      }
      boolean afterDrive =
          at >= 2 && text[at - 1] == ':' && (at == 2 || !Chars.isAsciiLetter(text[at - 3]));
      inPath |=
          afterDrive || (letters.indexOf(text[at + 1]) < 0 && Chars.isAsciiLetter(text[at + 1]));
      if (!inPath && letters.indexOf(text[at + 1]) >= 0) {
        boolean beforeFeed = text[at + 1] == 'r' && at + 2 < length && text[at + 2] == '\\';
        text[at] = ' ';
        text[at + 1] = beforeFeed ? ' ' : '\n';
        any = true;
      }
    }
    return any;
  }
}
