package dev.lexicon.core.internal.text;

/** Tells order ids and booking codes, such as QX7K2P9 and AB-1234, from words with a digit. */
final class Codes {
  private static final int SHORTEST = 6;

  /** Bounds the look ahead at each part of "a-a-a-a". */
  private static final int LONGEST = 48;

  private Codes() {}

  /** Returns the end of the code that begins at {@code start}, or {@code start}. */
  static int endAt(char[] text, int start) {
    int digits = 0;
    int letters = 0;
    int changes = 0; // From a letter to a digit or back, with no hyphen between.
    boolean small = false;
    int end = start;
    for (; isPart(text[end]) || (text[end] == '-' && isPart(text[end + 1])); end++) {
      if (end - start == LONGEST) {
        return start;
      }
      boolean digit = Chars.isDigit(text[end]);
      if (text[end] != '-') {
        digits += digit ? 1 : 0;
        letters += digit ? 0 : 1;
        small |= text[end] >= 'a';
        changes +=
            end > start && text[end - 1] != '-' && digit != Chars.isDigit(text[end - 1]) ? 1 : 0;
      }
    }
    if (digits == 0 || letters == 0 || Chars.continuesWord(text[end])) {
      return start;
    }
    // Words such as "gr8ful", "xbox360", "5000mAh" and "mid-1990s" have small letters and few
    // changes.
    boolean hyphens = end - start > digits + letters;
    boolean mixed =
        !small
            ? changes >= 2 || digits >= 3
            : !hyphens
                && digits >= 3
                && (changes >= 2 || (digits >= 4 && letters <= 3 && Chars.isDigit(text[end - 1])));
    int length = digits + letters;
    return (mixed && length >= SHORTEST) || (changes >= 3 && length >= SHORTEST - 1) ? end : start;
  }

  private static boolean isPart(char c) {
    return Chars.isAsciiLetter(c) || (c >= '0' && c <= '9');
  }
}
