package dev.lexicon.benchmarks.papers;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.SedLex;
import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.network.WindowStream;
import dev.lexicon.adapt.internal.network.Windows;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.job.Job;
import dev.lexicon.core.job.JobSettings;
import dev.lexicon.core.job.ProgressListener;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Training windows a second, beside PyTorch. Ours is timed through the public API, counting words,
 * sampling and extraction included; PyTorch is warmed up and given its windows ready in memory.
 */
public final class SedLexSpeed {
  private static final int THREADS = 2;
  private static final int PEER_WINDOWS = 700_000;

  private SedLexSpeed() {}

  /** Runs each side once on a large corpus and on a small one. */
  public static Table table() throws IOException {
    Lexicon prior = Lexicon.read(Data.path("lexicons/SentiWords_1.1.txt.gz"));
    Table table = new Table("training windows a second");
    Path windows = Data.scratch("sedlex-windows.bin");
    Path values = Data.scratch("sedlex-values.bin");
    for (String set : List.of("reviews/restaurants.train", "amazon/video-games")) {
      try (Corpus reviews = Corpus.read(Data.set(set))) {
        String column = format("%,d reviews", reviews.size());
        export(reviews, prior, windows, values);
        double peer = 0;
        for (String adam : List.of("sparse", "fused")) {
          double rate =
              Command.python("sedlex_torch.py", windows, values, adam).run().figure("rate");
          table.put("PyTorch, " + adam + " Adam", column, format("%,.0f", rate));
          peer = Math.max(peer, rate);
        }
        for (int threads : new int[] {THREADS, 1}) {
          double[] rate = {0};
          long start = System.nanoTime();
          ProgressListener clock =
              progress ->
                  progress.loss().ifPresent(loss -> rate[0] = progress.done() / Clock.since(start));
          SedLex sedLex = SedLex.builder().prior(prior).threads(threads).progress(clock).build();
          double whole = Clock.once(() -> sedLex.adapt(reviews));
          table.put(
              "`SedLex`, `threads(" + threads + ")`",
              column,
              format("%,.0f (%.1f×); %s in all", rate[0], rate[0] / peer, Table.time(whole)));
        }
      }
    }
    return table;
  }

  private static void export(Corpus reviews, Lexicon prior, Path windowFile, Path valueFile)
      throws IOException {
    try (Job job =
            Job.start(
                SedLex.class,
                new JobSettings(1, THREADS, ProgressListener.NONE, Optional.empty()));
        DataOutputStream windows = open(windowFile);
        DataOutputStream values = open(valueFile)) {
      DomainWords words =
          DomainWords.of(reviews, prior, /* newWords= */ false, Learning.MIN_REVIEWS, job);
      for (double value : words.values()) {
        values.writeFloat((float) value);
      }
      Subset subset = new Subset(words, Subset.DEVELOPMENT_SHARE, 1, job.workers());
      WindowStream stream =
          new WindowStream(words, subset, 5, 0.1, Integer.MAX_VALUE, 1, job.workers());
      for (int written = 0; written < PEER_WINDOWS; ) {
        Windows pool = stream.next();
        for (int i = 0; i < pool.size(); i++, written++) {
          for (int row : pool.rows(i)) {
            windows.writeInt(row);
          }
          windows.writeInt(pool.isPositive(i) ? 1 : 0);
        }
      }
    }
  }

  private static DataOutputStream open(Path file) throws IOException {
    return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
  }
}
