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

  /** A language that fewer than one in so many texts show is not the corpus's. */
  private static final int RARE = 10;

  /** Less ASCII than this that shows no language is taken for English. */
  private static final int FEW_CHARS = 1_200;

  private final Locale locale;
  private final Language own;
  private final boolean stated;
  private final boolean detects;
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
    this(rules.language(), stated, !stated || LanguageCheck.isOn(rules));
  }

  private LanguageMix(Locale locale, boolean stated, boolean detects) {
    this.locale = locale;
    this.stated = stated;
    this.detects = detects;
    own = Language.of(locale);
  }

  /** Returns the language of most of the texts, or {@link Locale#ROOT} if it is none we know. */
  public static Locale mainOf(List<String> texts) {
    LanguageMix mix = new LanguageMix(Locale.ROOT, false, true);
    texts.forEach(mix::add);
    return mix.main();
  }

  /** Returns a mix for the same rules, with no texts. */
  public LanguageMix empty() {
    return new LanguageMix(locale, stated, detects);
  }

  /** Counts a text, and returns its language if that is surely not the rules'. */
  public @Nullable Language add(String text) {
    Language foreign = null;
    if (detects) {
      Evidence evidence = Evidence.of(text);
      votes[evidence.likeliest().ordinal()] += Math.min(Evidence.SURE, evidence.lead());
      foreign = evidence.rulesOut(own) ? evidence.likeliest() : null;
    }
    counts[(foreign == null ? own : foreign).ordinal()]++;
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

  private Locale main() {
    int best = 0;
    for (int i = 0; i < votes.length; i++) {
      best = votes[i] > votes[best] ? i : best;
    }
    if (votes[best] >= Evidence.SURE * Math.max(1, texts() / RARE)) {
      return Language.ALL[best].locale();
    }
    return ascii && chars < FEW_CHARS ? Locale.ENGLISH : Locale.ROOT;
  }

  /**
   * Returns the rules that the texts should have been read by. A caller who states a language that
   * hardly any text seems to be in knows better, as of a dialect, and no text is then foreign.
   */
  public TextRules corrected(TextRules rules) {
    if (stated) {
      return RARE * counts[own.ordinal()] < texts()
          ? rules.with(WordList.FOREIGN_WORDS, List.of())
          : rules;
    }
    Locale main = main();
    return main.equals(locale) ? rules : TextRules.of(main);
  }

  /** Returns the number of texts in each language that has any, the commonest first. */
  public Map<Locale, Long> counts() {
    List<Language> found = new ArrayList<>(List.of(Language.ALL));
    found.removeIf(language -> counts[language.ordinal()] == 0);
    found.sort(Comparator.comparingLong(language -> -counts[language.ordinal()]));
    Map<Locale, Long> byLocale = new LinkedHashMap<>();
    for (Language language : found) {
      byLocale.put(language == own ? locale : language.locale(), counts[language.ordinal()]);
    }
    return byLocale;
  }

  /** Returns whether so many texts are foreign that a job must not pass over them unasked. */
  public boolean isMixed() {
    return !stated && areMany(texts() - counts[own.ordinal()], texts());
  }

  /** Returns whether so many foreign texts are more than strays. */
  public static boolean areMany(long foreign, long texts) {
    return foreign >= 3 && 5 * foreign >= texts;
  }
}
