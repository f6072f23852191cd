package dev.lexicon.eval.internal.page;

import dev.lexicon.core.internal.rules.Tokenizers;
import dev.lexicon.core.internal.text.Tokenizer;
import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds a text's addresses, handles, long numbers and order ids: what is kept out of terms. */
public final class DetailMasks {
  /** A quotation shows signatures and quoted lines too, which hold the most details of all. */
  private static final TextRules WHOLE_TEXT =
      TextRules.of(
          Locale.ENGLISH,
          Map.of(
              WordList.QUOTE_MARKS, List.of(),
              WordList.REPLY_HEADERS, List.of(),
              WordList.SIGN_OFFS, List.of(),
              WordList.DISCLAIMERS, List.of()));

  private static final Pattern HANDLE = Pattern.compile("[@＠]\\d*+[\\p{L}_][\\p{L}\\p{N}_]*+");

  private DetailMasks() {}

  /** Returns the chars to hide. */
  public static BitSet of(String text) {
    BitSet hidden = new BitSet();
    add(text, hidden);
    PeopleMasks.add(text, hidden);
    // The tokenizer skips tags, comments and scripts, but a quotation shows them.
    if (text.indexOf('<') >= 0) {
      add(text.replace('<', ' ').replace('>', ' '), hidden);
    }
    return hidden;
  }

  /** Returns whether a lexicon's term holds a detail. */
  static boolean isInTerm(String term) {
    return HANDLE.matcher(term).find()
        || (term.chars().anyMatch(Character::isDigit) && WHOLE_TEXT.normalize(term).isEmpty());
  }

  /** Returns what is shown in place of a hidden detail. */
  public static String label(String detail) {
    if (detail.contains("://") || detail.regionMatches(true, 0, "www.", 0, 4)) {
      return "[link]";
    }
    if (detail.indexOf('@') >= 0) {
      return detail.startsWith("@") ? "[handle]" : "[e-mail]";
    }
    return detail.codePoints().anyMatch(Character::isLetter) ? "[masked]" : "[number]";
  }

  private static void add(String text, BitSet hidden) {
    Tokenizer tokenizer = Tokenizers.of(WHOLE_TEXT);
    Tokens tokens = new Tokens();
    tokenizer.encode(text, tokenizer.newVocabulary(), tokens);
    for (int i = 0; i < tokens.size(); i++) {
      // A flag is unknown too, but hides nothing.
      if (tokens.ids()[i] == Vocabulary.UNKNOWN
          && Character.getType(text.codePointAt(tokens.start(i))) != Character.OTHER_SYMBOL) {
        hidden.set(tokens.start(i), tokens.end(i));
      }
    }
    HANDLE.matcher(text).results().forEach(handle -> hidden.set(handle.start(), handle.end()));
  }
}
