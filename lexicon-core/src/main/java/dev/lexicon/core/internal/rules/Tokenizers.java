package dev.lexicon.core.internal.rules;

import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Makes the tokenizer that text rules describe. */
public final class Tokenizers {
  private Tokenizers() {}

  /** Returns a new tokenizer, which is worth keeping for more than one text. */
  public static Tokenizer of(TextRules rules) {
    Map<String, Set<String>> lists = new HashMap<>();
    for (WordList list : WordList.values()) {
      // No tokenizer needs them, and loading them would delay a first score.
      if (list != WordList.GROUP_WORDS) {
        lists.put(list.key(), rules.words(list));
      }
    }
    return new Tokenizer(rules.language(), lists);
  }
}
