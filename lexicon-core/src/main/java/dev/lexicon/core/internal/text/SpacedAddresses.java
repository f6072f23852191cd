package dev.lexicon.core.internal.text;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Closes up addresses that are written with gaps: {@code jane.doe @ example . com}, {@code jane
 * (at) example dot com}. This is slow beside a scan, so it only follows one that met a hint.
 */
final class SpacedAddresses {
  /** Words that are a hint, as a stray {@code @} and a plain address are. */
  static final List<String> HINTS =
      List.of("com", "org", "dot", "www", "http", "https", "gmail", "hotmail");

  // Every repetition is bounded, which keeps the search linear and the stack shallow.
  private static final String NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}_+%-]{0,63}+";
  private static final String SPELLED_DOT = "(?: ?[(\\[{](?i:dot|\\.)[)\\]}] ?| (?i:dot) )";
  private static final String DOT = "(?:" + SPELLED_DOT + "| \\. ?|\\.)";
  private static final String LOOSE_DOT = "(?:" + DOT + "|\\. )";
  private static final String END = "(?![\\p{L}\\p{N}'’])";
  private static final String COUNTRY =
      "(?:" + LOOSE_DOT + "(?:uk|au|nz|za|br|mx|ar|jp|cn|tr)" + END + ")?";
  private static final String ENDING =
      "(?:com|COM|org|net|edu|gov|co|de|fr|nl|uk|io|example)" + END;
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
          + "))";

  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?<![\\p{L}\\p{N}])(?<![\\p{L}\\p{N}][_+%-])(?:"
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

  /** Overwrites each with a plain address of its length, and returns whether there was any. */
  static boolean closeUp(char[] text, int length) {
    boolean any = false;
    for (Matcher found = ADDRESS.matcher(CharBuffer.wrap(text, 0, length)); found.find(); ) {
      Arrays.fill(text, found.start(), found.end(), 'x');
      text[found.start() + 1] = '@';
      any = true;
    }
    return any;
  }
}
