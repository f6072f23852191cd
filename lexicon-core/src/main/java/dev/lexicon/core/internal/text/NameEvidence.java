package dev.lexicon.core.internal.text;

import java.io.Serializable;
import java.util.Arrays;

/** How a corpus writes each word of its vocabulary, which tells names from other words. */
@SuppressWarnings("EnumOrdinal") // Indexes counts that are never stored.
public final class NameEvidence implements Serializable {
  /** How one use of a word is written. Each has a count; the rest are in small letters. */
  enum Use {
    ANY,
    /** With a capital inside a sentence. */
    NAME,
    /** With a capital that begins a sentence, before a word such as "was". */
    SUBJECT,
    /** With a capital but without an article, in a language that gives every noun a capital. */
    BARE_NOUN,
    /** With a capital that says nothing. */
    UNCLEAR
  }

  private static final long serialVersionUID = 1L;
  private static final int WIDTH = Use.values().length;

  /** Names are often typed in small letters, and other words seldom with a capital. */
  private static final double NAME_SHARE = 0.3;

  /** Many common nouns, too, often go without an article. */
  private static final double BARE_SHARE = 0.85;

  private int[] counts = new int[0];

  /** Returns whether a word is written as names are. */
  public boolean isName(int id) {
    if (id < Vocabulary.FIRST_WORD || WIDTH * id >= counts.length) {
      return false;
    }
    double named = count(id, Use.NAME);
    double subjects = count(id, Use.SUBJECT);
    double telling = count(id, Use.ANY) - count(id, Use.UNCLEAR) - subjects;
    return telling == 0
        ? subjects > 0
        : (named > NAME_SHARE * telling && (named > 1 || telling == 1))
            || named + count(id, Use.BARE_NOUN) > BARE_SHARE * telling;
  }

  /** Returns whether every use of a word has a capital, even one that could be a heading's. */
  public boolean isNeverSmall(int id) {
    return WIDTH * id < counts.length
        && count(id, Use.ANY)
            == count(id, Use.NAME) + count(id, Use.SUBJECT) + count(id, Use.UNCLEAR);
  }

  /** Returns a word's counts, to be {@linkplain #add added} to those of another vocabulary. */
  public int[] of(int id) {
    return WIDTH * id < counts.length
        ? Arrays.copyOfRange(counts, WIDTH * id, WIDTH * (id + 1))
        : new int[WIDTH];
  }

  /** Adds counts to a word's. */
  public void add(int id, int[] more) {
    reserve(id + 1);
    for (int i = 0; i < WIDTH; i++) {
      counts[WIDTH * id + i] += more[i];
    }
  }

  /** Makes room for the ids below {@code size}. */
  void reserve(int size) {
    if (counts.length < WIDTH * size) {
      counts = Arrays.copyOf(counts, WIDTH * (size + size / 4));
    }
  }

  void note(int id, int use) {
    counts[WIDTH * id + use]++;
  }

  // Only stop words, which are never names, can be too common even for that.
  private double count(int id, Use use) {
    return Integer.toUnsignedLong(counts[WIDTH * id + use.ordinal()]);
  }
}
