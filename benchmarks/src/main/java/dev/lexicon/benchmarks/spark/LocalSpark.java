package dev.lexicon.benchmarks.spark;

import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Spark on two cores, listening on loopback only. */
public final class LocalSpark {
  private LocalSpark() {}

  /** Starts a session, in a JVM from {@code Command.spark}. */
  public static SparkSession start() {
    return SparkSession.builder()
        .master("local[2]")
        .config("spark.ui.enabled", false)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 2)
        .getOrCreate();
  }

  static Dataset<Row> reviews(SparkSession spark, Path jsonLines) {
    return spark.read().schema("text string, rating double").json(jsonLines.toString());
  }
}
