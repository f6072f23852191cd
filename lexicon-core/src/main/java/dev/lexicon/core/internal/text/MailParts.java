package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Set;

/**
 * Finds what the writer of an e-mail did not say in it: quoted replies, the signature and the
 * disclaimer. Each is recognised only beside words of the writer's own.
 */
record MailParts(
    String quoteMarks, Set<String> replyHeaders, Set<String> signOffs, Set<String> disclaimers)
    implements Serializable {
  /** Longer lines are prose, not a name, a title or an address. */
  private static final int SIGNATURE_WIDTH = 60;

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
    // Where a footer on this line would begin. None stands in the first paragraph after the
    // greeting.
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
      } else if (footer >= 0 && isDisclaimer(text, start, end)) {
        while (end < length && !isBlank(text, end + 1, length)) {
          end = end(text, end + 1, length);
        }
        Arrays.fill(text, footer, end, ' ');
      } else if (footer >= 0 && (end - start < SIGNATURE_WIDTH || endsSentence(text, start, end))) {
        footer = end + 1; // Only a wrapped sentence runs on into the footer.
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
    return !first.isEmpty()
        && replyHeaders.contains(first + " " + field(text, next(text, start, length), length));
  }

  /** Returns the word before a line's first colon; none unless the line begins so. */
  private static String field(char[] text, int start, int length) {
    int end = start;
    while (end < length && Character.isLetter(text[end])) {
      end++;
    }
    return end < length && text[end] == ':' ? words(text, start, end) : "";
  }

  /** Returns where the signature under a sign-off ends; the sign-off's start if there is none. */
  private static int signatureEnd(char[] text, int signOff, int length) {
    int last = signOff;
    int start = next(text, signOff, length);
    if (start < length && isBlank(text, start, length)) {
      start = next(text, start, length);
    }
    for (int line = 0; line < SIGNATURE_LINES && start < length; line++) {
      int end = end(text, start, length);
      if (isBlank(text, start, length) || !isSignatureLine(text, start, end)) {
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

  private boolean isDisclaimer(char[] text, int start, int end) {
    for (String phrase : disclaimers) {
      char first = phrase.charAt(0);
      for (int at = start; at + phrase.length() <= end; at++) {
        if ((text[at] | 0x20) == (first | 0x20) && reads(text, at, phrase)) {
          return true;
        }
      }
    }
    return false;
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
