package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.embeddings.Neighbour;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.VectorFormat;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Times loading text vectors and finding neighbours, each the first of its kind in a new process,
 * beside gensim. It fails unless gensim reads all three of our formats and finds equally near
 * words.
 */
public final class QuerySpeed {
  private static final int QUERIES = 10_000;

  private QuerySpeed() {}

  /** Runs each side once. */
  public static Table table() throws IOException {
    Path text = Data.scratch("query-vectors.txt");
    Path binary = Data.scratch("query-vectors.bin");
    Path glove = Data.scratch("query-vectors.glove");
    try (Corpus corpus = Corpus.read(Data.set("reviews/restaurants.train"))) {
      WordVectors vectors = SkipGram.builder().epochs(1).build().train(corpus);
      vectors.write(text);
      vectors.write(binary);
      vectors.write(glove, VectorFormat.GLOVE_TEXT);
    }
    Command.Result peer = Command.python("queries_gensim.py", text, binary, glove, QUERIES).run();
    Command.Result ours = Command.java(Ours.class, List.of("-Xmx1g"), text).run();
    if (!(Math.abs(ours.figure("checksum") / peer.figure("checksum") - 1) < 1e-5)) {
      throw new IllegalStateException("The neighbours differ from gensim's:\n" + ours + peer);
    }
    Table table = new Table("job");
    put(table, "load a text file", peer.figure("load"), ours.figure("load"));
    double nearest = ours.figure("nearest");
    put(table, "10 neighbours of 10,000 words; `most_similar`", peer.figure("nearest"), nearest);
    put(table, "the same; NumPy products in batches, unsorted", peer.figure("numpy"), nearest);
    return table;
  }

  private static void put(Table table, String job, double peer, double ours) {
    table.put(job, "gensim", Table.time(peer)).put(job, "ours", Table.time(ours, peer));
  }

  static final class Ours {
    private Ours() {}

    public static void main(String[] args) throws IOException {
      long started = System.nanoTime();
      WordVectors vectors = WordVectors.read(Path.of(args[0]));
      double load = Clock.since(started);
      List<String> words = vectors.words().stream().limit(QUERIES).toList();
      started = System.nanoTime();
      List<List<Neighbour>> found = vectors.nearest(words, 10, Method.THREADS);
      double nearest = Clock.since(started);
      System.out.println("load " + load + "\nnearest " + nearest);
      System.out.println(
          "checksum "
              + found.stream().flatMap(List::stream).mapToDouble(Neighbour::similarity).sum());
    }
  }
}
