package dev.lexicon.benchmarks.spark;

import static dev.lexicon.benchmarks.support.Table.format;

import dev.lexicon.benchmarks.corpus.VariedCopies;
import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.job.Progress;
import dev.lexicon.core.job.ProgressListener;
import dev.lexicon.spark.LexiconEstimator;
import dev.lexicon.spark.LexiconModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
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

  /** Returns the table, from a JVM with the flags that Spark needs. */
  public static String table() throws IOException {
    return Command.spark(Rates.class, VariedCopies.of(1), VariedCopies.of(10)).run().output();
  }

  /** Takes the small file and the large one. */
  public static void main(String[] args) throws IOException {
    Path once = Path.of(args[0]);
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> reviews = LocalSpark.reviews(spark, once);
      BesideMllib.accuracy(new LexiconEstimator().fit(reviews), reviews); // Warms the JVM.
      Table table = new Table("reviews");
      new Rates(spark).measure(reviews.limit(500), table);
      new Rates(spark).measure(reviews, table);
      new Rates(spark).measure(LocalSpark.reviews(spark, Path.of(args[1])), table);
      System.out.print(table);
    }
  }

  private void measure(Dataset<Row> reviews, Table table) throws IOException {
    spark.sparkContext().addSparkListener(this);
    long start = System.nanoTime();
    LexiconModel model = new LexiconEstimator().setProgress(this).fit(reviews);
    long fitted = System.nanoTime();
    double scoring = Clock.once(() -> BesideMllib.accuracy(model, reviews));
    spark.sparkContext().removeSparkListener(this);
    long read = ended.getOrDefault("reading", start);
    long chosen = ended.getOrDefault("choosing terms", start);
    String row = format("%,d", reviews.count());
    table
        .put(row, "read", Table.time((read - start) / 1e9))
        .put(row, "choose terms", Table.time((chosen - read) / 1e9))
        .put(row, "fit", Table.time((fitted - chosen) / 1e9))
        .put(row, "score", Table.time(scoring))
        .put(row, "most cached", format("%,.0f MB", cached.get() / 1e6))
        .put(row, "shuffled", format("%,.0f MB", shuffled.get() / 1e6))
        .put(row, "largest result of a task", format("%,.0f MB", largestResult.get() / 1e6));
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
