package dev.lexicon.benchmarks.api;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.AspectDiscovery;
import dev.lexicon.adapt.Baseline;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.adapt.RangeTransform;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Corrections;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.Review;
import dev.lexicon.core.Scorer;
import dev.lexicon.core.aspect.AspectScorer;
import dev.lexicon.core.aspect.Aspects;
import dev.lexicon.core.tools.LexiconDiff;
import dev.lexicon.core.tools.LexiconExport;
import dev.lexicon.core.tools.LexiconFilter;
import dev.lexicon.core.tools.LexiconMerge;
import dev.lexicon.core.tools.NeutralBand;
import dev.lexicon.embeddings.DomainCentrality;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SeedPolarity;
import dev.lexicon.embeddings.SkipGram;
import dev.lexicon.embeddings.WordVectors;
import dev.lexicon.eval.Metric;
import dev.lexicon.eval.RegressionEvaluator;
import dev.lexicon.eval.ReviewEvaluator;
import dev.lexicon.eval.insight.Insights;
import dev.lexicon.eval.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Times each entry point with default settings, on a small and a large corpus: its first call in a
 * new JVM, once its inputs are read, and its second.
 */
public final class EntryPoints {
  private static final int[] SIZES = {500, 10_000};

  private record Inputs(
      Path file, Corpus corpus, Lexicon lexicon, WordVectors vectors, Aspects aspects) {}

  private interface Call {
    Object on(Inputs inputs) throws IOException;
  }

  private EntryPoints() {}

  private static Map<String, Call> calls() {
    Map<String, Call> calls = new LinkedHashMap<>();
    calls.put("withPhrases", in -> in.corpus.withPhrases());
    calls.put("contentWords", in -> in.corpus.contentWords());
    calls.put("Adaptation", in -> Adaptation.builder().build().adapt(in.corpus));
    calls.put("Induction", in -> Induction.builder().build().induce(in.corpus));
    calls.put("Pmi", in -> Pmi.builder().variant(Pmi.Variant.RATINGS).build().induce(in.corpus));
    calls.put("SedLex", in -> SedLex.builder().build().adapt(in.corpus));
    calls.put(
        "RangeTransform", in -> RangeTransform.builder().build().transform(in.lexicon, in.corpus));
    calls.put("Baseline", in -> Baseline.builder().build().adapt(in.corpus));
    calls.put(
        "AspectDiscovery", in -> AspectDiscovery.builder().build().discover(in.corpus, in.lexicon));
    calls.put("SkipGram", in -> SkipGram.builder().build().train(in.corpus));
    calls.put("GloVe", in -> GloVe.builder().build().train(in.corpus));
    calls.put(
        "SeedPolarity",
        in -> SeedPolarity.builder().positive("good").negative("bad").build().induce(in.vectors));
    calls.put(
        "DomainCentrality",
        in -> DomainCentrality.builder().build().measure(in.corpus, in.vectors));
    calls.put(
        "scoreAll",
        in -> Scorer.of(in.lexicon).scoreAll(in.corpus.reviews().map(Review::text).toList()));
    calls.put("Lexicon.with", in -> in.lexicon.with(Corrections.none().pin("cheap", -0.5)));
    calls.put("Lexicon.write", in -> save(in.lexicon, beside(in.file, ".copy")));
    calls.put(
        "LexiconDiff",
        in -> LexiconDiff.between(Lexicons.english(), in.lexicon).labelChanges(in.corpus).count());
    calls.put("LexiconFilter", in -> LexiconFilter.strongest(in.lexicon, 5_000));
    calls.put("LexiconMerge", in -> LexiconMerge.average(Lexicons.english(), in.lexicon));
    calls.put("LexiconExport", in -> LexiconExport.toVader(in.lexicon));
    calls.put("NeutralBand", in -> NeutralBand.calibrate(in.lexicon, in.corpus));
    calls.put(
        "ReviewEvaluator",
        in -> ReviewEvaluator.of(in.corpus).evaluate(in.lexicon).interval(Metric.ACCURACY));
    calls.put(
        "Evaluation.against",
        in -> {
          ReviewEvaluator test = ReviewEvaluator.of(in.corpus);
          return test.evaluate(in.lexicon).against(test.evaluate(Lexicons.english()), Metric.AUC);
        });
    calls.put("RegressionEvaluator", in -> RegressionEvaluator.of(in.corpus).evaluate(in.lexicon));
    calls.put(
        "Report",
        in -> {
          Report.builder().build().write(in.lexicon, in.corpus, beside(in.file, ".html"));
          return in;
        });
    calls.put(
        "AspectScorer.of",
        in -> AspectScorer.of(in.lexicon, in.aspects).mentions("A great screen"));
    calls.put(
        "Insights",
        in ->
            Insights.builder()
                .build()
                .summarise(in.corpus, AspectScorer.of(in.lexicon, in.aspects)));
    return calls;
  }

  /** Returns a row of milliseconds for each entry point. */
  public static Table table() throws IOException {
    List<String> names =
        new ArrayList<>(List.of("Corpus.read", "Lexicon.read", "WordVectors.read", "Aspects.read"));
    names.addAll(calls().keySet());
    Table table = new Table("milliseconds");
    for (int size : SIZES) {
      Path file = prepare(size);
      for (String name : names) {
        Command.Result run = Command.java(OneCall.class, List.of("-Xmx1g"), name, file).run();
        for (String call : List.of("first", "second")) {
          String column = format("%,d reviews, %s", size, call);
          table.put("`" + name + "`", column, format("%,.0f", 1e3 * run.figure(call)));
        }
      }
    }
    return table;
  }

  private static Path prepare(int size) throws IOException {
    Path file = Data.firstReviews("tablets", size);
    try (Corpus corpus = Corpus.read(file)) {
      Lexicon lexicon = Adaptation.builder().build().adapt(corpus);
      save(lexicon, beside(file, ".tsv"));
      AspectDiscovery.builder().build().discover(corpus, lexicon).write(beside(file, ".aspects"));
      SkipGram.builder().epochs(1).build().train(corpus).write(beside(file, ".bin"));
    }
    return file;
  }

  private static Path save(Lexicon lexicon, Path file) throws IOException {
    lexicon.write(file);
    return file;
  }

  private static Path beside(Path file, String suffix) {
    return Path.of(file + suffix);
  }

  /** Times one entry point in a JVM of its own. */
  public static final class OneCall {
    private OneCall() {}

    /** Takes the entry point's name and the reviews' file. */
    public static void main(String[] args) throws IOException {
      Clock.Work<?> job = job(args[0], Path.of(args[1]));
      double first = Clock.once(job);
      double second = Clock.once(job);
      System.out.println("first " + first + "\nsecond " + second);
    }

    private static Clock.Work<?> job(String name, Path file) throws IOException {
      return switch (name) {
        case "Corpus.read" -> () -> Corpus.read(file);
        case "Lexicon.read" -> () -> Lexicon.read(beside(file, ".tsv"));
        case "WordVectors.read" -> () -> WordVectors.read(beside(file, ".bin"));
        case "Aspects.read" -> () -> Aspects.read(beside(file, ".aspects"));
        default -> {
          Inputs inputs =
              new Inputs(
                  file,
                  Corpus.read(file),
                  Lexicon.read(beside(file, ".tsv")),
                  WordVectors.read(beside(file, ".bin")),
                  Aspects.read(beside(file, ".aspects")));
          Call call = Objects.requireNonNull(calls().get(name), name);
          yield () -> call.on(inputs);
        }
      };
    }
  }
}
