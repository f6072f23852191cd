package dev.lexicon.core.internal.language;

import dev.lexicon.core.entry.Entry;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Keeps a lexicon from scoring text in another language. Thread-safe. */
public final class LanguageCheck {
  /** A text with more unknown words than one in so many may be foreign. */
  private static final int WORDS_PER_UNKNOWN = 5;

  /** So many of a lexicon's terms show what language they are in. */
  private static final int TERMS = 40;

  private final Language language;
  private final boolean on;
  private final List<Entry> entries;
  private final Vocabulary vocabulary;
  private volatile @Nullable Language ofTerms;
  private volatile @Nullable TellingWords telling;

  public LanguageCheck(TextRules rules, List<Entry> entries, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    language = Language.of(rules.language());
    on = rules.words(WordList.FOREIGN_WORDS).contains("*");
    this.entries = entries;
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
    for (int i = from, end = Math.min(to, from + Evidence.MAX_TOKENS); on && i < end; i++) {
      words += Vocabulary.endsClause(ids[i]) ? 0 : 1;
      unknown += ids[i] == Vocabulary.UNKNOWN ? 1 : 0;
    }
    return WORDS_PER_UNKNOWN * unknown > words && !telling().abound(tokens, from, to);
  }

  private TellingWords telling() {
    TellingWords known = telling;
    if (known == null) {
      known = new TellingWords(language, vocabulary);
      telling = known;
    }
    return known;
  }

  /**
   * Returns whether a text, whose tokens were looked up in the lexicon's words, is foreign.
   *
   * @param known the text's evidence, if that is at hand
   */
  public boolean refuses(String text, Tokens tokens, @Nullable Evidence known) {
    return doubts(tokens, 0, tokens.size()) && refuses(known != null ? known : Evidence.of(text));
  }

  /** Returns whether a text is foreign, both to the rules and to the terms. */
  public boolean refuses(Evidence text) {
    return text.rulesOut(language) && text.likeliest() != ofTerms();
  }

  /** A plain list has English rules unless it is given others, whatever its terms are in. */
  private Language ofTerms() {
    Language known = ofTerms;
    if (known == null) {
      StringJoiner sample = new StringJoiner(" ");
      int step = Math.max(1, entries.size() / TERMS);
      for (int i = step / 2; i < entries.size(); i += step) {
        sample.add(entries.get(i).words());
      }
      Evidence terms = Evidence.of(sample.toString());
      known = terms.rulesOut(language) ? terms.likeliest() : language;
      ofTerms = known;
    }
    return known;
  }
}
