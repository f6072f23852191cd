package dev.lexicon.benchmarks.vectors;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.text.Token;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Times training, beside the peer. Our time is a whole new JVM's, from raw reviews to saved
 * vectors. The peer is given our tokens, and the ratio leaves out its start-up.
 */
public final class TrainingSpeed {
  private record Text(String domain, int reviews) {}

  // 8M, 8M, 2M and 0.1M words. The peers take minutes on more.
  private static final Text LARGE = new Text("restaurants", 60_000);
  private static final Text OTHER = new Text("movies", 35_000);
  private static final Text MIDDLING = new Text("restaurants", 15_000);
  private static final Text SMALL = new Text("restaurants", 800);

  private TrainingSpeed() {}

  /** Negative sampling, beside gensim. */
  public static Table skipGram() throws IOException {
    return table(
        Method.SKIPGRAM, "gensim", Command.python("skipgram_gensim.py"), LARGE, OTHER, SMALL);
  }

  /** GloVe, beside text2vec. */
  public static Table glove() throws IOException {
    Command peer = Command.of("Rscript", "benchmarks/peers/glove_text2vec.R");
    return table(Method.GLOVE, "text2vec", peer, LARGE, OTHER, SMALL);
  }

  /** Hierarchical softmax, beside Spark. */
  public static Table softmax() throws IOException {
    return table(Method.SOFTMAX, "MLlib", Command.spark(SparkWord2Vec.class), MIDDLING);
  }

  private static Table table(Method method, String peerName, Command peer, Text... texts)
      throws IOException {
    Table table = new Table("words, trainer");
    Path tokens = Data.scratch("vectors-tokens.txt");
    Path vectors = Data.scratch("vectors.bin");
    for (Text text : texts) {
      Path reviews = Data.firstReviews(text.domain, text.reviews);
      String words = format("%s, %.1fM, ", text.domain, tokenise(reviews, tokens) / 1e6);
      Command.Result theirs = peer.with(tokens, vectors, Method.DIMENSIONS, Method.THREADS).run();
      double peerSeconds = theirs.figure("seconds");
      String time =
          Table.time(peerSeconds) + "; " + Table.time(theirs.seconds()) + " with its start";
      put(table, words + peerName, time, theirs);
      VectorQuality.put(table, words + peerName, WordVectors.read(vectors), text.domain);
      for (boolean simd : new boolean[] {true, false}) {
        List<String> flags = simd ? List.of("-Xmx1g", Command.VECTOR_API) : List.of("-Xmx1g");
        Command.Result ours = Command.java(Method.class, flags, method, reviews, vectors).run();
        String row = words + (simd ? "ours with the Vector API" : "ours with no flag");
        put(table, row, Table.time(ours.seconds(), peerSeconds), ours);
        VectorQuality.put(table, row, WordVectors.read(vectors), text.domain);
      }
    }
    return table;
  }

  private static long tokenise(Path reviews, Path tokens) throws IOException {
    try (Corpus corpus = Corpus.read(reviews)) {
      Files.write(
          tokens,
          corpus
              .reviews()
              .map(
                  review ->
                      corpus.rules().tokenize(review.text()).stream()
                          .map(Token::text)
                          .collect(Collectors.joining(" ")))
              .toList());
      return corpus.tokenCount();
    }
  }

  private static void put(Table table, String row, String time, Command.Result run) {
    table.put(row, "time", time);
    table.put(row, "pairs", run.has("pairs") ? format("%.1fM", run.figure("pairs") / 1e6) : "");
  }
}
