package dev.lexicon.core.internal.language;

import static dev.lexicon.core.internal.language.Costs.NAT;

import dev.lexicon.core.internal.text.Chars;
import dev.lexicon.core.internal.text.OwnWords;

/** What the start of a text shows of its language, by naive Bayes over words and scripts. */
public final class Evidence {
  /** A lead of this rules a language out. */
  static final int SURE = 5 * NAT;

  /**
   * With this lead, reading stops. It is more than a title or a greeting in another language gives.
   */
  private static final int SETTLED = 30 * NAT;

  /** What a word of an opinion counts for the language whose lexicon has it. */
  public static final int OPINION = SURE;

  private static final int UNSEEN_SCRIPT = 1 << 20;
  private static final int MAX_CHARS = 2_000;
  static final int MAX_TOKENS = 48;
  private static final int TOKENS_PER_CHECK = 8;

  /** A word right after one of these is part of a handle, an address or markup. */
  private static final String NOT_PROSE = "@</&_=\\";

  private static final int OTHER = Language.OTHER.number();

  private final Profiles profiles = Profiles.BUILT_IN;
  private final int[] costs = new int[profiles.size];

  /** A bit for each profile of which a listed word or the script was seen. */
  private long shown;

  private final int[] seen = new int[MAX_TOKENS];
  private int tokens;
  private int best;
  private int bestCost;

  private Evidence() {}

  /** Reads a text, less what it quotes, until its language is settled. */
  public static Evidence of(String text) {
    int end = Math.min(text.length(), MAX_CHARS);
    int line = text.indexOf('\n');
    boolean hasLines = line >= 0 && line < end;
    Evidence evidence = new Evidence();
    // The first line mostly settles it, which spares the search for quotations.
    boolean quotes = text.stripLeading().startsWith(">");
    boolean settled = !quotes && evidence.read(text, hasLines ? line : end);
    if (!settled && (hasLines || quotes)) {
      evidence = new Evidence();
      evidence.read(OwnWords.of(text.substring(0, end)), end);
    }
    evidence.rank();
    return evidence;
  }

  /** Returns whether the language was settled before the end. */
  private boolean read(String text, int end) {
    char[] word = new char[Profiles.MAX_WORD];
    int length = 0;
    int start = 0;
    for (int at = 0; at <= end; at++) {
      char c = at < end ? text.charAt(at) : ' ';
      boolean ascii = (char) ((c | 0x20) - 'a') < 26;
      Costs unspaced = Chars.isUnspaced(c) ? profiles.ofUnspaced(c) : null;
      if (ascii || (c >= 0xC0 && unspaced == null && Character.isLetter(c))) {
        start = length == 0 ? at : start;
        if (length < word.length) {
          word[length++] = ascii ? (char) (c | 0x20) : Character.toLowerCase(c);
        }
      } else if (c < 0x300 || unspaced != null || !Chars.isAttached(c)) {
        if ((length > 0 && isProse(text, start, c) && addWord(text, start, word, length))
            || (unspaced != null && isNew(c) && add(c, unspaced, 0))) {
          return true;
        }
        length = 0;
      }
    }
    return false;
  }

  private static boolean isProse(String text, int start, char after) {
    char before = start == 0 ? ' ' : text.charAt(start - 1);
    return (after < '0' || after > '9')
        && (before == ' ' || (NOT_PROSE.indexOf(before) < 0 && !Character.isDigit(before)));
  }

  private boolean addWord(String text, int start, char[] word, int length) {
    long key = Profiles.key(word, length);
    if (!isNew(key)) {
      return false;
    }
    Costs costs = profiles.ofWord(key, word, length);
    // A capital may mark a name, which can come from any language and must not get a text refused.
    boolean capital =
        length > 1 && text.charAt(start) != word[0] && text.charAt(start + 1) == word[1];
    if (capital && (costs.listedIn() & ~(1L << OTHER)) == 0) {
      return tokens == 0 && add(key, costs, 1);
    }
    return add(key, costs, capital && tokens > 0 ? 1 : 0);
  }

  /** Saying a word again shows nothing more. */
  private boolean isNew(long key) {
    for (int i = 0; i < tokens; i++) {
      if (seen[i] == (int) key) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether there is no need to read on. */
  private boolean add(long key, Costs token, int halvings) {
    token.addTo(costs, halvings);
    shown |= token.listedIn();
    seen[tokens++] = (int) key;
    if (tokens % TOKENS_PER_CHECK != 0) {
      return false;
    }
    rank();
    return tokens == MAX_TOKENS || lead() >= SETTLED;
  }

  private void rank() {
    bestCost = Integer.MAX_VALUE;
    for (int profile = 0; profile < costs.length; profile++) {
      // Spelling alone is thin evidence, and must lead by twice as much to name a language.
      if (costs[profile] < bestCost) {
        int doubted = cost(profile) + (isShown(profile) ? 0 : SURE);
        best = doubted < bestCost ? profile : best;
        bestCost = Math.min(doubted, bestCost);
      }
    }
  }

  /** A language that is told by its script is out of the question without a letter of that. */
  private int cost(int profile) {
    return Profiles.isByScript(profile) && !isShown(profile) ? UNSEEN_SCRIPT : costs[profile];
  }

  private boolean isShown(int profile) {
    return (shown >>> profile & 1) != 0;
  }

  /** Returns the language that fits best. */
  public Language likeliest() {
    return Language.ALL[Math.min(best, OTHER)];
  }

  /**
   * Returns by how much the likeliest language fits better than any other; 0 if it was not shown.
   */
  int lead() {
    int second = Integer.MAX_VALUE;
    for (int profile = 0; profile < costs.length; profile++) {
      boolean same = profile == best || Math.min(profile, best) >= OTHER;
      second = same ? second : Math.min(second, cost(profile));
    }
    return isShown(best) ? Math.max(0, second - costs[best]) : 0;
  }

  /** Returns how badly a language fits; only differences mean anything. */
  public int cost(Language language) {
    int cost = cost(language.number());
    for (int profile = OTHER + 1; language == Language.OTHER && profile < costs.length; profile++) {
      cost = Math.min(cost, costs[profile]);
    }
    return cost;
  }

  /** Returns the difference in cost under which two languages are a close call. */
  public int closeCall() {
    return 1 + 2 * OPINION / Math.max(2, tokens);
  }

  /** Returns whether the text is surely in another language than this. */
  public boolean rulesOut(Language language) {
    // A word or two may all be borrowed, and must lead by more.
    return tokens > 0 && cost(language) - bestCost >= SURE + SURE / tokens;
  }
}
