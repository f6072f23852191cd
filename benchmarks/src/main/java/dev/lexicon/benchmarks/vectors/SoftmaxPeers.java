package dev.lexicon.benchmarks.vectors;

import static dev.lexicon.benchmarks.support.Table.figure;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.internal.corpus.Block;
import dev.lexicon.core.internal.corpus.EncodedCorpus;
import dev.lexicon.core.internal.text.Vocabulary;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import dev.lexicon.eval.SentenceEvaluator;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** The paper's skip-gram, as we, gensim and MLlib train it on the same tokens. */
public final class SoftmaxPeers {
  private static final int SEEDS = 3;
  private static final List<String> MEASURES =
      List.of("sentences", "adjectives", "WordSim-353", "MEN");

  private interface Trainer {
    WordVectors train(int seed) throws IOException;
  }

  private SoftmaxPeers() {}

  /** Each measure's mean and range over some seeds, on the restaurant reviews' content words. */
  public static Table table() throws IOException {
    Table table = new Table("trainer");
    try (Corpus reviews = Corpus.read(Data.set("reviews/restaurants.train"));
        Corpus content = reviews.contentWords()) {
      Path tokens = write(Internals.encoded(content));
      SkipGram.Builder ours =
          SkipGram.builder()
              .hierarchicalSoftmax(true)
              .sample(0)
              .minReviews(1)
              .copies(Method.THREADS);
      put(table, "ours", seed -> ours.epochs(1).seed(seed).build().train(content));
      put(table, "gensim, `hs=1`", peer(Command.python("softmax_gensim.py"), tokens));
      put(table, "MLlib", peer(Command.spark(SparkWord2Vec.class), tokens));
      put(table, "ours, five epochs", seed -> ours.epochs(5).seed(seed).build().train(content));
    }
    return table;
  }

  private static Trainer peer(Command command, Path tokens) {
    return seed -> {
      Path vectors = Data.scratch("softmax.vectors");
      command.with(tokens, vectors, Method.DIMENSIONS, Method.THREADS, seed).run();
      return WordVectors.read(vectors);
    };
  }

  private static void put(Table table, String row, Trainer trainer) throws IOException {
    SentenceEvaluator sentences =
        SentenceEvaluator.read(Data.path("semeval/2015-restaurants.xml")).countingWords();
    List<double[]> runs = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      WordVectors vectors = trainer.train(seed);
      runs.add(
          new double[] {
            sentences.evaluate(VectorQuality.seeded(vectors)).accuracy(),
            VectorQuality.adjectives(vectors, "restaurants"),
            VectorQuality.spearman(vectors, "wordsim353.tsv"),
            VectorQuality.spearman(vectors, "men.txt")
          });
    }
    for (String measure : MEASURES) {
      DoubleSummaryStatistics all =
          runs.stream().mapToDouble(run -> run[MEASURES.indexOf(measure)]).summaryStatistics();
      table.put(
          row,
          measure,
          figure(all.getAverage())
              + " ("
              + figure(all.getMin())
              + " to "
              + figure(all.getMax())
              + ")");
    }
  }

  private static Path write(EncodedCorpus corpus) throws IOException {
    Path file = Data.scratch("content-words.txt");
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int index = 0; index < corpus.blockCount(); index++) {
        Block block = corpus.block(index);
        for (int review = 0; review < block.size(); review++) {
          out.write(
              Arrays.stream(block.tokens(), block.start(review), block.end(review))
                  .filter(id -> id >= Vocabulary.FIRST_WORD)
                  .mapToObj(corpus.vocabulary()::word)
                  .collect(Collectors.joining(" ", "", "\n")));
        }
      }
    }
    return file;
  }
}
