package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.WordVectors;
import dev.lexicon.eval.WordEvaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** Judges vectors by word similarity, and by the adjectives' signs from one pair of seeds. */
public final class VectorQuality {
  private VectorQuality() {}

  /** Varies the copies, the view and the domain. */
  public static Table table() throws IOException {
    Table table = new Table("text, trainer");
    for (String domain : List.of("restaurants", "tablets")) {
      try (Corpus corpus = Corpus.read(Data.set("reviews/" + domain + ".train"));
          Corpus contentWords = corpus.contentWords()) {
        for (int copies : new int[] {1, 2, 8, 32}) {
          String row = domain + ", skip-gram, `copies(" + copies + ")`";
          put(table, row, Method.SKIPGRAM.train(corpus, copies), domain);
        }
        put(table, domain + ", GloVe", Method.GLOVE.train(corpus, Method.THREADS), domain);
        WordVectors ofContent = Method.GLOVE.train(contentWords, Method.THREADS);
        put(table, domain + ", GloVe, content words", ofContent, domain);
      }
    }
    return table;
  }

  /** Adds the columns that the domain has a test for. */
  static void put(Table table, String row, WordVectors vectors, String domain) throws IOException {
    table
        .put(row, "WordSim-353", spearman(vectors, "wordsim353.tsv"))
        .put(row, "MEN", spearman(vectors, "men.txt"));
    if (Files.exists(Data.path("adjectives").resolve(domain + ".tsv"))) {
      table.put(row, "adjectives", adjectives(vectors, domain));
    }
  }

  static double adjectives(WordVectors vectors, String domain) throws IOException {
    return WordEvaluator.read(Data.path("adjectives/" + domain + ".tsv"))
        .without(List.of("excellent", "horrible"))
        .evaluate(seeded(vectors))
        .accuracy();
  }

  static Lexicon seeded(WordVectors vectors) {
    return SeedPolarity.builder()
        .positive("excellent")
        .negative("horrible")
        .build()
        .induce(vectors);
  }

  /** Over the pairs whose words both have vectors. */
  static double spearman(WordVectors vectors, String file) throws IOException {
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
