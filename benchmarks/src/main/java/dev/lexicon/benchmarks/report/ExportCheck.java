package dev.lexicon.benchmarks.report;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.tools.LexiconExport;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Checks that Python's VADER loads an export, and measures what each layout costs in accuracy. */
public final class ExportCheck {
  private ExportCheck() {}

  /** Takes no arguments, and fails if VADER does not load every entry. */
  public static void main(String[] args) throws IOException {
    Lexicon adapted;
    try (Corpus reviews = Corpus.read(Data.path("reviews/restaurants.train.jsonl.gz"))) {
      adapted = Adaptation.builder().build().adapt(reviews);
    }
    LexiconExport vader = LexiconExport.toVader(adapted);
    LexiconExport afinn = LexiconExport.toAfinn(adapted);
    Path vaderFile = Data.scratch("vader_lexicon.txt");
    Path afinnFile = Data.scratch("afinn.txt");
    vader.write(vaderFile);
    afinn.write(afinnFile);
    System.out.println(vader + "\n" + afinn);

    Path test = Data.path("reviews/restaurants.test.jsonl.gz");
    try (Corpus reviews = Corpus.read(test)) {
      ReviewEvaluator evaluator = ReviewEvaluator.of(reviews);
      System.out.printf(
          Locale.ROOT,
          "Scorer with the adapted lexicon: accuracy %.3f%nScorer with the AFINN export: %.3f%n",
          evaluator.evaluate(adapted).accuracy(),
          evaluator.evaluate(Lexicon.read(afinnFile, Layout.AFINN)).accuracy());
    }
    Command peer =
        Command.of("python", "benchmarks/peers/exported_vader.py", vaderFile, vader.size(), test);
    System.out.print(peer.run().output());
  }
}
