package dev.lexicon.benchmarks.corpus;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.Baseline;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.adapt.RangeTransform;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicons;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SkipGram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * Times each learner on 100,000 and on a million reviews: from the file to the result, in a new JVM
 * with a 512 MB heap. SedLex, SkipGram and GloVe train for one epoch, to keep the run short.
 */
public final class LargerThanHeap {
  private LargerThanHeap() {}

  private static Map<String, Function<Corpus, ?>> jobs() {
    Map<String, Function<Corpus, ?>> jobs = new LinkedHashMap<>();
    jobs.put("reading alone", Corpus::size);
    jobs.put("`withPhrases()`", Corpus::withPhrases);
    jobs.put("`Adaptation`", corpus -> Adaptation.builder().build().adapt(corpus));
    jobs.put("`Induction`", corpus -> Induction.builder().build().induce(corpus));
    jobs.put("`Pmi`, window", corpus -> Pmi.builder().build().induce(corpus));
    jobs.put(
        "`Pmi`, ratings",
        corpus -> Pmi.builder().variant(Pmi.Variant.RATINGS).build().induce(corpus));
    jobs.put("`Baseline`", corpus -> Baseline.builder().build().adapt(corpus));
    jobs.put(
        "`RangeTransform`",
        corpus -> RangeTransform.builder().build().transform(Lexicons.english(), corpus));
    jobs.put("`SedLex`", corpus -> SedLex.builder().epochs(1).build().adapt(corpus));
    jobs.put("`SkipGram`", corpus -> SkipGram.builder().epochs(1).build().train(corpus));
    jobs.put("`GloVe`", corpus -> GloVe.builder().epochs(1).build().train(corpus));
    return jobs;
  }

  /** Runs each job once on each file. */
  public static Table table() throws IOException {
    Table table = new Table("job");
    for (String job : jobs().keySet()) {
      Command run =
          Command.java(LargerThanHeap.class, List.of("-Xmx512m", Command.VECTOR_API), job);
      double once = run.with(VariedCopies.of(1)).run().seconds();
      double tenfold = run.with(VariedCopies.of(10)).run().seconds();
      table
          .put(job, "small file", Table.time(once))
          .put(job, "large file", Table.time(tenfold))
          .put(job, "times", format("%.1f", tenfold / once));
    }
    return table;
  }

  /** Takes the job and the file. */
  public static void main(String[] args) throws IOException {
    try (Corpus corpus = Corpus.read(Path.of(args[1]))) {
      System.out.println(Objects.requireNonNull(jobs().get(args[0])).apply(corpus));
    }
  }
}
