package dev.lexicon.embeddings;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.Checks;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.text.WordList;
import dev.lexicon.embeddings.internal.table.VectorTable;
import dev.lexicon.embeddings.internal.train.TrainingWords;
import java.util.List;
import java.util.Set;

/**
 * Measures how closely a domain's commonest words lie together: the mean cosine over all pairs of
 * them (the measure <i>m</i> of Araque, Guerini, Strapparava and Iglesias). To compare domains, use
 * the same general vectors for each. Immutable and thread-safe.
 */
public final class DomainCentrality {
  private final int words;

  private DomainCentrality(int words) {
    this.words = words;
  }

  /** Returns a builder, which works with no option set. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the mean cosine, in [-1, 1], over the pairs of different {@link #words}.
   *
   * @throws IllegalArgumentException if there are fewer than two such words
   */
  public double measure(Corpus corpus, WordVectors vectors) {
    List<String> chosen = words(corpus, vectors);
    if (chosen.size() < 2) {
      throw new IllegalArgumentException(
          "Centrality needs two words that are not stop words and have vectors, but the corpus has "
              + chosen.size());
    }
    // Each word against the sum of those before it covers every pair once.
    double[] earlier = new double[vectors.dimensions()];
    double sum = 0;
    for (String word : chosen) {
      float[] unit = VectorTable.unit(vectors.vector(word));
      for (int k = 0; k < unit.length; k++) {
        sum += unit[k] * earlier[k];
        earlier[k] += unit[k];
      }
    }
    return Math.max(-1, Math.min(1, sum / (chosen.size() * (chosen.size() - 1.0) / 2)));
  }

  /** Returns the commonest words that have a vector, apart from stop words, numbers and emoji. */
  public List<String> words(Corpus corpus, WordVectors vectors) {
    Set<String> stopWords = corpus.rules().words(WordList.STOP_WORDS);
    return new TrainingWords(Internals.encoded(corpus), 1, 1)
        .words().stream()
            .filter(word -> !stopWords.contains(word) && Character.isLetter(word.codePointAt(0)))
            .filter(vectors::contains)
            .limit(words)
            .toList();
  }

  /** Collects the settings. */
  public static final class Builder {
    private int words = 500;

    private Builder() {}

    /** Sets how many words are compared; 500 by default. The method's authors took 300 to 600. */
    public Builder words(int words) {
      this.words = Checks.atLeast("words", words, 2);
      return this;
    }

    /** Returns the measure. */
    public DomainCentrality build() {
      return new DomainCentrality(words);
    }
  }
}
