package dev.lexicon.core.internal.published;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a cell can hold more than a term. The tokenizer would make a phrase of each, so
 * a file with many is in a layout that we do not know.
 */
enum Misfit {
  SENTENCE(
      "^\\s*+(?:\\S++\\s++){8}\\S",
      "whole sentences or rows of numbers. Read reviews with Corpus.read, and vectors with"
          + " WordVectors.read"),
  WILDCARD(
      "\\p{L}{2}\\*$",
      "stems with a wildcard, such as admir*. Write each word out, since terms are matched whole"),
  TAG(
      // Signs that glue a tag on; then a part of speech or a decimal, as a word of its own.
      "\\p{L}{2} ?[|/#%=:;,\\t(\\[<][\\p{L}\\d\"+-]|\\p{L}{2}\\.\\p{L}{2}|\\p{L}{2}[._-][anrsv](?:\\.\\d++)?$"
          + "|(?:^|[ ._-])(?:ADJ[A-Z]?|ADV|NOUN|VERB|NNP?S?|JJ[RS]?|RB|VB[DGNPZ]?|VV[A-Z]{2,3}"
          + "|adj|adv|adjective|adverb|noun|verb)(?:$|[ _])|^[anrsv]$|\\p{L} [-+]?\\d*+[.,]\\d",
      "tags or further values, such as gut|ADJX or good NN. Keep only the term in the first column"
          + " of text, and its polarity in another");

  /** Spares most cells the slower patterns. */
  private static final Pattern PLAIN_WORD = Pattern.compile("(?!ad[jv]|noun|verb)[a-z]{2,}+");

  private final Pattern pattern;
  private final String advice;

  Misfit(String pattern, String advice) {
    this.pattern = Pattern.compile(pattern);
    this.advice = advice;
  }

  /** Returns null for a cell that looks like a term. */
  static @Nullable Misfit of(String cell) {
    if (PLAIN_WORD.matcher(cell).matches()) {
      return null;
    }
    for (Misfit misfit : values()) {
      if (misfit.pattern.matcher(cell).find()) {
        return misfit;
      }
    }
    return null;
  }

  String problem() {
    return "the layout is unknown: in place of terms it has " + advice;
  }
}
