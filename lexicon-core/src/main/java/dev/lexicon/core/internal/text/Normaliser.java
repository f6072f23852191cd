package dev.lexicon.core.internal.text;

import java.io.Serializable;

/** Puts single terms into normal form. Immutable and thread-safe. */
public final class Normaliser implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Tokenizer tokenizer;
  private final Vocabulary spellings;

  /** Follows the given tokenizer. */
  public Normaliser(Tokenizer tokenizer) {
    this.tokenizer = tokenizer;
    this.spellings = tokenizer.newVocabulary();
  }

  /** Returns the term's tokens joined by spaces; empty if it has none, or one is masked. */
  public String normalise(String term) {
    String normal = tokens(term);
    // A file holds the normal form, and "555=0.5" would come back as a masked "555 0.5".
    return normal.equals(term) || !tokens(normal).isEmpty() ? normal : "";
  }

  private String tokens(String term) {
    if (isPlain(term)) {
      return term;
    }
    Vocabulary vocabulary = tokenizer.withEndings(4);
    Tokens tokens = Tokens.withoutOffsets();
    tokenizer.encode(term, vocabulary, tokens);
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      int id = tokens.ids()[i];
      if (id == Vocabulary.UNKNOWN) {
        return "";
      }
      if (!Vocabulary.endsClause(id)) {
        String word = vocabulary.word(id);
        int standard = spellings.id(word);
        joined.append(joined.isEmpty() ? "" : " ");
        joined.append(standard == Vocabulary.UNKNOWN ? word : spellings.word(standard));
      }
    }
    return joined.toString();
  }

  /** Spares the tokenizer nearly every key of a lexicon that is being loaded. */
  private boolean isPlain(String term) {
    char[] chars = term.toCharArray();
    long key = 0;
    int letters = 0;
    for (int i = 0; i <= chars.length; i++) {
      char c = i < chars.length ? chars[i] : ' ';
      if (c == ' ') {
        if (letters == 0 || (key > 0 && spellings.findPacked(key, false) != Vocabulary.UNKNOWN)) {
          return false;
        }
        key = 0;
        letters = 0;
      } else if ((c < 'a' || c > 'z') && (c < 'à' || c > 'ÿ' || c == '÷')) {
        return false;
      } else if (++letters > Folding.MAX_WORD) {
        return false;
      } else if (letters > 2 && c == chars[i - 1] && c == chars[i - 2]) {
        return false;
      } else {
        // A word that cannot be packed is no variant spelling.
        key = key < 0 || c > 'z' || letters > Vocabulary.MAX_PACKED ? -1 : key << 5 | (c - 'a' + 1);
      }
    }
    return true;
  }
}
