package dev.lexicon.benchmarks.adaptation;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Times training and scoring beside fastText, which gets the same reviews already tokenised. The
 * arguments are domains under reviews/; the default is restaurants.
 */
public final class Speed {
  private static final int RUNS = 3;
  private static final int SHORT_TEXT = 2048;

  /** What a user of lexicon-adapt has; the JVM would otherwise open Spark's 200 jars. */
  private static final List<String> CLASS_PATH =
      Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
          .filter(
              entry ->
                  entry.matches(
                      ".*(classes|fastutil-core.*|jackson-core-.*|icu4j.*|lexicon-[^/]*jar)"))
          .toList();

  // Keeps the JIT from dropping the work.
  private static volatile double sink;

  private Speed() {}

  private interface Timed {
    double seconds() throws IOException;
  }

  /** Prints the median of three runs for each job. */
  public static void main(String[] args) throws IOException {
    for (String domain : args.length > 0 ? args : new String[] {"restaurants"}) {
      Path file = Data.uncompressed("reviews/" + domain + ".train.jsonl.gz");
      List<Review> reviews;
      Path tokenised;
      try (Corpus corpus = Corpus.read(file)) {
        reviews = PeerFiles.polar(corpus);
        tokenised = PeerFiles.tokenised("speed.txt", reviews, corpus.rules());
      }
      System.out.println(domain);
      Path lexicon = Data.scratch("speed.tsv");
      Path model = Data.scratch("speed-model");
      training(file, lexicon, tokenised, model);
      scoring(Scorer.of(Lexicon.read(lexicon)), reviews, tokenised, Path.of(model + ".bin"));
    }
    Command first = Command.java(CLASS_PATH, FirstScore.class, List.of());
    print(
        "first score in a new JVM: %.0f ms",
        median(() -> Double.parseDouble(first.run().output().split(" ", -1)[0])));
  }

  private static void training(Path file, Path lexicon, Path tokenised, Path model)
      throws IOException {
    Command peer =
        Command.of(
            "fasttext",
            "supervised",
            "-input",
            tokenised,
            "-output",
            model,
            "-dim",
            10,
            "-wordNgrams",
            2,
            "-epoch",
            5,
            "-thread",
            2,
            "-verbose",
            0);
    Command ours =
        Command.java(CLASS_PATH, FileToLexicon.class, List.of("-Xmx512m"), file, lexicon);
    double theirs = median(() -> peer.run().seconds());
    double cold = median(() -> ours.run().seconds());
    double warm =
        median(
            () -> {
              long start = System.nanoTime();
              FileToLexicon.main(new String[] {file.toString(), lexicon.toString()});
              return (System.nanoTime() - start) / 1e9;
            });
    print(
        "  file to saved model: fastText %.2f s; new JVM %.2f s (%.1fx); warm JVM %.2f s (%.1fx)",
        theirs, cold, theirs / cold, warm, theirs / warm);
  }

  private static void scoring(Scorer scorer, List<Review> reviews, Path tokenised, Path model)
      throws IOException {
    Path nothing = Files.writeString(Data.scratch("empty.txt"), "");
    double loading =
        median(() -> Command.of("fasttext", "predict", model, nothing).run().seconds());
    double theirs =
        median(() -> Command.of("fasttext", "predict", model, tokenised).run().seconds()) - loading;
    List<String> texts = reviews.stream().map(Review::text).toList();
    double megabytes = Files.size(PeerFiles.raw("speed-raw.txt", reviews)) / 1e6;
    double ours = median(() -> seconds(texts, text -> scorer.score(text).value()));
    print(
        "  scoring %.0f MB on one thread: fastText %.0f MB/s; score %.0f MB/s (%.1fx)",
        megabytes, megabytes / theirs, megabytes / ours, theirs / ours);
    print(
        "  explain %.0f MB/s; scoreSentences %.0f MB/s; scoreAll %.0f MB/s",
        megabytes / median(() -> seconds(texts, text -> scorer.explain(text).value())),
        megabytes / median(() -> seconds(texts, text -> scorer.scoreSentences(text).size())),
        megabytes / median(() -> seconds(List.of(texts), all -> scorer.scoreAll(all).size())));
    String joined = String.join(" ", texts);
    double[] micros = new double[Math.min(20_000, joined.length() / SHORT_TEXT)];
    for (int i = 0; i < micros.length; i++) {
      String text =
          new String(joined.substring(i * SHORT_TEXT, (i + 1) * SHORT_TEXT).toCharArray());
      long start = System.nanoTime();
      sink = scorer.score(text).value();
      micros[i] = (System.nanoTime() - start) / 1e3;
    }
    Arrays.sort(micros);
    print(
        "  a 2 KB text: median %.0f us, 99th percentile %.0f us",
        micros[micros.length / 2], micros[micros.length * 99 / 100]);
  }

  private static <T> double seconds(List<T> inputs, ToDoubleFunction<T> job) {
    long start = System.nanoTime();
    double sum = sink;
    for (T input : inputs) {
      sum += job.applyAsDouble(input);
    }
    sink = sum;
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(Timed job) throws IOException {
    double[] times = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      times[run] = job.seconds();
    }
    Arrays.sort(times);
    return times[RUNS / 2];
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private static void print(String format, Object... figures) {
    System.out.println(String.format(Locale.ROOT, format, figures));
  }
}
