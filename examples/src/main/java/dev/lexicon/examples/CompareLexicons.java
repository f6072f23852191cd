package dev.lexicon.examples;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.eval.Comparison;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.Results;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares lexicons, ours or published ones, with the built-in one on rated reviews. */
public final class CompareLexicons {
  private CompareLexicons() {}

  /** Takes reviews that no lexicon was learned from, a CSV file to write, and the lexicons. */
  public static void main(String[] args) throws IOException {
    if (args.length < 3) {
      throw new IllegalArgumentException("usage: CompareLexicons REVIEWS RESULTS.csv LEXICON...");
    }
    if (Files.exists(Path.of(args[1]))) {
      throw new IllegalArgumentException(args[1] + " exists; name a new file for the results");
    }
    Comparison.Builder comparison =
        Comparison.builder().lexicon("built-in", Lexicons.english()).baseline("built-in");
    for (int i = 2; i < args.length; i++) {
      comparison.lexicon(args[i], Lexicon.read(Path.of(args[i])));
    }
    try (Corpus reviews = Corpus.read(Path.of(args[0]))) {
      comparison.test("reviews", ReviewEvaluator.of(reviews), Metric.BALANCED_ACCURACY, Metric.AUC);
      Results results = comparison.intervals().build().run();
      System.out.print(results.toText());
      results.writeCsv(Path.of(args[1]));
    }
  }
}
