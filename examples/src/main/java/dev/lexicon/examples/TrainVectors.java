package dev.lexicon.examples;

import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import dev.lexicon.embeddings.Neighbour;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * Trains word vectors on unrated text, saves them, and sorts the words by two seeds. It needs a
 * million words or so to do well.
 */
public final class TrainVectors {
  private TrainVectors() {}

  /** Takes a file of texts, a file to write, and optionally a positive and a negative seed. */
  public static void main(String[] args) throws IOException {
    if (args.length != 2 && args.length != 4) {
      System.err.println("Usage: TrainVectors TEXTS VECTORS.bin [POSITIVE_SEED NEGATIVE_SEED]");
      System.exit(2);
    }
    String positive = args.length == 4 ? args[2] : "excellent";
    String negative = args.length == 4 ? args[3] : "horrible";

    SkipGram skipGram =
        SkipGram.builder()
            .progress(progress -> progress.loss().ifPresent(loss -> System.out.println(progress)))
            .build();
    WordVectors vectors;
    try (Corpus texts = Corpus.from(Path.of(args[0])).ignoreRatings().read()) {
      vectors = skipGram.train(texts);
    }
    vectors.write(Path.of(args[1]));
    System.out.println("Saved " + vectors + " to " + args[1]);

    Lexicon lexicon =
        SeedPolarity.builder().positive(positive).negative(negative).build().induce(vectors);
    for (String seed : List.of(positive, negative)) {
      System.out.println(
          "Nearest to "
              + seed
              + ": "
              + vectors.nearest(seed, 8).stream().map(Neighbour::word).toList());
    }
    Comparator<Entry> byPolarity = Comparator.comparingDouble(Entry::polarity);
    System.out.println("Most positive: " + first(lexicon, byPolarity.reversed()));
    System.out.println("Most negative: " + first(lexicon, byPolarity));
  }

  private static List<String> first(Lexicon lexicon, Comparator<Entry> order) {
    return lexicon.entries().stream().sorted(order).limit(10).map(Entry::term).toList();
  }
}
