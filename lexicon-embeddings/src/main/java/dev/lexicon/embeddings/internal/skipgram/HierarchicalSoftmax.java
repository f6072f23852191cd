package dev.lexicon.embeddings.internal.skipgram;

import dev.lexicon.embeddings.internal.train.TrainingWords;

/** Predicts a context by the turns on its path through a Huffman tree of the vocabulary. */
public final class HierarchicalSoftmax implements Objective {
  /** A Huffman tree is only deeper than this if its counts add up to more than a long holds. */
  private static final int MAX_DEPTH = 92;

  private final int words;

  /** For each word and then each inner node: its parent's output row, doubled, plus the turn. */
  private final int[] links;

  /** Builds the tree. */
  public HierarchicalSoftmax(TrainingWords vocabulary) {
    words = vocabulary.size();
    links = new int[2 * words - 1];
    long[] sums = new long[words];
    // Words are sorted by count and nodes are made in order, so two queues replace a heap.
    int word = words - 1;
    int node = 0;
    for (int parent = 0; parent < words - 1; parent++) {
      for (int turn = 0; turn < 2; turn++) {
        if (word >= 0 && (node == parent || vocabulary.count(word) <= sums[node])) {
          sums[parent] += vocabulary.count(word);
          links[word--] = 2 * parent + turn;
        } else {
          sums[parent] += sums[node];
          links[words + node++] = 2 * parent + turn;
        }
      }
    }
  }

  @Override
  public int outputRows() {
    return Math.max(1, words - 1);
  }

  @Override
  public int maxQuestions() {
    return MAX_DEPTH;
  }

  @Override
  public void teach(GradientSteps steps, int word, int[] contexts, int count) {
    int root = links.length - 1;
    for (int i = 0; i < count; i++) {
      for (int at = contexts[i]; at != root; at = words + (links[at] >> 1)) {
        steps.ask(links[at] >> 1, links[at] & 1, 1);
      }
      steps.step();
    }
  }
}
