package dev.lexicon.core.internal.prior;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** The text rules of a lexicon that is learned from a corpus and a prior. */
public final class InheritedRules {
  private InheritedRules() {}

  /**
   * Returns, of each list, the one edited by hand in the prior's file, or else the one set for the
   * corpus, or else the prior's.
   *
   * @throws IllegalStateException if those rules would have cut the corpus into other tokens
   */
  public static TextRules of(Lexicon prior, TextRules corpus) {
    if (prior.rules().equals(corpus)) {
      return corpus;
    }
    Tokenizer tokenizer = Tokenizers.of(corpus);
    boolean sameLanguage = prior.rules().language().equals(corpus.language());
    TextRules unedited = sameLanguage ? joined(prior.rules(), corpus, tokenizer) : corpus;
    TextRules rules = Lexicon.builder().rules(unedited).build().withEditsOf(prior).rules();
    if (!rules.language().equals(corpus.language())) {
      throw disagreement("language", "prior.rules()");
    }
    StringJoiner names = new StringJoiner(" and #");
    StringBuilder added = new StringBuilder("TextRules.of(prior.rules().language())");
    for (WordList list : WordList.values()) {
      if (tokenizer.uses(list.key()) && !rules.words(list).equals(corpus.words(list))) {
        names.add(list.key());
        added.append(".with(WordList.%1$s, prior.rules().words(WordList.%1$s))".formatted(list));
      }
    }
    if (names.length() > 0) {
      throw disagreement(
          names.toString(), isPlain(prior.rules()) ? added.toString() : "prior.rules()");
    }
    return rules;
  }

  private static TextRules joined(TextRules prior, TextRules corpus, Tokenizer tokenizer) {
    TextRules defaults = TextRules.of(corpus.language());
    boolean plain = isPlain(prior);
    boolean composes = !defaults.words(WordList.NEGATION_LINKS).isEmpty();
    Map<WordList, Set<String>> lists = new EnumMap<>(WordList.class);
    for (WordList list : WordList.values()) {
      Set<String> words = corpus.words(list);
      // A file lacks the lists that were added after it was written.
      boolean lacking = plain || (list.isOptional() && prior.words(list).isEmpty());
      if (words.equals(defaults.words(list)) && !(lacking && tokenizer.uses(list.key()))) {
        boolean adds = plain && list.affectsScores() && (composes || list.isOptional());
        // The detector takes the place of the words that older files tell foreign text by.
        boolean replaced = plain && list == WordList.FOREIGN_WORDS && !prior.words(list).isEmpty();
        words = new LinkedHashSet<>(replaced ? words : prior.words(list));
        words.addAll(adds ? defaults.words(list) : Set.of());
      }
      lists.put(list, words);
    }
    return TextRules.of(corpus.language(), lists);
  }

  /**
   * Rules that lack every optional list were not made for opinions, and only add to the defaults.
   */
  private static boolean isPlain(TextRules rules) {
    return Arrays.stream(WordList.values())
        .noneMatch(
            list -> list.affectsScores() && list.isOptional() && !rules.words(list).isEmpty());
  }

  private static IllegalStateException disagreement(String setting, String rules) {
    return new IllegalStateException(
        "the prior has its own #"
            + setting
            + ", but the corpus was cut into words without it, so the terms learned would not match"
            + " in scoring. Read the corpus with Corpus.from(path).rules("
            + rules
            + "), or on Spark give those rules to setRules");
  }
}
