package dev.lexicon.benchmarks.corpus;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/** Times each reader, and each view, on the same reviews in a warm JVM: the best of five runs. */
public final class Readers {
  private static final int REVIEWS = 30_000;
  private static final int RUNS = 5;

  private interface Job {
    Corpus run() throws IOException;
  }

  private Readers() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    List<Review> reviews;
    try (Corpus all = Corpus.read(Data.path("reviews/restaurants.train.jsonl.gz"))) {
      reviews = all.reviews().limit(REVIEWS).toList();
    }
    Path folder = Files.createDirectories(Data.scratch("readers"));
    // Every row is against the same bytes, so that packing and markup earn nothing.
    double megabytes = Files.size(Export.JSON_LINES.write(reviews, folder)) / 1e6;
    System.out.printf("%d reviews, %.1f MB as JSON Lines%n", REVIEWS, megabytes);
    for (Export export : Export.values()) {
      Path path = export.write(reviews, folder);
      report(export.name(), megabytes, () -> Corpus.read(path));
    }
    report("Corpus.of", megabytes, () -> Corpus.of(reviews));
    view("withoutStopWords", megabytes, reviews, Corpus::withoutStopWords);
    view("withPhrases", megabytes, reviews, Corpus::withPhrases);
    view("contentWords", megabytes, reviews, Corpus::contentWords);
  }

  private static void view(
      String name, double megabytes, List<Review> reviews, UnaryOperator<Corpus> view)
      throws IOException {
    try (Corpus corpus = Corpus.of(reviews)) {
      report(name, megabytes, () -> view.apply(corpus));
    }
  }

  private static void report(String name, double megabytes, Job job) throws IOException {
    double best = Double.POSITIVE_INFINITY;
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      try (Corpus corpus = job.run()) {
        best = Math.min(best, (System.nanoTime() - start) / 1e9);
        if (corpus.size() != REVIEWS) {
          throw new IllegalStateException(name + " gave " + corpus);
        }
      }
    }
    System.out.printf("%-20s %6.3f s %6.0f MB/s%n", name, best, megabytes / best);
  }
}
