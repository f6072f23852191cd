package dev.lexicon.core.internal.text;

import java.util.Locale;
import java.util.Set;

/** Finds e-mail addresses, URLs, long numbers and order ids in one text, from left to right. */
final class PersonalDetails {
  /** This many digits, in one group or several, may be a phone, order or card number. */
  static final int LONG_NUMBER = 5;

  /** Groups of digits with stops between may be two sentences, unless there are this many. */
  private static final int PHONE_NUMBER = 7;

  private static final int LONGEST_ENDING = 24;

  /** Bounds the look ahead at each part of "a-a-a-a". */
  private static final int LONGEST_PLAIN = 24;

  // Only endings that are not also words, since people leave out the space after a full stop.
  private static final String[] DOMAINS =
      "com org net edu gov info biz io uk de fr nl eu ch cn ru br pt jp pl mx ly tv xyz app dev ai co ca example"
          .split(" ", -1);

  private final char[] text;
  private final int length;

  /** With none, only what the first release masked is masked. */
  private final Set<String> moreDomains;

  // Text before this index is known to hold no address; it keeps "a.a.a.a" linear.
  private int cleared;

  /** The text must be followed by {@link Scan#PADDING} spaces. */
  PersonalDetails(char[] text, int length, Set<String> moreDomains) {
    this.moreDomains = moreDomains;
    this.text = text;
    this.length = length;
  }

  /**
   * Returns false for most words and short numbers, such as "well-made," and "16gb of". That spares
   * them the searches, and a new JVM the time to compile those.
   */
  private boolean mayBeginAt(int start) {
    int digits = 0;
    int end = start;
    for (char c = text[end]; c != ' '; c = text[++end]) {
      boolean joins = (c == '.' || c == ':') && text[end + 1] != ' ' && text[end + 1] != '.';
      if (joins || c == '@' || c > '~' || end - start == LONGEST_PLAIN) {
        return true;
      }
      digits += Chars.isDigit(c) ? 1 : 0;
    }
    return digits > 0 && (end - start >= LONG_NUMBER || !Chars.isAsciiLetter(text[end + 1]));
  }

  /** Returns the end of the detail that begins with the word at {@code start}, or {@code start}. */
  int endAt(int start) {
    return mayBeginAt(start) ? search(start) : start;
  }

  private int search(int start) {
    int end = start < cleared ? start : address(start);
    if (end > start) {
      return end;
    }
    end = number(start, false);
    if (moreDomains.isEmpty()) {
      return end;
    }
    end = Math.max(end, Codes.endAt(text, start));
    return Chars.isDigit(text[start]) ? Math.max(end, number(start, true)) : end;
  }

  /** Returns the end of the handle that begins with the {@code @} at {@code start}, or that. */
  int handleEnd(int start) {
    int end = start + 1;
    while (inAddress(end)) {
      end++;
    }
    int first = start + 1;
    while (Chars.isDigit(text[first])) {
      first++;
    }
    return Character.isLetter(text[first]) || text[first] == '_' ? trimmed(end) : start;
  }

  /** Returns whether the detail at {@code start} may be only the end of an address with gaps. */
  boolean mayFollowGap(int start) {
    return !moreDomains.isEmpty()
        && start > 4
        && text[start - 1] == ' '
        && ("])}".indexOf(text[start - 2]) >= 0
            || reads(start - 3, " .")
            || reads(start - 4, " at")
            || reads(start - 4, "dot"));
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
    boolean host = lastDot > 0 && (isHost(start, lastDot, end) || isRarerHost(start, lastDot, end));
    return host ? restOfUrl(trimmed(end)) : start;
  }

  /** Such as name.shop, name.com.au, name.travel/orders/x and 10.0.0.1/admin. */
  private boolean isRarerHost(int start, int lastDot, int end) {
    int last = trimmed(end);
    if (moreDomains.isEmpty() || last - lastDot > LONGEST_ENDING || isCapitalised(lastDot + 1)) {
      return false;
    }
    int earlierDot = lastDot - 1;
    while (earlierDot > start && at(earlierDot) != '.') {
      earlierDot--;
    }
    String ending = new String(text, lastDot + 1, last - lastDot - 1).toLowerCase(Locale.ROOT);
    return moreDomains.contains(ending)
        || (earlierDot > start && isDomain(earlierDot + 1, lastDot))
        || ((earlierDot > start || Chars.isAsciiLetter(text[lastDot + 1])) && beginsPath(end));
  }

  /** In "fine.good/bad" there is none: a path has a digit, a second slash or the like. */
  private boolean beginsPath(int start) {
    boolean path = at(start) == '/' || at(start) == '?' || at(start) == ':';
    for (int at = start + 1; path && at < start + Folding.MAX_WORD && text[at] > ' '; at++) {
      if ("/=_".indexOf(text[at]) >= 0
          || (at(start) == '/' && (Chars.isDigit(text[at]) || text[at] == '-'))) {
        return true;
      }
    }
    return false;
  }

  private boolean isDomain(int start, int end) {
    for (String domain : DOMAINS) {
      if (domain.length() == end - start && reads(start, domain)) {
        return true;
      }
    }
    return false;
  }

  private boolean isHost(int start, int lastDot, int end) {
    int ending = trimmed(end) - lastDot - 1;
    boolean path =
        at(end) == '/'
            && ending < 4
            && Chars.isAsciiLetter(text[lastDot + 1])
            && Chars.startsWord(text[end + 1]);
    boolean known = isDomain(lastDot + 1, trimmed(end));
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

  /** A {@code loose} number may have stops and spaces between its groups: "557. 125. 4569". */
  private int number(int start, boolean loose) {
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
      while (next < end + 3
          && next < length
          && (separatesDigits(next) || (loose && isStop(next)))) {
        next++;
      }
      if (!Chars.isDigit(text[next])) {
        break;
      }
      end = next;
    }
    return digits >= (loose ? PHONE_NUMBER : LONG_NUMBER) ? end : start;
  }

  /** A group of two or more digits must follow, and no mark such as "10/10". */
  private boolean isStop(int index) {
    int group = text[index + 1] == ' ' ? index + 2 : index + 1;
    return ".·•*".indexOf(at(index)) >= 0
        && Chars.isDigit(text[group])
        && Chars.isDigit(text[group + 1])
        && text[group + 2] != '/';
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
