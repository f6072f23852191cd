package dev.lexicon.core.internal.language;

import dev.lexicon.core.internal.text.Tokens;
import dev.lexicon.core.internal.text.Vocabulary;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Set;

/**
 * The ids of the common words that are far likelier in one language than in any other. A text that
 * is full of them needs no {@link Evidence}, which costs half as much as tokenising it. Thread-safe
 * once its vocabulary has stopped growing.
 */
public final class TellingWords {
  /** So many different ones, and one in so many tokens, leave no doubt. */
  private static final int ENOUGH = 4;

  private final Set<String> words;
  private final Vocabulary vocabulary;

  /** By id, a bit that few other telling words have; 0 for a word that tells nothing. */
  private long[] bits = new long[0];

  private int marked;

  /** Finds a language's telling words in a vocabulary. */
  public TellingWords(Language language, Vocabulary vocabulary) {
    words = Profiles.BUILT_IN.tellingWords(language);
    this.vocabulary = vocabulary;
    markNewWords();
  }

  /** Returns whether tokens {@code from} to {@code to} begin plainly in the language. */
  public boolean abound(Tokens tokens, int from, int to) {
    if (marked < vocabulary.size()) {
      markNewWords();
    }
    int[] ids = tokens.ids();
    int end = Math.min(to, from + Evidence.MAX_TOKENS);
    long seen = 0;
    int uses = 0;
    for (int i = from; i < end; i++) {
      seen |= bits[ids[i]];
      uses += Long.bitCount(bits[ids[i]]);
    }
    return Long.bitCount(seen) >= ENOUGH && ENOUGH * uses >= end - from;
  }

  private void markNewWords() {
    bits = LongArrays.grow(bits, vocabulary.size());
    for (; marked < vocabulary.size(); marked++) {
      String word = vocabulary.word(marked);
      // By its spelling, since ids differ from thread to thread.
      bits[marked] = words.contains(word) ? 1L << word.hashCode() : 0;
    }
  }
}
