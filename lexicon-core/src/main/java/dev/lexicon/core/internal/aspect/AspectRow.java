package dev.lexicon.core.internal.aspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.text.TextRules;
import java.text.Normalizer;

/**
 * A row of an aspects file. A term has no opinion, an implied opinion has no term, and a pair has
 * both.
 *
 * @param aspect empty for a pair, and for a row that was removed
 * @param polarity a pair's; otherwise 0
 * @param mentions how often discovery saw it
 */
public record AspectRow(
    String term, String opinion, String aspect, double polarity, long mentions, State state) {
  /** The term of a pair that serves every term that has none of its own. */
  public static final String ANY = "*";

  private static final int MAX_NAME = 100;

  /** Who decided the row. */
  public enum State {
    LEARNED,
    EDITED,
    REMOVED
  }

  /** Rounds the polarity to four decimals, as the file has it. */
  public AspectRow {
    polarity = Math.round(polarity * 1e4) / 1e4;
  }

  /** Returns what tells this row from all others. */
  public String key() {
    return key(term, opinion);
  }

  /** Returns the key of the row with these normalised words. */
  public static String key(String term, String opinion) {
    return term + '\t' + opinion;
  }

  public boolean isTerm() {
    return opinion.isEmpty();
  }

  public boolean isImplied() {
    return term.isEmpty();
  }

  public boolean isPair() {
    return !isTerm() && !isImplied();
  }

  public boolean isRemoved() {
    return state == State.REMOVED;
  }

  /**
   * Returns this row with its words in normal form.
   *
   * @throws IllegalArgumentException if they cannot be a term, or a pair's opinion is not one word
   */
  public AspectRow normalised(TextRules rules) {
    String word = normal(opinion, rules);
    if (isPair() && word.indexOf(' ') >= 0) {
      throw new IllegalArgumentException(
          "a pair's opinion must be one word, not \"" + word + "\"; put a phrase into the lexicon");
    }
    return new AspectRow(
        isPair() && term.equals(ANY) ? ANY : normal(term, rules),
        word,
        aspect,
        polarity,
        mentions,
        state);
  }

  private static String normal(String words, TextRules rules) {
    return words.isEmpty() ? "" : String.join(" ", Terms.words(Terms.checked(words, rules)));
  }

  /** Returns an aspect's name without stray spaces, or says why it cannot be one. */
  public static String checkedName(String name) {
    String tidy = Normalizer.normalize(name, Normalizer.Form.NFKC).strip().replaceAll("\\s+", " ");
    if (tidy.isEmpty()
        || tidy.length() > MAX_NAME
        || tidy.equalsIgnoreCase("remove")
        || !UTF_8.newEncoder().canEncode(tidy)) {
      throw new IllegalArgumentException(
          "an aspect's name needs 1 to "
              + MAX_NAME
              + " whole characters, and cannot be \"remove\"");
    }
    return tidy;
  }

  /** Returns this row as one that a person has decided. */
  public AspectRow edited() {
    return isRemoved()
        ? this
        : new AspectRow(term, opinion, aspect, polarity, mentions, State.EDITED);
  }

  AspectRow withAspect(String name) {
    return name.equals(aspect)
        ? this
        : new AspectRow(term, opinion, name, polarity, mentions, state);
  }

  /** Returns this row with another count. */
  public AspectRow withMentions(long count) {
    return new AspectRow(term, opinion, aspect, polarity, isRemoved() ? 0 : count, state);
  }
}
