package dev.lexicon.core.internal.term;

import dev.lexicon.core.internal.text.LongTable;
import dev.lexicon.core.internal.text.Vocabulary;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Numbers the terms that a {@link TermFinder} looks for. Terms form a trie over word ids: a word is
 * the node with its own id, and each further word leads to a new node. A node has two features, for
 * its plain and its negated form. Safe to share between threads once filled.
 */
public final class TermTable implements Serializable {
  /** Stands for a term that is not in the table. */
  public static final int NONE = -1;

  /** The most words in a phrase; it bounds the work done at each token. */
  public static final int MAX_WORDS = 16;

  private static final long serialVersionUID = 1L;

  // Node 0 is the clause end, which is never a term, so a failed look-up needs no test.
  final LongTable children;
  int[] features;
  final BitSet exclusive = new BitSet();
  boolean hasLongPhrases;
  private int nodes;

  /** Makes an empty table over a vocabulary of {@code words} ids. */
  public TermTable(int words, int expectedPhrases) {
    children = new LongTable(expectedPhrases);
    nodes = words;
    features = new int[2 * (words + expectedPhrases)];
    Arrays.fill(features, NONE);
  }

  /** Returns the node for a sequence of word ids, adding it if it is new. */
  public int node(int[] words) {
    hasLongPhrases |= words.length > 2;
    int node = words[0];
    for (int i = 1; i < words.length; i++) {
      int child = children.get(pair(node, words[i]));
      if (child == Vocabulary.BOUNDARY) {
        child = nodes++;
        children.add(pair(node, words[i]), child);
      }
      node = child;
    }
    if (2 * nodes > features.length) {
      int filled = features.length;
      features = Arrays.copyOf(features, 4 * nodes);
      Arrays.fill(features, filled, features.length, NONE);
    }
    return node;
  }

  /** Returns the feature that a node's plain or negated form has, or {@link #NONE}. */
  public int feature(int node, boolean negated) {
    return features[2 * node + (negated ? 1 : 0)];
  }

  /** Gives a node's plain or negated form its feature number. */
  public void put(int node, boolean negated, int feature) {
    features[2 * node + (negated ? 1 : 0)] = feature;
  }

  /** Makes a phrase's feature replace the terms within it, to which it would otherwise add. */
  public void makeExclusive(int feature) {
    exclusive.set(feature);
  }

  static long pair(int node, int word) {
    return (long) node << 32 | word;
  }
}
