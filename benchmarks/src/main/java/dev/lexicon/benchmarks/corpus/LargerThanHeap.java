package dev.lexicon.benchmarks.corpus;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.Baseline;
import dev.lexicon.adapt.Induction;
import dev.lexicon.adapt.Pmi;
import dev.lexicon.adapt.RangeTransform;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicons;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.embeddings.GloVe;
import dev.lexicon.embeddings.SkipGram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times each learner on 100,000 and on a million reviews: from the file to the result, in a new JVM
 * with a 512 MB heap. SedLex, SkipGram and GloVe train for one epoch, to keep the run short.
 */
public final class LargerThanHeap {
  private static final List<String> FLAGS =
      List.of("-Xmx512m", "--add-modules=jdk.incubator.vector");

  private enum Learner {
    READ,
    PHRASES,
    ADAPTATION,
    INDUCTION,
    BASELINE,
    PMI_WINDOW,
    PMI_RATINGS,
    RANGE_TRANSFORM,
    SEDLEX,
    SKIP_GRAM,
    GLOVE;

    /** Returns the size of what was learned, in words or entries. */
    int run(Corpus corpus) {
      return switch (this) {
        case READ -> Internals.encoded(corpus).vocabulary().size();
        case PHRASES -> Internals.encoded(corpus.withPhrases()).vocabulary().size();
        case ADAPTATION -> Adaptation.builder().build().adapt(corpus).size();
        case BASELINE -> Baseline.builder().build().adapt(corpus).size();
        case RANGE_TRANSFORM ->
            RangeTransform.builder().build().transform(Lexicons.english(), corpus).size();
        case PMI_WINDOW -> Pmi.builder().variant(Pmi.Variant.WINDOW).build().induce(corpus).size();
        case PMI_RATINGS ->
            Pmi.builder().variant(Pmi.Variant.RATINGS).build().induce(corpus).size();
        case INDUCTION -> Induction.builder().build().induce(corpus).size();
        case SEDLEX -> SedLex.builder().epochs(1).build().adapt(corpus).size();
        case SKIP_GRAM -> SkipGram.builder().epochs(1).build().train(corpus).words().size();
        case GLOVE -> GloVe.builder().epochs(1).build().train(corpus).words().size();
      };
    }
  }

  private LargerThanHeap() {}

  /** Takes the learners to time, such as {@code adaptation glove}; all by default. */
  public static void main(String[] args) throws IOException {
    Path small = VariedCopies.of(1);
    Path large = VariedCopies.of(10);
    List<Learner> learners =
        args.length == 0
            ? List.of(Learner.values())
            : Arrays.stream(args)
                .map(name -> Learner.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
    for (Learner learner : learners) {
      Command.Result once = Command.java(OneRun.class, FLAGS, learner, small).run();
      Command.Result tenfold = Command.java(OneRun.class, FLAGS, learner, large).run();
      System.out.printf(
          "%-16s %5.1f s (%s)  %6.1f s (%s)  %4.1f times%n",
          learner,
          once.seconds(),
          once.output().strip(),
          tenfold.seconds(),
          tenfold.output().strip(),
          tenfold.seconds() / once.seconds());
    }
  }

  /** One learner on one file. */
  public static final class OneRun {
    private OneRun() {}

    /** Takes the learner and the file. */
    public static void main(String[] args) throws IOException {
      try (Corpus corpus = Corpus.read(Path.of(args[1]))) {
        int size = Learner.valueOf(args[0]).run(corpus);
        long cpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toSeconds();
        System.out.println(size + " terms, " + cpu + " s of CPU");
      }
    }
  }
}
