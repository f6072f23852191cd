package dev.lexicon.core.internal.text;

/** Finds e-mail addresses, URLs and long numbers in one text, from left to right. */
final class PersonalDetails {
  /** This many digits, in one group or several, may be a phone, order or card number. */
  static final int LONG_NUMBER = 5;

  // Only endings that are not also words, since people leave out the space after a full stop.
  private static final String[] DOMAINS =
      "com org net edu gov info biz io uk de fr nl eu ch cn ru br pt jp pl mx ly tv xyz app dev ai co ca example"
          .split(" ", -1);

  private final char[] text;
  private final int length;

  // Text before this index is known to hold no address; it keeps "a.a.a.a" linear.
  private int cleared;

  /** The text must be followed by {@link Scan#PADDING} spaces. */
  PersonalDetails(char[] text, int length) {
    this.text = text;
    this.length = length;
  }

  /** Returns the end of the detail that begins with the word at {@code start}, or {@code start}. */
  int endAt(int start) {
    int end = start < cleared ? start : address(start);
    return end > start ? end : number(start);
  }

  /** Lets the word at {@code start} be examined once more. */
  void rewind(int start) {
    cleared = Math.min(cleared, start);
  }

  private int address(int start) {
    int end = start;
    int lastDot = -1;
    for (; inAddress(end); end++) {
      if (at(end) == '.' && Chars.startsWord(text[end + 1])) {
        boolean named = end > start && Chars.startsWord(text[end - 1]);
        lastDot = named ? end : -1;
      }
    }
    cleared = end;
    if (at(end) == '@' && Chars.startsWord(text[end + 1])) {
      do {
        end++;
      } while (inAddress(end));
      return trimmed(end);
    }
    if (at(end) == ':' && at(end + 1) == '/' && at(end + 2) == '/') {
      return restOfUrl(end);
    }
    return lastDot > 0 && isHost(start, lastDot, end) ? restOfUrl(trimmed(end)) : start;
  }

  private boolean isHost(int start, int lastDot, int end) {
    int ending = trimmed(end) - lastDot - 1;
    boolean path =
        at(end) == '/'
            && ending < 4
            && Chars.isAsciiLetter(text[lastDot + 1])
            && Chars.startsWord(text[end + 1]);
    boolean known = false;
    for (String domain : DOMAINS) {
      known |= domain.length() == ending && reads(lastDot + 1, domain);
    }
    // "Good.De nada" is two sentences.
    known &= !isCapitalised(lastDot + 1) || reads(lastDot + 1, "com");
    return path || known || reads(start, "www.");
  }

  private boolean isCapitalised(int at) {
    return Character.isUpperCase(text[at]) && Character.isLowerCase(text[at + 1]);
  }

  private int restOfUrl(int from) {
    int end = from;
    if (at(end) == '/' || at(end) == ':' || at(end) == '?' || at(end) == '#') {
      while (text[end] < 128
          ? text[end] > ' ' && text[end] != '"'
          : Chars.continuesWord(text[end])) {
        end++;
      }
    }
    return trimmed(end);
  }

  /** Gives the sentence its closing punctuation back. */
  private int trimmed(int from) {
    int end = from;
    while (".,!?;:)'-".indexOf(at(end - 1)) >= 0) {
      end--;
    }
    return end;
  }

  private boolean inAddress(int index) {
    char c = at(index);
    if (c == '.') {
      return at(index + 1) != '.';
    }
    return Chars.continuesWord(c) || c == '-' || c == '_' || c == '+' || c == '%' || c == '\'';
  }

  private int number(int start) {
    int digits = 0;
    int end = start;
    while (true) {
      for (; Chars.continuesWord(text[end]); end++) {
        digits += Chars.isDigit(text[end]) ? 1 : 0;
      }
      if (digits > 0 && at(end) == '-' && Chars.startsWord(text[end + 1])) {
        end++; // an id such as 1234-XY-5678
        continue;
      }
      if (end == start || !Chars.isDigit(text[end - 1])) {
        break;
      }
      int next = end;
      while (next < end + 3 && next < length && separatesDigits(next)) {
        next++;
      }
      if (!Chars.isDigit(text[next])) {
        break;
      }
      end = next;
    }
    return digits >= LONG_NUMBER ? end : start;
  }

  private boolean separatesDigits(int index) {
    char c = at(index);
    if (c == '.' || c == ',') {
      return Chars.isDigit(text[index + 1]);
    }
    return "-()/–_".indexOf(c) >= 0 || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  private char at(int index) {
    return Chars.plain(text[index]);
  }

  private boolean reads(int start, String lowerCase) {
    int matched = 0;
    while (matched < lowerCase.length()
        && (text[start + matched] | 0x20) == lowerCase.charAt(matched)) {
      matched++;
    }
    return matched == lowerCase.length();
  }
}
