package dev.lexicon.benchmarks.report;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.layout.Layout;
import dev.lexicon.core.tools.LexiconExport;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.IOException;
import java.nio.file.Path;

/** Checks that Python's VADER loads an export, and measures what each layout costs in accuracy. */
public final class ExportCheck {
  private ExportCheck() {}

  /** Fails if VADER does not load every entry. */
  public static Table table() throws IOException {
    Lexicon adapted;
    try (Corpus reviews = Corpus.read(Data.set("reviews/restaurants.train"))) {
      adapted = Adaptation.builder().build().adapt(reviews);
    }
    LexiconExport vader = LexiconExport.toVader(adapted);
    LexiconExport afinn = LexiconExport.toAfinn(adapted);
    Path vaderFile = Data.scratch("vader_lexicon.txt");
    Path afinnFile = Data.scratch("afinn.txt");
    vader.write(vaderFile);
    afinn.write(afinnFile);

    Path test = Data.set("reviews/restaurants.test");
    Command.Result peer = Command.python("exported_vader.py", vaderFile, vader.size(), test).run();
    try (Corpus reviews = Corpus.read(test)) {
      Lexicon readBack = Lexicon.read(afinnFile, Layout.AFINN);
      String toVader = "the export to VADER, scored by VADER";
      String toAfinn = "the export to AFINN, read back and scored by `Scorer`";
      return new Table("lexicon")
          .put(toVader, "entries", format("%,d", vader.size()))
          .put(toVader, "accuracy", peer.figure("accuracy"))
          .put(toAfinn, "entries", format("%,d", afinn.size()))
          .put(toAfinn, "accuracy", ReviewEvaluator.of(reviews).evaluate(readBack).accuracy());
    }
  }
}
