package dev.lexicon.eval.internal.semeval;

import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.tagging.PartOfSpeech;
import dev.lexicon.core.internal.tagging.Tagger;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A sentence's adjectives and verbs, without forms of "be" and "have", as the paper counts them.
 */
public final class CountedWords {
  private static final Set<String> NEGATORS =
      Set.of("no", "neither", "nothing", "not", "none", "any", "never", "without");
  private static final Set<String> BE_AND_HAVE =
      Set.of(
          "be", "am", "is", "are", "was", "were", "been", "being", "have", "has", "had", "having");

  private record CountedWord(String text, boolean reversed) {}

  private final List<CountedWord> words = new ArrayList<>();

  /** Tags an English sentence. A negator reverses the next counted word. */
  public CountedWords(String sentence, Tagger tagger) {
    Checks.notInterrupted();
    List<Token> tokens = TextRules.english().tokenize(sentence);
    List<PartOfSpeech> tags = tagger.tag(sentence, tokens);
    boolean reversed = false;
    for (int i = 0; i < tokens.size(); i++) {
      String word = tokens.get(i).text();
      PartOfSpeech tag = tags.get(i);
      if (NEGATORS.contains(word) || word.endsWith("n't")) {
        reversed = true;
      } else if ((tag == PartOfSpeech.ADJECTIVE || tag == PartOfSpeech.VERB)
          && !BE_AND_HAVE.contains(word)) {
        words.add(new CountedWord(word, reversed));
        reversed = false;
      }
    }
  }

  /** Returns the positive words less the negative ones. */
  public double balance(Lexicon lexicon) {
    double balance = 0;
    for (CountedWord word : words) {
      balance += Math.signum(lexicon.polarity(word.text()).orElse(0)) * (word.reversed() ? -1 : 1);
    }
    return balance;
  }
}
