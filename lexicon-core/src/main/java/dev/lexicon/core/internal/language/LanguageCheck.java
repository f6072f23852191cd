package dev.lexicon.core.internal.language;

import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import org.jspecify.annotations.Nullable;

/** Keeps a lexicon from scoring text in another language. Immutable. */
public final class LanguageCheck {
  /** So many tokens show whether a lexicon knows a text's words. */
  private static final int SAMPLE = 48;

  /** A text with more unknown words than one in so many may be foreign. */
  private static final int WORDS_PER_UNKNOWN = 5;

  private final Language language;
  private final boolean on;

  public LanguageCheck(TextRules rules) {
    language = Language.of(rules.language());
    on = isOn(rules);
  }

  static boolean isOn(TextRules rules) {
    return rules.words(WordList.FOREIGN_WORDS).contains("*");
  }

  public Language language() {
    return language;
  }

  /**
   * Returns whether some tokens need a look at their text. Most do not, which spares scoring the
   * detector's time, and a new JVM its loading.
   */
  public boolean doubts(Tokens tokens, int from, int to) {
    int[] ids = tokens.ids();
    int words = 0;
    int unknown = 0;
    for (int i = from, end = Math.min(to, from + SAMPLE); on && i < end; i++) {
      words += Vocabulary.endsClause(ids[i]) ? 0 : 1;
      unknown += ids[i] == Vocabulary.UNKNOWN ? 1 : 0;
    }
    return WORDS_PER_UNKNOWN * unknown > words;
  }

  /**
   * Returns whether a text, whose tokens were looked up in the lexicon's words, is foreign.
   *
   * @param known the text's evidence, if that is at hand
   */
  public boolean refuses(String text, Tokens tokens, @Nullable Evidence known) {
    return doubts(tokens, 0, tokens.size())
        && (known != null ? known : Evidence.of(text)).rulesOut(language);
  }
}
