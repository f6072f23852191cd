package dev.lexicon.examples;

import dev.lexicon.adapt.SedLex;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.entry.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;

/** Adapts a lexicon with SEDLex, the published neural method, and saves both of its results. */
public final class NeuralAdaptation {
  private NeuralAdaptation() {}

  /** Takes a file of rated reviews, a folder for the results, and optionally a prior lexicon. */
  public static void main(String[] args) throws IOException {
    if (args.length < 2) {
      throw new IllegalArgumentException("usage: NeuralAdaptation REVIEWS FOLDER [PRIOR]");
    }
    SedLex.Builder settings = SedLex.builder().progress(System.out::println);
    if (args.length > 2) {
      settings.prior(Lexicon.read(Path.of(args[2])));
    }
    Path folder = Files.createDirectories(Path.of(args[1]));
    try (Corpus reviews = Corpus.read(Path.of(args[0]))) {
      SedLex.Result result = settings.build().train(reviews);
      result.modified().write(folder.resolve("sedlex-mod.tsv"));
      result.transformed().write(folder.resolve("sedlex-trans.tsv"));

      System.out.println("The strongest words:");
      result.transformed().entries().stream()
          .sorted(Comparator.comparingDouble((Entry entry) -> -Math.abs(entry.polarity())))
          .limit(10)
          .forEach(entry -> System.out.println("  " + entry.term() + " " + entry.polarity()));
    }
  }
}
