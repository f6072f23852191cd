package dev.lexicon.core.internal.text;

import it.unimi.dsi.fastutil.ints.IntList;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Closes up addresses that are written with gaps: {@code jane.doe @ example . com}, {@code jane
 * (at) example dot com}. This is slow beside a scan, so it only looks where a scan met a hint.
 */
final class SpacedAddresses {
  /** As in "jane . doe at example . com". */
  private static final int GAPS_BEFORE_HINT = 7;

  // Every repetition is bounded, which keeps the search linear and the stack shallow.
  private static final String NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}_+%-]{0,63}+";
  private static final String SPELLED_DOT = "(?: ?[(\\[{](?i:dot|\\.)[)\\]}] ?| (?i:dot) )";
  private static final String DOT = "(?:" + SPELLED_DOT + "| \\. ?|\\.)";
  private static final String LOOSE_DOT = "(?:" + DOT + "|\\. )";
  private static final String END = "(?![\\p{L}\\p{N}'’])";
  private static final String COUNTRY =
      "(?:" + LOOSE_DOT + "(?:uk|au|nz|za|br|mx|ar|jp|cn|tr)" + END + ")?";
  private static final String ENDING =
      "(?:com|COM|org|net|edu|gov|co|de|fr|nl|uk|io|ca|ch|eu|biz|info|shop|example)" + END;
  private static final String PATH = "(?: ?/ ?[\\p{L}\\p{N}_.?=&%#-]{0,200}[\\p{L}\\p{N}]){0,8}";
  private static final String NAMES = NAME + "(?:" + DOT + NAME + "){0,3}";
  private static final String MAILBOX = "(?i:gmail|hotmail|yahoo|outlook|icloud|aol|gmx)" + END;
  private static final String HOST =
      "(?:"
          + NAMES
          + "?"
          + LOOSE_DOT
          + ENDING
          + "|"
          + NAME
          + "(?:(?:\\.|"
          + SPELLED_DOT
          + ")\\p{L}{2,24}+){1,3}"
          + "|"
          + MAILBOX
          + "(?: com"
          + END
          + ")?)"
          + COUNTRY;

  /** "Bought at shop.com" is no address, so a plain "at" needs another sign of one. */
  private static final String PLAIN_AT =
      "(?:(?=\\p{L}{1,63}[._\\d]\\w)"
          + NAMES
          + " (?i:at) |"
          + NAMES
          + " (?i:at) (?="
          + MAILBOX
          + "|"
          + NAME
          + SPELLED_DOT
          + ENDING
          + "))";

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:"
              + "(?:"
              + NAMES
              + " ?(?:@|[(\\[{](?i:at|@)[)\\]}]) ?|"
              + PLAIN_AT
              + ")"
              + HOST
              + "|(?i:https? ?: ?/ ?/ ?|www"
              + LOOSE_DOT
              + "){1,2}(?:"
              + HOST
              + "|"
              + NAMES
              + ")"
              + PATH
              + "|"
              + NAME
              + "(?:"
              + SPELLED_DOT
              + ENDING
              + "|(?: \\. ?|\\. )(?:com|org)"
              + END
              + ")"
              + COUNTRY
              + PATH
              + ")");

  private SpacedAddresses() {}

  /**
   * Overwrites each with a plain address of its length, and returns whether there was any.
   *
   * @param hints where in the text they stand, in order
   */
  static boolean closeUp(char[] text, int length, IntList hints) {
    Matcher address = ADDRESS.matcher(CharBuffer.wrap(text, 0, length)).useTransparentBounds(true);
    boolean any = false;
    int tried = 0;
    for (int i = 0; i < hints.size(); i++) {
      int hint = hints.getInt(i);
      int at = hint;
      for (int gaps = 0; at > tried && gaps < GAPS_BEFORE_HINT; at--) {
        gaps += text[at - 1] == ' ' ? 1 : 0;
      }
      for (at = Math.max(at, tried); at <= hint; tried = at) {
        if (beginsWord(text, at) && address.region(at, length).lookingAt()) {
          Arrays.fill(text, at, address.end(), 'x');
          text[at + 1] = '@';
          any = true;
          at = address.end();
        } else {
          at++;
        }
      }
    }
    return any;
  }

  private static boolean beginsWord(char[] text, int at) {
    int before = at > 1 && "_+%-".indexOf(text[at - 1]) >= 0 ? at - 2 : at - 1;
    return Character.isLetterOrDigit(text[at])
        && (before < 0 || !Character.isLetterOrDigit(text[before]));
  }
}
