package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Finds what the writer of an e-mail did not say in it: quoted replies, the signature and the
 * disclaimer. Each is recognised only beside words of the writer's own.
 */
record MailParts(
    String quoteMarks,
    Set<String> replyHeaders,
    Set<String> signOffs,
    Set<String> disclaimers,
    Set<String> functionWords)
    implements Serializable {
  /** Longer lines are prose, not a name, a title or an address. */
  private static final int SIGNATURE_WIDTH = 60;

  /** Capitals may outnumber small letters by this many, as in "CEO". */
  private static final int INITIALS = 4;

  private static final int SIGNATURE_LINES = 8;

  /** Turns those parts into spaces, so that the rest keeps its offsets. */
  void blankOut(char[] text, int length) {
    int start = 0;
    while (start < length && (isQuoted(text, start, length) || isBlank(text, start, length))) {
      start = next(text, start, length);
    }
    if (start >= length) {
      return;
    }
    Arrays.fill(text, 0, start, ' ');
    // Where this paragraph begins, if it may hold a footer: the first after the greeting cannot.
    int footer = -1;
    boolean onlyGreeted = lastSign(text, start, end(text, start, length)) == ',';
    for (start = next(text, start, length); start < length; start = next(text, start, length)) {
      int end = end(text, start, length);
      if (isBlank(text, start, length)) {
        footer = onlyGreeted ? -1 : end + 1;
        continue;
      }
      onlyGreeted = false;
      if (isQuoted(text, start, length)) {
        Arrays.fill(text, start, end, ' ');
      } else if (isReplyHeader(text, start, end) || beginsHeaderFields(text, start, length)) {
        int below = next(text, start, length);
        while (below < length && isBlank(text, below, length)) {
          below = next(text, below, length);
        }
        // Where the earlier message is marked line by line, the writer may go on after it.
        Arrays.fill(
            text, start, below < length && isQuoted(text, below, length) ? end : length, ' ');
      } else if (end - start < SIGNATURE_WIDTH && signOffs.contains(words(text, start, end))) {
        Arrays.fill(text, start, signatureEnd(text, start, length), ' ');
      } else if (footer >= 0) {
        int phrase = disclaimerAt(text, start, end);
        if (phrase >= 0) {
          while (end < length && !isBlank(text, end + 1, length)) {
            end = end(text, end + 1, length);
          }
          Arrays.fill(text, sentenceStart(text, footer, phrase), end, ' ');
        }
      }
    }
  }

  /** "> 2 hours" compares, and ">:(" frowns. */
  private boolean isQuoted(char[] text, int start, int length) {
    int end = end(text, start, length);
    int at = start;
    while (at < end && (quoteMarks.indexOf(text[at]) >= 0 || (at > start && text[at] == ' '))) {
      at++;
    }
    boolean amongQuotes = end + 1 < length && text[end + 1] == text[start];
    return at > start
        && (at == end
            || amongQuotes
            || !(Chars.isDigit(text[at]) || at == start + 1)
            || Character.isLetter(text[at]));
  }

  /** "-----Original Message-----", or "On 3 May 2024, the shop wrote:" with its date or address. */
  private boolean isReplyHeader(char[] text, int start, int end) {
    if ("-:".indexOf(lastSign(text, start, end)) < 0) {
      return false;
    }
    String line = words(text, start, end);
    boolean dated = false;
    for (int at = start; at < end; at++) {
      dated |= Chars.isDigit(text[at]) || text[at] == '@';
    }
    for (String header : replyHeaders) {
      if (line.equals(header) || (dated && line.endsWith(" " + header))) {
        return true;
      }
    }
    return false;
  }

  private boolean beginsHeaderFields(char[] text, int start, int length) {
    String first = field(text, start, length);
    if (first.isEmpty()) {
      return false;
    }
    // "From: London" above "To: Paris" is a journey; with an address, any field may follow.
    String second = field(text, next(text, start, length), length);
    boolean addressed = new String(text, start, end(text, start, length) - start).contains("@");
    return replyHeaders.contains(first + " " + second)
        || (addressed
            && !second.isEmpty()
            && replyHeaders.stream().anyMatch(header -> header.startsWith(first + " ")));
  }

  /** Returns the word before a line's first colon; none unless the line begins so. */
  private static String field(char[] text, int start, int length) {
    int end = start;
    while (end < length && Character.isLetter(text[end])) {
      end++;
    }
    // French puts a space before a colon.
    int colon = end < length && Character.isSpaceChar(text[end]) ? end + 1 : end;
    return colon < length && text[colon] == ':' ? words(text, start, end) : "";
  }

  /** Returns where the signature under a sign-off ends; the sign-off's start if there is none. */
  private int signatureEnd(char[] text, int signOff, int length) {
    int last = signOff;
    int start = next(text, signOff, length);
    if (start < length && isBlank(text, start, length)) {
      start = next(text, start, length);
    }
    for (int line = 0; line < SIGNATURE_LINES && start < length; line++) {
      int end = end(text, start, length);
      if (isBlank(text, start, length)
          || !isSignatureLine(text, start, end)
          || (isInCapitals(text, start, end)
              && isShout(text, start, end, line == 0 ? signOff : -1))) {
        break;
      }
      last = end;
      start = end + 1;
    }
    return last;
  }

  /** A name, title or address is short, has few words in small letters, and is no sentence. */
  private static boolean isSignatureLine(char[] text, int start, int end) {
    int small = 0;
    for (int at = start; at < end; at++) {
      small += Character.isLowerCase(text[at]) && (at == start || text[at - 1] == ' ') ? 1 : 0;
    }
    return end - start < SIGNATURE_WIDTH && small <= (endsSentence(text, start, end) ? 0 : 2);
  }

  private static boolean isInCapitals(char[] text, int start, int end) {
    int capitals = 0;
    for (int at = start; at < end; at++) {
      capitals += Character.isUpperCase(text[at]) ? 1 : Character.isLowerCase(text[at]) ? -1 : 0;
    }
    return capitals > INITIALS;
  }

  /**
   * Tells "NEVER AGAIN" from "JOY BEST" and "HEAD OF SALES".
   *
   * @param signOff where the line above begins, if that is the sign-off; otherwise -1
   */
  private boolean isShout(char[] text, int start, int end, int signOff) {
    List<String> words = List.of(words(text, start, end).split(" ", -1));
    long function =
        words.stream().filter(word -> word.length() > 1 && functionWords.contains(word)).count();
    if ("!?".indexOf(lastSign(text, start, end)) >= 0
        || (words.get(0).length() > 1
            && functionWords.contains(words.get(0))
            && !words.get(0).equals("the"))) {
      return true;
    }
    if (signOff < 0) {
      return function > 1;
    }
    // A bare "Thanks" may be said in scorn, so less passes for a name under it.
    int signOffEnd = end(text, signOff, start);
    boolean formal =
        lastSign(text, signOff, signOffEnd) == ','
            || !words(text, signOff, signOffEnd).contains("thank");
    return words.size() > (formal ? 5 : 2) || function > 1;
  }

  private static boolean endsSentence(char[] text, int start, int end) {
    return ".!?".indexOf(lastSign(text, start, end)) >= 0;
  }

  private static char lastSign(char[] text, int start, int end) {
    int last = end - 1;
    while (last > start && Chars.isSpace(text[last])) {
      last--;
    }
    return text[last];
  }

  /** Returns where a line's first disclaimer stands, or -1. */
  private int disclaimerAt(char[] text, int start, int end) {
    // Most words begin as no phrase does. A shift takes a letter's last six bits.
    String[] phrases = disclaimers.toArray(new String[0]);
    long initials = 0;
    for (String phrase : phrases) {
      initials |= phrase.isEmpty() ? -1 : 1L << phrase.charAt(0);
    }
    for (int at = start; at < end; at++) {
      if ((at == start || !Character.isLetter(text[at - 1]))
          && (initials >>> Character.toLowerCase(text[at]) & 1) != 0) {
        for (String phrase : phrases) {
          if (at + phrase.length() <= end && reads(text, at, phrase)) {
            return at;
          }
        }
      }
    }
    return -1;
  }

  /** A sentence begins after a stop, or with a capital after a line break. */
  private static int sentenceStart(char[] text, int earliest, int within) {
    int at = within;
    while (at > earliest
        && !(text[at - 1] == '\n' && !Character.isLowerCase(text[at]))
        && !(Chars.isSpace(text[at - 1]) && at > 1 && ".!?".indexOf(text[at - 2]) >= 0)) {
      at--;
    }
    return at;
  }

  private static boolean reads(char[] text, int start, String phrase) {
    int matched = 0;
    while (matched < phrase.length()
        && Character.toLowerCase(text[start + matched]) == phrase.charAt(matched)) {
      matched++;
    }
    return matched == phrase.length();
  }

  /** Returns a line's words in small letters, with one space between them. */
  private static String words(char[] text, int start, int end) {
    StringBuilder words = new StringBuilder();
    for (int at = start; at < end; at++) {
      if (Character.isLetterOrDigit(text[at])) {
        boolean apart = !words.isEmpty() && !Character.isLetterOrDigit(text[at - 1]);
        words.append(apart ? " " : "").append(Character.toLowerCase(text[at]));
      }
    }
    return words.toString();
  }

  private static boolean isBlank(char[] text, int start, int length) {
    int at = start;
    while (at < length && text[at] != '\n' && Chars.isSpace(text[at])) {
      at++;
    }
    return at >= length || text[at] == '\n';
  }

  private static int end(char[] text, int start, int length) {
    int at = start;
    while (at < length && text[at] != '\n') {
      at++;
    }
    return at;
  }

  private static int next(char[] text, int start, int length) {
    return end(text, start, length) + 1;
  }
}
