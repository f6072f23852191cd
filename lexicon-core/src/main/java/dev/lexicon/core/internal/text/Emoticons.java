package dev.lexicon.core.internal.text;

/** Finds tokens that are drawn, not spelled: {@code :-)}, {@code -_-}, {@code +1}, {@code A+}. */
final class Emoticons {
  private static final int MAX_LENGTH = 12;

  private Emoticons() {}

  /** Returns the end of the symbol that starts at {@code start}, or {@code start} for none. */
  static int endAt(char[] text, int start) {
    if (start == 0 || Chars.isSpace(text[start - 1])) {
      if (text[start] == '@' && Chars.isAsciiLetter(text[start + 1])) {
        return handle(text, start);
      }
      int end = standingAlone(text, start);
      if (end > start) {
        return end;
      }
    }
    return face(text, start);
  }

  /** A handle stays whole, so that the words in a name are not scored. */
  private static int handle(char[] text, int start) {
    int end = start + 1;
    int digits = 0;
    while (Chars.isAsciiLetter(text[end]) || Chars.isDigit(text[end]) || text[end] == '_') {
      digits += Chars.isDigit(text[end++]) ? 1 : 0;
    }
    boolean address = text[end] == '.' && Chars.isAsciiLetter(text[end + 1]);
    return digits >= PersonalDetails.LONG_NUMBER || address ? start : end;
  }

  /** A few ASCII signs between spaces, in which no two different letters or digits touch. */
  private static int standingAlone(char[] text, int start) {
    int end = start;
    int digits = 0;
    for (; !Chars.isSpace(text[end]); end++) {
      char c = Chars.plain(text[end]);
      boolean spelled =
          end > start
              && Character.isLetterOrDigit(c)
              && Character.isLetterOrDigit(text[end - 1])
              && Character.toLowerCase(c) != Character.toLowerCase(text[end - 1]);
      digits += Chars.isDigit(c) ? 1 : 0;
      if (spelled || c > '~' || c == '"' || end - start == MAX_LENGTH) {
        return start;
      }
    }
    while (end > start && ".,!?".indexOf(Chars.plain(text[end - 1])) >= 0) {
      end--;
    }
    boolean drawn = end - start > 1 && digits < PersonalDetails.LONG_NUMBER;
    return drawn && !isOrdinary(text, start, end) ? end : start;
  }

  /** Words and punctuation such as {@code I'm}, {@code (a}, {@code 3)} and {@code --}. */
  private static boolean isOrdinary(char[] text, int start, int end) {
    boolean signed = text[start] == '-' && Chars.isDigit(text[start + 1]);
    if (end - start == 2
        && Chars.isAsciiLetter(text[start + 1])
        && "<[*".indexOf(text[start]) >= 0) {
      return true;
    }
    int opening = 0;
    int closing = 0;
    for (int i = start; i < end; i++) {
      char c = Chars.plain(text[i]);
      opening += c == '(' ? 1 : 0;
      closing += c == ')' ? 1 : 0;
      if (!Character.isLetterOrDigit(c) && "().,!?'-".indexOf(c) < 0) {
        return false;
      }
    }
    return !signed && opening < 2 && closing < 2;
  }

  /** The common faces are recognised even when they touch a word, as in "great:)". */
  private static int face(char[] text, int start) {
    char eyes = Chars.plain(text[start]);
    if (eyes != ':' && eyes != ';' && eyes != '=') {
      return start;
    }
    int end = text[start + 1] == '-' || text[start + 1] == '\'' ? start + 2 : start + 1;
    char mouth = text[end];
    if ("()DdPp".indexOf(Chars.plain(mouth)) < 0) {
      return start;
    }
    while (text[end] == mouth) {
      end++;
    }
    return Chars.plain(mouth) != ')' && Character.isLetterOrDigit(text[end]) ? start : end;
  }
}
