package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.text.Token;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times training on the restaurant reviews, beside the peer. Our time is a whole new JVM's, from
 * raw reviews to saved vectors. The peer is given our tokens, and its start-up is not counted.
 */
public final class TrainingSpeed {
  private TrainingSpeed() {}

  /** Arguments: skipgram, unshared, softmax or glove; then optionally dimensions and reviews. */
  public static void main(String[] args) throws Exception {
    Method method = Method.valueOf(args[0].toUpperCase(Locale.ROOT));
    String dimensions = args.length > 1 ? args[1] : "100";
    Path reviews = Data.scratch("vectors-reviews.jsonl");
    Path tokens = Data.scratch("vectors-tokens.txt");
    Path vectors = Data.scratch("vectors.bin");
    long words =
        prepare(args.length > 2 ? Long.parseLong(args[2]) : Long.MAX_VALUE, reviews, tokens);

    System.out.println(args[0] + ", " + dimensions + " dimensions, " + words + " words");
    System.out.println(
        "| trainer | seconds | times the peer | million pairs | " + Quality.HEADING + " |");
    Command.Result peer = peer(method, tokens, vectors, dimensions).run();
    double peerSeconds = Printed.figure(peer.output(), "seconds");
    print(
        String.format(Locale.ROOT, "peer (%.1f s with start-up)", peer.seconds()),
        peerSeconds,
        peerSeconds,
        peer.output(),
        vectors);
    for (List<String> flags :
        List.of(List.of("-Xmx1g", "--add-modules=jdk.incubator.vector"), List.of("-Xmx1g"))) {
      Command.Result ours =
          Command.java(Method.class, flags, method.name(), reviews, vectors, dimensions).run();
      print(
          flags.size() > 1 ? "Vector API" : "no flag",
          ours.seconds(),
          peerSeconds,
          ours.output(),
          vectors);
    }
  }

  private static long prepare(long limit, Path reviews, Path tokens) throws IOException {
    try (Stream<String> lines =
        Files.lines(Data.uncompressed("reviews/restaurants.train.jsonl.gz"))) {
      Files.write(reviews, lines.limit(limit).toList());
    }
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

  private static Command peer(Method method, Path tokens, Path output, String dimensions) {
    int threads = Method.THREADS;
    return switch (method) {
      case SKIPGRAM, UNSHARED ->
          Command.of(
              "python", "benchmarks/peers/skipgram_gensim.py", tokens, output, dimensions, threads);
      case GLOVE ->
          Command.of(
              "Rscript", "benchmarks/peers/glove_text2vec.R", tokens, output, dimensions, threads);
      case SOFTMAX ->
          Command.java(
              SparkWord2Vec.class, SparkWord2Vec.JVM_FLAGS, tokens, output, dimensions, threads);
    };
  }

  private static void print(
      String name, double seconds, double peerSeconds, String output, Path vectors)
      throws IOException {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f | %.1f | %.1f | %s |%n",
        name,
        seconds,
        peerSeconds / seconds,
        Printed.figure(output, "pairs") / 1e6,
        Quality.cells(WordVectors.read(vectors), "restaurants"));
  }
}
