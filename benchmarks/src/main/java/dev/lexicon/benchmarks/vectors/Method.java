package dev.lexicon.benchmarks.vectors;

import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;

/** Our side of each comparison. The peers have no minimum of reviews, so neither has this. */
enum Method {
  SKIPGRAM,
  SOFTMAX,
  GLOVE;

  static final int DIMENSIONS = 100;
  static final int THREADS = 2;

  WordVectors train(Corpus corpus, int threads) {
    SkipGram.Builder skipGram =
        SkipGram.builder().dimensions(DIMENSIONS).minReviews(1).threads(threads).copies(threads);
    return switch (this) {
      case SKIPGRAM -> skipGram.build().train(corpus);
      case SOFTMAX -> skipGram.hierarchicalSoftmax(true).sample(0).epochs(1).build().train(corpus);
      case GLOVE ->
          GloVe.builder()
              .dimensions(DIMENSIONS)
              .minReviews(1)
              .threads(threads)
              .build()
              .train(corpus);
    };
  }

  /** Goes from a file of reviews to saved vectors. Arguments: method, input, output. */
  public static void main(String[] args) throws IOException {
    try (Corpus corpus = Corpus.from(Path.of(args[1])).threads(THREADS).read()) {
      WordVectors vectors = valueOf(args[0]).train(corpus, THREADS);
      vectors.write(Path.of(args[2]));
      System.out.println("pairs " + vectors.provenance().get("pairs"));
    }
  }
}
