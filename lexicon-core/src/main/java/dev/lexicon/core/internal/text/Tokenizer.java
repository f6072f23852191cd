package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Turns text into token ids, in time linear in its length. Immutable and thread-safe. */
public final class Tokenizer implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final Set<String> UNSPACED = Set.of("zh", "ja", "th", "lo", "km", "my");

  /** The copy of a longer text is let go at once, to leave the heap to what comes next. */
  private static final int MAX_KEPT_CHARS = 1 << 20;

  final boolean turkic;
  final boolean segmentsByDictionary;
  final Set<String> elisions;
  final Set<String> negations;
  private final List<String> spellings;

  /**
   * Makes the tokenizer for a language.
   *
   * @param lists the word lists, by their names in a lexicon file
   */
  public Tokenizer(Locale language, Map<String, Set<String>> lists) {
    String code = language.getLanguage();
    this.turkic = code.equals("tr") || code.equals("az");
    this.segmentsByDictionary = UNSPACED.contains(code);
    this.spellings = List.copyOf(lists.getOrDefault("spellings", Set.of()));
    this.elisions = Set.copyOf(lists.getOrDefault("elisions", Set.of()));
    // In unspaced scripts a negator is cut from its neighbour, except in an idiom.
    this.negations = new HashSet<>(lists.getOrDefault("negators", Set.of()));
    negations.addAll(lists.getOrDefault("negation-idioms", Set.of()));
  }

  /** Returns a vocabulary that holds only this language's variant spellings. */
  public Vocabulary newVocabulary() {
    Vocabulary vocabulary = new Vocabulary(64);
    for (String pair : spellings) {
      int equals = pair.indexOf('=');
      if (equals < 1 || equals == pair.length() - 1) {
        throw new IllegalArgumentException(
            "a spelling must read variant=standard, not \"" + pair + "\"");
      }
      vocabulary.alias(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return vocabulary;
  }

  /** Tokenises {@code text}, adding new words to the vocabulary. */
  public void encode(String text, Vocabulary growing, Tokens out) {
    tokenize(text, growing, true, out);
  }

  /** Tokenises {@code text}, leaving the vocabulary as it is. */
  public void lookUp(String text, Vocabulary frozen, Tokens out) {
    tokenize(text, frozen, false, out);
  }

  /** Returns a single word in normal form, without cutting it into tokens. */
  public String fold(String word) {
    char[] folded = new char[Folding.MAX_WORD];
    int length = Folding.fold(word.toCharArray(), 0, word.length(), turkic, folded);
    return length < 0 ? word : new String(folded, 0, Folding.shortenRuns(folded, length, 2));
  }

  private void tokenize(String text, Vocabulary vocabulary, boolean grow, Tokens out) {
    int length = text.length();
    if (out.text.length < length + Scan.PADDING) {
      out.text = new char[length + Math.min(length, 4096) + Scan.PADDING];
    }
    text.getChars(0, length, out.text, 0);
    out.clear(length);
    if (text.indexOf('<') < 0 && text.indexOf('&') < 0) {
      new Scan(this, length, vocabulary, grow, out).run();
    } else {
      Markup markup = new Markup(text, out.text);
      new Scan(this, markup.strip(), vocabulary, grow, out).run();
      out.restoreOffsets(markup);
    }
    if (length > MAX_KEPT_CHARS) {
      out.text = new char[0];
    }
  }
}
