package dev.lexicon.core.internal.language;

import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the languages of texts that are being read by one language's rules. Order plays no part.
 */
public final class LanguageMix implements Serializable {
  private static final long serialVersionUID = 1L;

  /** A language that fewer than one in so many texts show is no part of the corpus. */
  private static final int RARE = 20;

  /** Less ASCII than this that shows no language is taken for English. */
  private static final int FEW_CHARS = 1_200;

  private final Locale locale;
  private final Language own;
  private final boolean stated;
  private final boolean detects;

  /** A bit for each language that an earlier pass found to be a part of the corpus. */
  private final int parts;

  private final long[] counts = new long[Language.ALL.length];
  private final long[] votes = new long[Language.ALL.length];
  private long chars;
  private boolean ascii = true;

  /**
   * Starts with no texts.
   *
   * @param stated whether the caller chose the rules, which were otherwise a first guess
   */
  public LanguageMix(TextRules rules, boolean stated) {
    this(rules.language(), stated, !rules.words(WordList.FOREIGN_WORDS).isEmpty(), 0);
  }

  private LanguageMix(Locale locale, boolean stated, boolean detects, int parts) {
    this.locale = locale;
    this.stated = stated;
    this.detects = detects;
    this.parts = parts;
    own = Language.of(locale);
  }

  /** Returns the language of most of the texts, or {@link Locale#ROOT} if it is none we know. */
  public static Locale mainOf(List<String> texts) {
    LanguageMix mix = new LanguageMix(Locale.ROOT, false, true, 0);
    texts.forEach(text -> mix.add(text, false));
    return mix.main();
  }

  /** Returns the language of the rules. */
  public Language language() {
    return own;
  }

  /** Returns a mix like this one, with no texts. */
  public LanguageMix empty() {
    return new LanguageMix(locale, stated, detects, parts);
  }

  /**
   * Counts a text, and returns its language if that is not the rules'. A stray must leave no doubt,
   * but a language that is known to be there need only be the likeliest.
   *
   * @param plainlyOwn whether its {@link TellingWords} show it to be in the rules' language
   */
  public @Nullable Language add(String text, boolean plainlyOwn) {
    Language foreign = null;
    if (detects && plainlyOwn) {
      votes[own.number()] += Evidence.SURE;
    } else if (detects) {
      Evidence evidence = Evidence.of(text);
      Language likeliest = evidence.likeliest();
      int lead = evidence.lead();
      votes[likeliest.number()] += Math.min(Evidence.SURE, lead);
      boolean expected = lead > 0 && (parts >> likeliest.number() & 1) != 0;
      foreign = expected || evidence.rulesOut(own) ? likeliest : null;
    }
    counts[(foreign == null ? own : foreign).number()]++;
    chars += text.length();
    for (int i = 0; chars < FEW_CHARS && i < text.length(); i++) {
      ascii &= text.charAt(i) < 128 || !Character.isLetter(text.charAt(i));
    }
    return foreign;
  }

  /** Counts the texts of another mix for the same rules. */
  public void addAll(LanguageMix other) {
    Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
    Arrays.setAll(votes, i -> votes[i] + other.votes[i]);
    chars += other.chars;
    ascii &= other.ascii;
  }

  private long texts() {
    return Arrays.stream(counts).sum();
  }

  /**
   * Returns whether a language has the votes of so many texts that leave no doubt, and is not rare.
   */
  private boolean isShown(int language, int leastTexts) {
    return votes[language] >= Evidence.SURE * Math.max(leastTexts, texts() / RARE);
  }

  private Locale main() {
    int best = 0;
    for (int i = 0; i < votes.length; i++) {
      best = votes[i] > votes[best] ? i : best;
    }
    if (isShown(best, 1)) {
      return Language.ALL[best].locale();
    }
    return ascii && chars < FEW_CHARS ? Locale.ENGLISH : Locale.ROOT;
  }

  /**
   * Returns the mix with which to read the texts again, or null if they were read right: by the
   * rules of their main language, and knowing their others.
   */
  public @Nullable LanguageMix revised() {
    // Where none seems to be in the stated language, or most in no known one, the caller knows
    // better.
    boolean dialect = own != Language.OTHER && 2 * counts[Language.OTHER.number()] > texts();
    if (stated && (dialect || (counts[own.number()] == 0 && texts() > 0))) {
      return new LanguageMix(locale, true, false, 0);
    }
    Locale main = stated ? locale : main();
    int found = 0;
    // Beside a language that has no list, its known kin would often seem the likeliest.
    int candidates = Language.of(main) == Language.OTHER ? 0 : Language.OTHER.number();
    for (int language = 0; language < candidates; language++) {
      found |= language != Language.of(main).number() && isShown(language, 2) ? 1 << language : 0;
    }
    return main.equals(locale) && found == parts
        ? null
        : new LanguageMix(main, stated, detects, found);
  }

  /** Returns the rules to read with, given those of the first pass. */
  public TextRules rules(TextRules first) {
    if (!detects) {
      return first.with(WordList.FOREIGN_WORDS, List.of());
    }
    return first.language().equals(locale) ? first : TextRules.of(locale);
  }

  /** Returns the number of texts in each language that has any, the commonest first. */
  public Map<Locale, Long> counts() {
    List<Language> found = new ArrayList<>(List.of(Language.ALL));
    found.removeIf(language -> counts[language.number()] == 0);
    found.sort(Comparator.comparingLong(language -> -counts[language.number()]));
    Map<Locale, Long> byLocale = new LinkedHashMap<>();
    for (Language language : found) {
      byLocale.put(language == own ? locale : language.locale(), counts[language.number()]);
    }
    return byLocale;
  }

  /** Returns why a job must not pass over the foreign texts unasked, or null if it may. */
  public @Nullable String objection() {
    return stated || !areMany(texts() - counts[own.number()], texts())
        ? null
        : "The reviews are "
            + LanguageShares.describe(locale, counts())
            + ", but a lexicon has one language.";
  }

  /** Returns whether so many foreign texts are more than strays. */
  public static boolean areMany(long foreign, long texts) {
    return foreign >= 3 && 5 * foreign >= texts;
  }
}
