package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.Neighbour;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.VectorFormat;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Times loading text vectors and finding neighbours, each the first of its kind in a new process,
 * beside gensim. It fails unless gensim reads all three of our formats and finds equally near
 * words.
 */
public final class QuerySpeed {
  private static final int QUERIES = 10_000;

  private QuerySpeed() {}

  /** Takes no arguments. */
  public static void main(String[] args) throws Exception {
    Path text = Data.scratch("query-vectors.txt");
    Path binary = Data.scratch("query-vectors.bin");
    Path glove = Data.scratch("query-vectors.glove");
    try (Corpus corpus = Corpus.read(Data.path("reviews/restaurants.train.jsonl.gz"))) {
      WordVectors vectors = SkipGram.builder().epochs(1).build().train(corpus);
      vectors.write(text);
      vectors.write(binary);
      vectors.write(glove, VectorFormat.GLOVE_TEXT);
      System.out.println(vectors + ", " + QUERIES + " queries");
    }
    String peer =
        Command.of("python", "benchmarks/peers/queries_gensim.py", text, binary, glove, QUERIES)
            .run()
            .output();
    String ours = Command.java(Ours.class, List.of("-Xmx1g"), text).run().output();
    if (!(Math.abs(Printed.figure(ours, "checksum") / Printed.figure(peer, "checksum") - 1)
        < 1e-5)) {
      throw new IllegalStateException("The neighbours differ from gensim's:\n" + ours + peer);
    }
    System.out.println("| job | peer, seconds | ours | ratio |");
    print("load text", Printed.figure(peer, "load"), Printed.figure(ours, "load"));
    print(
        "neighbours, most_similar",
        Printed.figure(peer, "nearest"),
        Printed.figure(ours, "nearest"));
    print(
        "neighbours, NumPy in batches",
        Printed.figure(peer, "numpy"),
        Printed.figure(ours, "nearest"));
  }

  private static void print(String job, double peer, double ours) {
    System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f | %.1f |%n", job, peer, ours, peer / ours);
  }

  static final class Ours {
    private Ours() {}

    public static void main(String[] args) throws IOException {
      long started = System.nanoTime();
      WordVectors vectors = WordVectors.read(Path.of(args[0]));
      long loaded = System.nanoTime();
      List<List<Neighbour>> found =
          vectors.nearest(vectors.words().subList(0, QUERIES), 10, Method.THREADS);
      long searched = System.nanoTime();
      System.out.println("load " + (loaded - started) / 1e9);
      System.out.println("nearest " + (searched - loaded) / 1e9);
      System.out.println(
          "checksum "
              + found.stream().flatMap(List::stream).mapToDouble(Neighbour::similarity).sum());
    }
  }
}
