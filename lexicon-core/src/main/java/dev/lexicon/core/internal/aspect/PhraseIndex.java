package dev.lexicon.core.internal.aspect;

import dev.lexicon.core.internal.term.Terms;
import dev.lexicon.core.internal.text.LongTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Finds phrases among token ids, leftmost and longest. Immutable. */
public final class PhraseIndex {
  /** A trie, in which a word is the node with its own id. */
  private final LongTable children;

  /** For each node: twice (its phrase's index plus 1), plus 1 if a longer phrase goes on. */
  private final int[] nodes;

  /** Indexes phrases by their places in a list. One with an unknown word never matches. */
  public PhraseIndex(List<int[]> phrases, int vocabularySize) {
    children = new LongTable(phrases.size());
    IntArrayList all = new IntArrayList(new int[vocabularySize]);
    for (int phrase = 0; phrase < phrases.size(); phrase++) {
      int[] words = phrases.get(phrase);
      if (Terms.areKnown(words)) {
        int node = words[0];
        for (int i = 1; i < words.length; i++) {
          all.set(node, all.getInt(node) | 1);
          long key = (long) node << 32 | words[i];
          if (children.get(key) == 0) {
            children.put(key, all.size());
            all.add(0);
          }
          node = children.get(key);
        }
        all.set(node, 2 * (phrase + 1) | (all.getInt(node) & 1));
      }
    }
    nodes = all.toIntArray();
  }

  /** Puts the phrases among tokens {@code from} to {@code to} into {@code found}, in order. */
  public void find(int[] ids, int from, int to, Spans found) {
    found.clear();
    for (int i = from; i < to; i++) {
      if (nodes[ids[i]] != 0) {
        i = takeLongest(ids, i, to, found);
      }
    }
  }

  /** Returns the last token that was taken. */
  private int takeLongest(int[] ids, int first, int to, Spans found) {
    int phrase = 0;
    int last = first;
    for (int i = first, node = ids[first]; node != 0; i++) {
      if (nodes[node] > 1) {
        phrase = nodes[node] >> 1;
        last = i;
      }
      node =
          (nodes[node] & 1) != 0 && i + 1 < to ? children.get((long) node << 32 | ids[i + 1]) : 0;
    }
    if (phrase > 0) {
      found.add(phrase - 1, first, last);
    }
    return last;
  }
}
