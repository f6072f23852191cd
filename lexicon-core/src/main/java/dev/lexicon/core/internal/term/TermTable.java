package dev.lexicon.core.internal.term;

import dev.lexicon.core.entry.Formula;
import dev.lexicon.core.internal.text.LongTable;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.core.text.TextRules;
import dev.lexicon.core.text.WordList;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the terms that a {@link TermFinder} looks for. Terms form a trie over word ids: a word is
 * the node with its own id, and each further word leads to a new node. A node has two slots, for
 * its plain and its negated form, each of which holds an opinion's feature or a cue's. Safe to
 * share between threads once filled.
 */
public final class TermTable implements Serializable {
  /** Stands for a term that is not in the table. */
  public static final int NONE = -1;

  /** The most words in a phrase; it bounds the work done at each token. */
  public static final int MAX_WORDS = 16;

  /** The bit in {@link #begins} of a pair with which a longer cue begins. */
  static final int LONG_CUE = 4;

  private static final long serialVersionUID = 1L;

  private static final WordList[] OPERATORS = {
    WordList.MODIFIERS,
    WordList.CLAUSE_MODIFIERS,
    WordList.NEAR_NEGATORS,
    WordList.EXCESS_WORDS,
    WordList.TURNS,
    WordList.NEUTRAL_PHRASES,
    WordList.NAME_PHRASES
  };

  final Clauses clauses;
  final Formula formula;

  // Node 0 is the clause end, which is never a term, so a failed look-up needs no test.
  final LongTable children;
  private final long[] sieve;
  private final int sieveShift;
  int[] cues = new int[0];
  int[] opinions = new int[0];

  /** Each opinion slot's polarity, before any rule. */
  float[] polarities = new float[0];

  @Nullable Operator[] operators = new Operator[0];

  /** For a word or a pair with which an opinion or an operator begins, a bit for each form. */
  byte[] begins = new byte[0];

  boolean hasLongCues;
  int features;
  private int nodes;

  /** Makes a table with no terms, over a vocabulary that will not grow any more. */
  public TermTable(TextRules rules, Formula formula, Vocabulary vocabulary, int expectedPhrases) {
    this.formula = formula;
    clauses = new Clauses(rules, vocabulary);
    children = new LongTable(expectedPhrases);
    // At 16 to 32 bits a pair, it fits the fastest cache and passes few that it should not.
    sieve = new long[Integer.highestOneBit(Math.min(expectedPhrases, 1 << 24) + 512) / 2];
    sieveShift = Long.numberOfLeadingZeros(64L * sieve.length - 1);
    nodes = vocabulary.size();
    resize(nodes + expectedPhrases);
    for (WordList list : OPERATORS) {
      for (RuleWords.Item item : RuleWords.of(rules, list, vocabulary)) {
        int node = begin(item.ids(), false);
        operators[node] = new Operator(list, item.factor(), operators[node]);
      }
    }
  }

  /** Numbers a cue's plain or negated form. */
  public void putCue(int[] words, boolean negated, int feature) {
    int slot = slot(node(words, words.length), negated);
    if (words.length > 2) {
      hasLongCues = true;
      int pair = node(words, 2);
      begins[pair] = (byte) (begins[pair] | LONG_CUE);
    }
    cues[slot] = feature;
    opinions[slot] = NONE;
    features = Math.max(features, feature + 1);
  }

  /**
   * Numbers an opinion's plain or negated form. A plain one is negated by rule, as the next
   * feature, until its negated form is put.
   *
   * @param feature an even number
   */
  public void putOpinion(int[] words, boolean negated, int feature, double polarity) {
    int slot = slot(begin(words, negated), negated);
    put(slot, feature, polarity);
    if (!negated && cues[slot + 1] == NONE && opinions[slot + 1] == NONE) {
      put(slot + 1, feature + 1, polarity);
    }
    features = Math.max(features, feature + 2);
  }

  /** Returns whether a plain or negated form has a feature of either kind. */
  public boolean has(int[] words, boolean negated) {
    int slot = slot(node(words, words.length), negated);
    return cues[slot] != NONE || opinions[slot] != NONE;
  }

  private void put(int slot, int feature, double polarity) {
    opinions[slot] = feature;
    polarities[slot] = (float) polarity;
    cues[slot] = NONE;
  }

  private int begin(int[] words, boolean onlyNegated) {
    int first = node(words, Math.min(2, words.length));
    begins[first] = (byte) (begins[first] | (onlyNegated ? 2 : 3));
    return node(words, words.length);
  }

  /** Returns the node for the first so many word ids, adding it if it is new. */
  private int node(int[] words, int length) {
    int node = words[0];
    for (int i = 1; i < length; i++) {
      int child = child(node, words[i]);
      if (child == Vocabulary.BOUNDARY) {
        child = nodes++;
        sieve[sieveBit(node, words[i]) >>> 6] |= 1L << sieveBit(node, words[i]);
        children.put((long) node << 32 | words[i], child);
      }
      node = child;
    }
    if (nodes > begins.length) {
      resize(nodes + nodes / 2);
    }
    return node;
  }

  private void resize(int capacity) {
    int filled = cues.length;
    cues = Arrays.copyOf(cues, 2 * capacity);
    opinions = Arrays.copyOf(opinions, 2 * capacity);
    Arrays.fill(cues, filled, cues.length, NONE);
    Arrays.fill(opinions, filled, opinions.length, NONE);
    polarities = Arrays.copyOf(polarities, 2 * capacity);
    operators = Arrays.copyOf(operators, capacity);
    begins = Arrays.copyOf(begins, capacity);
  }

  /** Returns the node that a word leads to from another, or 0. */
  int child(int node, int word) {
    return children.get((long) node << 32 | word);
  }

  /** Returns 0 if {@link #child} is sure to give 0, and otherwise 1. */
  int mayPair(int first, int second) {
    int bit = sieveBit(first, second);
    return (int) (sieve[bit >>> 6] >>> bit) & 1;
  }

  private int sieveBit(int node, int word) {
    return (int) ((((long) node << 32 | word) * 0xC2B2AE3D27D4EB4FL) >>> sieveShift);
  }

  private static int slot(int node, boolean negated) {
    return 2 * node + (negated ? 1 : 0);
  }
}
