package dev.lexicon.embeddings.outside;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import dev.lexicon.embeddings.GloVe;
import java.util.List;

/** A user's program, in a package of its own so that it can run beside the modules. */
public final class PrintKernel {
  private PrintKernel() {}

  /** Trains on text that is long enough for the Vector API, but has very few distinct pairs. */
  public static void main(String[] args) {
    Corpus corpus = Corpus.of(List.of(Review.of("the soup was cold ".repeat(50_000))));
    System.out.println(
        GloVe.builder().minReviews(1).build().train(corpus).provenance().get("kernel"));
  }
}
