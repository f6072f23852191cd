package dev.lexicon.benchmarks.corpus;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.adapt.SedLex;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.core.internal.access.Internals;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.eval.ReviewEvaluator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Learns from as many reviews as the largest domain of the SEDLex paper, in a 2 GB heap. */
public final class PapersSize {
  private static final long REVIEWS = 22_000_000;

  private PapersSize() {}

  /** Runs once, in a new JVM. */
  public static String table() {
    return Command.java(PapersSize.class, List.of("-Xmx2g"), Data.isQuick() ? 20_000 : REVIEWS)
        .run()
        .output();
  }

  /** Takes the number of reviews, and prints the table. */
  public static void main(String[] args) throws IOException {
    SplicedReviews source = new SplicedReviews();
    Lexicon prior = Lexicon.read(Data.path("lexicons/SentiWords_1.1.txt.gz"));
    Path folder = Data.scratch("");
    Disk disk = new Disk(folder.toFile());
    long start = System.nanoTime();
    try (Corpus reviews =
        Corpus.from(source.stream(Long.parseLong(args[0])))
            .temporaryFolder(folder)
            .progress(disk)
            .read()) {
      String read =
          format(
              "make and read %,d reviews: %,dM words, %,d distinct",
              reviews.size(),
              reviews.tokenCount() / 1_000_000,
              Internals.encoded(reviews).vocabulary().size());
      Table table = new Table("step");
      table
          .put(read, "time", Table.time(Clock.since(start)))
          .put(read, "most disk", disk.takeMost());
      learn(
          table,
          "`Adaptation`",
          disk,
          () -> Adaptation.builder().progress(disk).build().adapt(reviews));
      learn(
          table,
          "`SedLex`, from SentiWords",
          disk,
          () -> SedLex.builder().prior(prior).progress(disk).build().adapt(reviews));
      System.out.print(table);
    }
  }

  private static void learn(Table table, String row, Disk disk, Supplier<Lexicon> learner)
      throws IOException {
    long start = System.nanoTime();
    Lexicon lexicon = learner.get();
    table.put(row, "time", Table.time(Clock.since(start))).put(row, "most disk", disk.takeMost());
    try (Corpus test = Corpus.read(Data.set("reviews/restaurants.test"))) {
      table.put(
          row, "accuracy on restaurants", ReviewEvaluator.of(test).evaluate(lexicon).accuracy());
    }
  }

  /** Watches the free space, since a spill file has no name to ask for its size. */
  private static final class Disk implements ProgressListener {
    private final File folder;
    private final long freeAtFirst;
    private long mostUsed;

    Disk(File folder) {
      this.folder = folder;
      freeAtFirst = folder.getFreeSpace();
    }

    @Override
    public synchronized void onProgress(Progress progress) {
      mostUsed = Math.max(mostUsed, freeAtFirst - folder.getFreeSpace());
    }

    synchronized String takeMost() {
      String most = format("%.1f GB", mostUsed / 1e9);
      mostUsed = 0;
      return most;
    }
  }
}
