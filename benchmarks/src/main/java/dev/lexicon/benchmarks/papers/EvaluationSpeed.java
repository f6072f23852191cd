package dev.lexicon.benchmarks.papers;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.eval.Evaluation;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.RegressionEvaluator;
import dev.lexicon.eval.ReviewEvaluator;
import dev.lexicon.eval.SentenceEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times the reading of each published lexicon, and each kind of test: first call, and best of 3.
 */
public final class EvaluationSpeed {
  private interface Job<T> {
    T run() throws IOException;
  }

  private EvaluationSpeed() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws IOException {
    try (Stream<Path> files = Files.list(Data.path("lexicons"))) {
      for (Path file : files.sorted().toList()) {
        time(file.getFileName().toString(), () -> Lexicon.read(file));
      }
    }
    Lexicon liu = Lexicon.read(Data.path("lexicons/bing-liu"));
    SentenceEvaluator sentences =
        time(
            "read SemEval XML",
            () -> SentenceEvaluator.read(Data.path("semeval/2015-laptops.xml")));
    SentenceEvaluator counting = time("tag the sentences", sentences::countingWords);
    time("sentence test, counting", () -> counting.evaluate(liu));
    try (Corpus reviews = Corpus.read(Data.path("reviews/restaurants.test.jsonl.gz"))) {
      Evaluation direct = time("review test", () -> ReviewEvaluator.of(reviews).evaluate(liu));
      Evaluation other = ReviewEvaluator.of(reviews).evaluate(Lexicons.english());
      time("regression test", () -> RegressionEvaluator.of(reviews).evaluate(liu));
      time("interval, accuracy", () -> direct.interval(Metric.ACCURACY));
      time("interval, AUC", () -> direct.interval(Metric.AUC));
      time("paired test, accuracy", () -> direct.against(other, Metric.ACCURACY));
      time("paired test, AUC", () -> direct.against(other, Metric.AUC));
    }
  }

  private static <T> T time(String name, Job<T> job) throws IOException {
    long start = System.nanoTime();
    T result = job.run();
    long first = System.nanoTime() - start;
    long best = first;
    for (int again = 0; again < 2; again++) {
      start = System.nanoTime();
      result = job.run();
      best = Math.min(best, System.nanoTime() - start);
    }
    System.out.printf(
        Locale.ROOT, "%-32s first %5.0f ms, best %5.0f ms%n", name, first / 1e6, best / 1e6);
    return result;
  }
}
