package dev.lexicon.benchmarks;

import dev.lexicon.benchmarks.adaptation.AspectAccuracy;
import dev.lexicon.benchmarks.adaptation.InductionQuality;
import dev.lexicon.benchmarks.adaptation.Opinions;
import dev.lexicon.benchmarks.adaptation.ReviewAccuracy;
import dev.lexicon.benchmarks.adaptation.SentenceAccuracy;
import dev.lexicon.benchmarks.insights.InsightTrials;
import dev.lexicon.benchmarks.languages.LanguageAccuracy;
import dev.lexicon.benchmarks.languages.Routing;
import dev.lexicon.benchmarks.report.CalibrationGain;
import dev.lexicon.benchmarks.report.ExportCheck;
import dev.lexicon.benchmarks.support.Sections;
import dev.lexicon.benchmarks.vectors.SoftmaxPeers;
import dev.lexicon.benchmarks.vectors.VectorQuality;
import java.io.IOException;

/** Writes the tables of docs/benchmarks.md. */
public final class Accuracy {
  private Accuracy() {}

  /** Takes the arguments of {@link Sections#write}. */
  public static void main(String[] args) throws IOException {
    new Sections("benchmarks.md", "")
        .add("sentences", SentenceAccuracy::builtIn)
        .add("domain-sentences", SentenceAccuracy::adapted)
        .add("reviews", ReviewAccuracy::settings)
        .add("languages", LanguageAccuracy::bySign)
        .add("language-tweets", LanguageAccuracy::threeClasses)
        .add("routing", Routing::accuracy)
        .add("opinions", Opinions::rows)
        .add("explanations", Opinions::explanations)
        .add("targets", AspectAccuracy::targets)
        .add("discovery", AspectAccuracy::discovery)
        .add("planted", () -> InsightTrials.planted() + "\n" + InsightTrials.shuffled())
        .add("unseen", ReviewAccuracy::unseen)
        .add("classifiers", ReviewAccuracy::classifiers)
        .add("induction", InductionQuality::tables)
        .add("calibration", CalibrationGain::table)
        .add("exports", ExportCheck::table)
        .addOnRequest("vectors", VectorQuality::table)
        .addOnRequest("softmax", SoftmaxPeers::table)
        .write(args);
  }
}
