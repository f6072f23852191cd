package dev.lexicon.benchmarks.spark;

import dev.lexicon.benchmarks.corpus.VariedCopies;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.spark.LexiconEstimator;
import dev.lexicon.spark.LexiconModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerBlockUpdated;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerUnpersistRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.BlockUpdatedInfo;

/** What each phase of a fit costs as the reviews grow, from which larger jobs can be worked out. */
public final class Rates extends SparkListener implements ProgressListener {
  private final SparkSession spark;
  private final Map<String, Long> ended = new HashMap<>();
  private final AtomicLong shuffled = new AtomicLong();
  private final AtomicLong largestResult = new AtomicLong();
  private final Map<String, Long> blockBytes = new HashMap<>();
  private final AtomicLong cached = new AtomicLong();

  private Rates(SparkSession spark) {
    this.spark = spark;
  }

  /** Takes no arguments; it starts itself with the flags that Spark needs. */
  public static void main(String[] args) throws IOException {
    Path once = VariedCopies.of(1);
    Path tenTimes = VariedCopies.of(10);
    if (args.length == 0) {
      System.out.print(Command.java(Rates.class, LocalSpark.JVM_FLAGS, "run").run().output());
      return;
    }
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> reviews = LocalSpark.reviews(spark, once);
      BesideMllib.accuracy(new LexiconEstimator().fit(reviews), reviews); // Warms the JVM.
      new Rates(spark).measure(once, 500);
      new Rates(spark).measure(once, Integer.MAX_VALUE);
      new Rates(spark).measure(tenTimes, Integer.MAX_VALUE);
    }
  }

  private void measure(Path file, int limit) throws IOException {
    Dataset<Row> all = LocalSpark.reviews(spark, file);
    Dataset<Row> reviews = limit == Integer.MAX_VALUE ? all : all.limit(limit);
    spark.sparkContext().addSparkListener(this);
    long start = System.nanoTime();
    LexiconModel model = new LexiconEstimator().setProgress(this).fit(reviews);
    long fitted = System.nanoTime();
    BesideMllib.accuracy(model, reviews);
    double scoring = LocalSpark.secondsSince(fitted);
    spark.sparkContext().removeSparkListener(this);
    long read = ended.getOrDefault("reading", start);
    long chosen = ended.getOrDefault("choosing terms", start);
    System.out.printf(
        Locale.ROOT,
        "%,d reviews (file: %d MB): read %.1f s, choose terms %.1f s, fit %.1f s, score %.2f s;"
            + " cached %d MB, shuffled %d MB, largest result of a task %.1f MB%n",
        reviews.count(),
        Files.size(file) / 1_000_000,
        (read - start) / 1e9,
        (chosen - read) / 1e9,
        (fitted - chosen) / 1e9,
        scoring,
        cached.get() / 1_000_000,
        shuffled.get() / 1_000_000,
        largestResult.get() / 1e6);
  }

  @Override
  public void onProgress(Progress progress) {
    ended.put(progress.stage(), System.nanoTime());
  }

  @Override
  public void onBlockUpdated(SparkListenerBlockUpdated event) {
    BlockUpdatedInfo block = event.blockUpdatedInfo();
    if (block.blockId().isRDD()) {
      blockBytes.put(block.blockId().name(), block.memSize() + block.diskSize());
      cached.accumulateAndGet(blockBytes.values().stream().reduce(0L, Long::sum), Math::max);
    }
  }

  @Override
  public void onUnpersistRDD(SparkListenerUnpersistRDD event) {
    blockBytes.keySet().removeIf(name -> name.startsWith("rdd_" + event.rddId() + "_"));
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd end) {
    shuffled.addAndGet(end.taskMetrics().shuffleWriteMetrics().bytesWritten());
    largestResult.accumulateAndGet(end.taskMetrics().resultSize(), Math::max);
  }
}
