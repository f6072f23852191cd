package dev.lexicon.core.internal.language;

import static dev.lexicon.core.internal.language.Costs.NAT;

import java.lang.Character.UnicodeScript;

/** What the start of a text shows of its language, by naive Bayes over words and scripts. */
public final class Evidence {
  /** A lead of this rules a language out. */
  static final int SURE = Integer.getInteger("sure", 6) * NAT;

  /** With this lead, reading stops. It is more than a title or a greeting in another language gives. */
  private static final int SETTLED = Integer.getInteger("settled", 30) * NAT;

  /** Two languages whose costs are no further apart than this are a close call. */
  public static final int CLOSE = Integer.getInteger("close", 3) * NAT;

  private static final int MAX_CHARS = 2_000;
  private static final int MAX_TOKENS = 64;
  private static final int TOKENS_PER_CHECK = 8;

  /** A word right after one of these is part of a handle, an address or markup. */
  private static final String NOT_PROSE = "@</&_=\\";

  private static final int OTHER = Language.OTHER.ordinal();

  private final Profiles profiles = Profiles.BUILT_IN;
  private final int[] costs = new int[profiles.size];

  /** A bit for each profile of which a listed word or the script was seen. */
  private long shown;

  private int tokens;
  private int best;

  private Evidence() {}

  /** Reads a text until its language is settled. */
  public static Evidence of(String text) {
    Evidence evidence = new Evidence();
    evidence.read(text);
    evidence.rank();
    return evidence;
  }

  private void read(String text) {
    char[] word = new char[Profiles.MAX_WORD];
    int end = Math.min(text.length(), MAX_CHARS);
    int length = 0;
    int start = 0;
    for (int at = 0; at <= end; at++) {
      char c = at < end ? text.charAt(at) : ' ';
      boolean ascii = (char) ((c | 0x20) - 'a') < 26;
      UnicodeScript script = c < 0xC0 ? UnicodeScript.COMMON : scriptOf(c);
      if (ascii || script == UnicodeScript.LATIN) {
        start = length == 0 ? at : start;
        if (length < word.length) {
          word[length++] = ascii ? (char) (c | 0x20) : Character.toLowerCase(c);
        }
      } else if (script != UnicodeScript.INHERITED) { // A combining accent is as good as none.
        boolean done = length > 0 && isProse(text, start, c) && addWord(text, start, word, length);
        if (done || (script != UnicodeScript.COMMON && add(profiles.ofScript(script), 0))) {
          return;
        }
        length = 0;
      }
    }
  }

  private static UnicodeScript scriptOf(char c) {
    if (!Character.isLetter(c)) {
      return Character.getType(c) == Character.NON_SPACING_MARK
          ? UnicodeScript.INHERITED
          : UnicodeScript.COMMON;
    }
    // The look-up is slow, so the commonest letters are spared it.
    return c < 0x250
        ? UnicodeScript.LATIN
        : c >= 0x4E00 && c <= 0x9FFF ? UnicodeScript.HAN : UnicodeScript.of(c);
  }

  private static boolean isProse(String text, int start, char after) {
    char before = start == 0 ? ' ' : text.charAt(start - 1);
    return (after < '0' || after > '9')
        && (before == ' ' || (NOT_PROSE.indexOf(before) < 0 && !Character.isDigit(before)));
  }

  private boolean addWord(String text, int start, char[] word, int length) {
    // A capital inside a text often marks a name, which may come from any language.
    boolean name =
        tokens > 0
            && text.charAt(start) != word[0]
            && length > 1
            && text.charAt(start + 1) == word[1];
    return add(profiles.ofWord(word, length), name ? 1 : 0);
  }

  /** Returns whether there is no need to read on. */
  private boolean add(Costs token, int halvings) {
    int[] values = token.values();
    for (int i = 0; i < values.length; i++) {
      costs[i] += values[i] >> halvings;
    }
    shown |= token.listedIn();
    if (++tokens % TOKENS_PER_CHECK != 0) {
      return false;
    }
    rank();
    return tokens == MAX_TOKENS || lead() >= SETTLED;
  }

  /** Finds the best of the profiles that were shown: spelling alone is too thin to name one. */
  private void rank() {
    best = -1;
    for (long rest = shown; rest != 0; rest &= rest - 1) {
      int profile = Long.numberOfTrailingZeros(rest);
      best = best < 0 || costs[profile] < costs[best] ? profile : best;
    }
  }

  /** Returns the language that fits best; {@link Language#OTHER} if none was shown. */
  public Language likeliest() {
    return Language.ALL[best < 0 ? OTHER : Math.min(best, OTHER)];
  }

  /** Returns by how much the likeliest language fits better than any other; 0 if none was shown. */
  int lead() {
    int second = Integer.MAX_VALUE;
    for (int profile = 0; profile < costs.length; profile++) {
      boolean same = profile == best || Math.min(profile, best) >= OTHER;
      second = same ? second : Math.min(second, costs[profile]);
    }
    return best < 0 ? 0 : Math.max(0, second - costs[best]);
  }

  /** Returns how badly a language fits; only differences mean anything. */
  public int cost(Language language) {
    int cost = costs[language.ordinal()];
    for (int profile = OTHER + 1; language == Language.OTHER && profile < costs.length; profile++) {
      cost = Math.min(cost, costs[profile]);
    }
    return cost;
  }

  /** Returns whether one language fits nearly as well as a likelier one. */
  public boolean isClose(Language language, Language likelier) {
    return cost(language) - cost(likelier) < CLOSE;
  }

  /** Returns whether the text is surely in another language than this. */
  public boolean rulesOut(Language language) {
    return best >= 0 && cost(language) - costs[best] >= SURE;
  }
}
