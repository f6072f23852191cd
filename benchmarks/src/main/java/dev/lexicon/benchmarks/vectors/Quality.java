package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.WordVectors;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** Judges vectors by word similarity, and by the adjectives' signs from one pair of seeds. */
public final class Quality {
  static final String HEADING = "WordSim-353 | MEN | adjectives";

  private Quality() {}

  /** Prints a table for each domain named, by default restaurants and tablets. */
  public static void main(String[] args) throws IOException {
    for (String domain : args.length > 0 ? List.of(args) : List.of("restaurants", "tablets")) {
      System.out.println("| " + domain + " | " + HEADING + " |");
      try (Corpus corpus = Corpus.read(Data.path("reviews/" + domain + ".train.jsonl.gz"));
          Corpus contentWords = corpus.contentWords()) {
        for (int threads : new int[] {1, 2, 8, 32}) {
          print(
              "skip-gram, threads and copies " + threads,
              Method.SKIPGRAM.train(corpus, 100, threads),
              domain);
        }
        print("GloVe", Method.GLOVE.train(corpus, 100, Method.THREADS), domain);
        print(
            "GloVe, content words", Method.GLOVE.train(contentWords, 100, Method.THREADS), domain);
      }
    }
  }

  private static void print(String name, WordVectors vectors, String domain) throws IOException {
    System.out.println("| " + name + " | " + cells(vectors, domain) + " |");
  }

  static String cells(WordVectors vectors, String domain) throws IOException {
    double adjectives =
        WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"))
            .without(List.of("excellent", "horrible"))
            .evaluate(
                SeedPolarity.builder()
                    .positive("excellent")
                    .negative("horrible")
                    .build()
                    .induce(vectors))
            .accuracy();
    return String.format(
        Locale.ROOT,
        "%.3f | %.3f | %.3f",
        spearman(vectors, "wordsim353.tsv"),
        spearman(vectors, "men.txt"),
        adjectives);
  }

  /** Over the pairs whose words both have vectors. */
  private static double spearman(WordVectors vectors, String file) throws IOException {
    List<String[]> pairs =
        Files.readAllLines(Data.path("similarity/" + file)).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> line.split("\t"))
            .filter(pair -> Arrays.stream(pair, 0, 2).allMatch(vectors::contains))
            .toList();
    return new SpearmansCorrelation()
        .correlation(
            pairs.stream().mapToDouble(pair -> Double.parseDouble(pair[2])).toArray(),
            pairs.stream().mapToDouble(pair -> vectors.similarity(pair[0], pair[1])).toArray());
  }
}
