package dev.lexicon.eval.internal.page;

import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import java.util.BitSet;

/**
 * Finds a text's e-mail addresses, URLs and long numbers: what the tokenizer keeps out of terms.
 */
final class DetailMasks {
  private DetailMasks() {}

  /** Returns the chars to hide. */
  static BitSet of(String text) {
    BitSet hidden = new BitSet();
    add(text, hidden);
    // The tokenizer skips tags, comments and scripts, but a quotation shows them.
    if (text.indexOf('<') >= 0) {
      add(text.replace('<', ' ').replace('>', ' '), hidden);
    }
    return hidden;
  }

  /** Returns what is shown in place of a hidden detail. */
  static String label(String detail) {
    if (detail.contains("://") || detail.regionMatches(true, 0, "www.", 0, 4)) {
      return "[link]";
    }
    if (detail.indexOf('@') >= 0) {
      return "[e-mail]";
    }
    return detail.codePoints().anyMatch(Character::isLetter) ? "[masked]" : "[number]";
  }

  private static void add(String text, BitSet hidden) {
    Tokenizer tokenizer = Tokenizers.of(TextRules.english());
    Tokens tokens = new Tokens();
    tokenizer.encode(text, tokenizer.newVocabulary(), tokens);
    for (int i = 0; i < tokens.size(); i++) {
      // A flag is unknown too, but hides nothing.
      if (tokens.ids()[i] == Vocabulary.UNKNOWN
          && Character.getType(text.codePointAt(tokens.start(i))) != Character.OTHER_SYMBOL) {
        hidden.set(tokens.start(i), tokens.end(i));
      }
    }
  }
}
