package dev.lexicon.benchmarks.papers;

import dev.lexicon.adapt.SedLex;
import dev.lexicon.adapt.internal.learner.Learning;
import dev.lexicon.adapt.internal.network.WindowStream;
import dev.lexicon.adapt.internal.network.Windows;
import dev.lexicon.adapt.internal.words.DomainWords;
import dev.lexicon.adapt.internal.words.Subset;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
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
import java.util.Locale;
import java.util.Optional;

/**
 * Training windows a second, beside PyTorch. Ours is timed through the public API, counting words,
 * sampling and extraction included; PyTorch is warmed up and given its windows ready in memory.
 */
public final class SedLexSpeed {
  private static final int THREADS = 2;
  private static final int PEER_WINDOWS = 700_000;

  private SedLexSpeed() {}

  /** Takes the corpora to train on, as paths under the data's folder. */
  public static void main(String[] args) throws IOException {
    Lexicon prior = Lexicon.read(Data.path("lexicons/SentiWords_1.1.txt.gz"));
    List<String> files =
        args.length > 0
            ? List.of(args)
            : List.of("reviews/restaurants.train.jsonl.gz", "amazon/video-games.jsonl.gz");
    for (String file : files) {
      try (Corpus reviews = Corpus.read(Data.path(file))) {
        System.out.println(file);
        double peer = peer(reviews, prior);
        time(file.equals(files.get(0)) ? "cold JVM" : "first run", reviews, prior, THREADS, peer);
        time("warm", reviews, prior, THREADS, peer);
        time("one thread", reviews, prior, 1, peer);
      }
    }
  }

  private static void time(String name, Corpus reviews, Lexicon prior, int threads, double peer) {
    double[] rate = {0};
    long start = System.nanoTime();
    ProgressListener clock =
        progress -> {
          if (progress.loss().isPresent()) {
            rate[0] = progress.done() * 1e9 / (System.nanoTime() - start);
          }
        };
    Lexicon adapted =
        SedLex.builder().prior(prior).threads(threads).progress(clock).build().adapt(reviews);
    System.out.printf(
        Locale.ROOT,
        "  SedLex, %-11s %,10.0f windows/s  %.2fx; %,d words in %.1f s%n",
        name,
        rate[0],
        rate[0] / peer,
        adapted.size(),
        (System.nanoTime() - start) / 1e9);
  }

  /** Returns the better of PyTorch's two rates. */
  private static double peer(Corpus reviews, Lexicon prior) throws IOException {
    Path windows = Data.scratch("sedlex-windows.bin");
    Path values = Data.scratch("sedlex-values.bin");
    export(reviews, prior, windows, values);
    double best = 0;
    for (String adam : List.of("sparse", "fused")) {
      Command torch =
          Command.of("python", "benchmarks/peers/sedlex_torch.py", windows, values, adam);
      double rate = Double.parseDouble(torch.run().output());
      System.out.printf(Locale.ROOT, "  PyTorch, %-10s %,10.0f windows/s%n", adam, rate);
      best = Math.max(best, rate);
    }
    return best;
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
