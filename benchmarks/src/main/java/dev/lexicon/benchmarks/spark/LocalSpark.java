package dev.lexicon.benchmarks.spark;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Spark on two cores, listening on loopback only. */
final class LocalSpark {
  /** The Vector API is there so that MLlib's BLAS can use it. */
  static final List<String> JVM_FLAGS =
      List.of(
          "-Xmx4g",
          "--add-modules=jdk.incubator.vector",
          "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED");

  private LocalSpark() {}

  static SparkSession start() {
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

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }
}
