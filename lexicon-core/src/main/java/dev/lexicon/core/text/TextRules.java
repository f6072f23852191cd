package dev.lexicon.core.text;

import dev.lexicon.core.internal.text.GroupWords;
import dev.lexicon.core.internal.text.LanguageData;
import dev.lexicon.core.internal.text.Normaliser;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How text is read: a language and its {@linkplain WordList word lists}. The rules travel from a
 * corpus into the lexicon and its file, so that seeds, terms and scored text always agree.
 * Immutable and thread-safe.
 */
public final class TextRules implements Serializable {
  /** The version of the tokenizer's fixed rules, which a lexicon's file records. */
  public static final int VERSION = 1;

  private static final long serialVersionUID = 1L;

  private final Locale language;
  private final Map<WordList, Set<String>> lists;
  private final Tokenizer tokenizer;
  private final Normaliser normaliser;

  private TextRules(Locale language, Map<WordList, Set<String>> lists) {
    this.language = language;
    this.lists = lists;
    Map<String, Set<String>> byKey = new HashMap<>();
    for (Map.Entry<WordList, Set<String>> list : lists.entrySet()) {
      byKey.put(list.getKey().key(), list.getValue());
    }
    this.tokenizer = new Tokenizer(language, byKey);
    this.normaliser = new Normaliser(tokenizer);
  }

  private static final class EnglishRules {
    static final TextRules RULES = of(Locale.ENGLISH, Map.of());
  }

  /** Returns the default rules for English. */
  public static TextRules english() {
    return EnglishRules.RULES;
  }

  /**
   * Returns the default rules for a language. English, Spanish, French, German, Italian,
   * Portuguese, Dutch and Chinese come with word lists; for any other, the lists start empty.
   */
  public static TextRules of(Locale language) {
    return language.getLanguage().equals("en") ? english() : of(language, Map.of());
  }

  /** Returns the default rules for a language, with some lists replaced. */
  public static TextRules of(Locale language, Map<WordList, ? extends Collection<String>> lists) {
    Locale plain = Locale.forLanguageTag(language.getLanguage());
    Map<String, List<String>> defaults = LanguageData.lists(plain.getLanguage());
    Tokenizer folder = new Tokenizer(plain, Map.of());
    Map<WordList, Set<String>> all = new EnumMap<>(WordList.class);
    for (WordList list : WordList.values()) {
      Collection<String> given = lists.get(list);
      // Rules hold the many group words only where those are not the default ones.
      if (list == WordList.GROUP_WORDS
          && (given == null || GroupWords.of(plain.getLanguage()).equals(Set.copyOf(given)))) {
        continue;
      }
      Set<String> folded = new LinkedHashSet<>();
      for (String item : given != null ? given : defaults.getOrDefault(list.key(), List.of())) {
        folded.add(checked(list, item, folder));
      }
      all.put(list, Collections.unmodifiableSet(folded));
    }
    return new TextRules(plain, all);
  }

  private static String checked(WordList list, String item, Tokenizer folder) {
    List<String> words = new ArrayList<>();
    for (String word : LanguageData.split(item.replace('_', ' '))) {
      words.add(list == WordList.SHORT_CODES || list == WordList.STARS ? word : folder.fold(word));
    }
    String folded = String.join(" ", words);
    if (words.contains("") || words.size() < list.minWords || words.size() > list.maxWords) {
      String wanted =
          list.maxWords == 1
              ? "single words"
              : list.minWords
                  + (list.minWords < list.maxWords ? " to " + list.maxWords : "")
                  + " words";
      throw new IllegalArgumentException(
          list.key() + " takes " + wanted + ", not \"" + item + "\"");
    }
    if (list.hasFactors() && !hasFactor(folded)) {
      throw new IllegalArgumentException(
          list.key() + " takes words=number, from -3 to 3, not \"" + item + "\"");
    }
    return folded;
  }

  private static boolean hasFactor(String item) {
    int equals = item.indexOf('=');
    try {
      return equals > 0
          && item.charAt(equals - 1) != ' '
          && Math.abs(Double.parseDouble(item.substring(equals + 1))) <= 3;
    } catch (NumberFormatException e) {
      return false;
    }
  }

  /** Returns these rules with one list replaced. */
  public TextRules with(WordList list, Collection<String> words) {
    Map<WordList, Collection<String>> changed = new EnumMap<>(lists);
    changed.put(list, words);
    return of(language, changed);
  }

  /** Returns the language, without country or variant. */
  public Locale language() {
    return language;
  }

  /** Returns a list's items, in normal form. */
  public Set<String> words(WordList list) {
    Set<String> own = lists.get(list);
    return own != null ? own : GroupWords.of(language.getLanguage());
  }

  /**
   * Returns a term as a lexicon holds it: its tokens in normal form, joined by single spaces. The
   * result is empty if the term has no token, or holds an e-mail address, URL or long number.
   */
  public String normalize(String term) {
    return normaliser.normalise(term);
  }

  /** Returns a text's tokens. Punctuation, markup and personal details are left out. */
  public List<Token> tokenize(String text) {
    Vocabulary vocabulary = tokenizer.newVocabulary();
    Tokens tokens = new Tokens();
    tokenizer.encode(text, vocabulary, tokens);
    List<Token> result = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.ids()[i] >= Vocabulary.FIRST_WORD) {
        result.add(new Token(vocabulary.word(tokens.ids()[i]), tokens.start(i), tokens.end(i)));
      }
    }
    return Collections.unmodifiableList(result);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TextRules rules
        && language.equals(rules.language)
        && lists.equals(rules.lists);
  }

  @Override
  public int hashCode() {
    return 31 * language.hashCode() + lists.hashCode();
  }

  @Override
  public String toString() {
    return "TextRules[" + language.toLanguageTag() + "]";
  }
}
