package org.example.learning;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.eval.ReviewEvaluator;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The main job, and one call into each other part that has a dependency or resource of its own. */
public final class Main {
  private Main() {}

  /** Arguments: the sample's reviews, and where to save the lexicon. */
  public static void main(String[] args) throws IOException {
    try (Corpus reviews = Corpus.read(Path.of(args[0]))) {
      Lexicon adapted = Adaptation.builder().build().adapt(reviews);
      adapted.write(Path.of(args[1]));

      ReviewEvaluator evaluator = ReviewEvaluator.of(reviews);
      double before = evaluator.evaluate(Lexicons.english()).accuracy();
      check(evaluator.evaluate(adapted).accuracy() > before, "adaptation gained nothing");

      Path report = Path.of(args[1] + ".html");
      Report.builder().build().write(adapted, reviews, report);
      check(Files.readString(report).contains("clogs"), "the report lacks a term");

      check(SkipGram.builder().build().train(reviews).contains("clogs"), "no word vector");
      check(SedLex.builder().build().adapt(reviews).size() > 0, "the network learned nothing");
    }
    Path json = Path.of(args[1] + ".jsonl");
    Files.writeString(json, "{\"text\": \"Creepy.\", \"rating\": 5}\n");
    try (Corpus one = Corpus.read(json)) {
      check(one.size() == 1, "JSON Lines were misread");
    }
  }

  private static void check(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalStateException(problem);
    }
  }
}
