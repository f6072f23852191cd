package dev.lexicon.core.internal.text;

import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Tells a corpus's language from its commonest words, so that English rules stay on English. */
public final class LanguageGuess {
  private static final int SAMPLE_CHARS = 100_000;
  private static final int CHARS_PER_TEXT = 400;

  /** Prose is at least this share function words; a stray match in another language is not. */
  private static final double MIN_SHARE = 0.08;

  /** Below this many words, plain ASCII is taken for English. */
  private static final int FEW_WORDS = 200;

  private LanguageGuess() {}

  /** Returns the language of most of the text, or {@link Locale#ROOT} if it is none we know. */
  public static Locale of(List<String> sampleTexts) {
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < sampleTexts.size() && joined.length() < SAMPLE_CHARS; i++) {
      String text = sampleTexts.get(i);
      joined.append(text, 0, Math.min(text.length(), CHARS_PER_TEXT)).append(' ');
    }
    Tokenizer tokenizer = new Tokenizer(Locale.ROOT, Map.of());
    Vocabulary vocabulary = tokenizer.newVocabulary();
    Tokens tokens = Tokens.withoutOffsets();
    tokenizer.encode(joined.toString(), vocabulary, tokens);
    int[] counts = new int[vocabulary.size()];
    for (int i = 0; i < tokens.size(); i++) {
      counts[tokens.ids()[i]]++;
    }
    int words = 0;
    int unspaced = 0;
    int ascii = 0;
    for (int id = Vocabulary.FIRST_WORD; id < counts.length; id++) {
      int first = vocabulary.word(id).codePointAt(0);
      words += Character.isLetter(first) ? counts[id] : 0;
      unspaced += Chars.isUnspaced(first) ? counts[id] : 0;
      ascii += first <= 'z' && Character.isLetter(first) ? counts[id] : 0;
    }
    if (2 * unspaced > words) {
      return byScript(vocabulary, counts, unspaced);
    }
    String best = "";
    double bestCount = words < FEW_WORDS ? 1 : MIN_SHARE * words;
    for (String language : LanguageData.LANGUAGES) {
      int count = 0;
      for (String word : telltales(language)) {
        int id = word.length() > 2 ? vocabulary.id(tokenizer.fold(word)) : Vocabulary.UNKNOWN;
        count += id == Vocabulary.UNKNOWN ? 0 : counts[id];
      }
      if (count > bestCount) {
        best = language;
        bestCount = count;
      }
      if (bestCount > 0.3 * words) {
        break; // No other language can match this.
      }
    }
    boolean tooFewToTell = best.isEmpty() && words < FEW_WORDS && ascii == words;
    return tooFewToTell ? Locale.ENGLISH : Locale.forLanguageTag(best);
  }

  private static Set<String> telltales(String language) {
    Map<String, List<String>> lists = LanguageData.lists(language);
    List<String> words = new ArrayList<>();
    for (String list :
        List.of("stop-words", "negators", "positive-seeds", "negative-seeds", "review-words")) {
      words.addAll(lists.getOrDefault(list, List.of()));
    }
    return new HashSet<>(words);
  }

  private static Locale byScript(Vocabulary vocabulary, int[] counts, int unspaced) {
    Map<UnicodeScript, Integer> totals = new EnumMap<>(UnicodeScript.class);
    for (int id = Vocabulary.FIRST_WORD; id < counts.length; id++) {
      totals.merge(UnicodeScript.of(vocabulary.word(id).codePointAt(0)), counts[id], Integer::sum);
    }
    List<UnicodeScript> scripts =
        List.of(
            UnicodeScript.HIRAGANA,
            UnicodeScript.THAI,
            UnicodeScript.LAO,
            UnicodeScript.KHMER,
            UnicodeScript.MYANMAR);
    List<String> languages = List.of("ja", "th", "lo", "km", "my");
    for (int i = 0; i < scripts.size(); i++) {
      if (10L * totals.getOrDefault(scripts.get(i), 0) > unspaced) {
        return Locale.forLanguageTag(languages.get(i));
      }
    }
    return Locale.CHINESE;
  }
}
