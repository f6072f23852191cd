package dev.lexicon.benchmarks.vectors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.feature.Word2Vec;
import org.apache.spark.mllib.feature.Word2VecModel;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The peer for hierarchical softmax: MLlib at its defaults, but with a partition for each thread.
 */
final class SparkWord2Vec {
  /** The Vector API is there so that Spark's BLAS can use it. */
  static final List<String> JVM_FLAGS =
      List.of(
          "-Xmx4g",
          "--add-modules=jdk.incubator.vector",
          "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
          "--add-opens=java.base/java.nio=ALL-UNNAMED",
          "--add-opens=java.base/java.util=ALL-UNNAMED",
          "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED");

  private SparkWord2Vec() {}

  /** Arguments: tokenised text, output, dimensions, threads. Spark's start is not timed. */
  public static void main(String[] args) throws IOException {
    SparkConf conf =
        new SparkConf()
            .setAppName("word2vec")
            .setMaster("local[" + args[3] + "]")
            .set("spark.ui.enabled", "false")
            .set("spark.driver.host", "127.0.0.1")
            .set("spark.driver.bindAddress", "127.0.0.1");
    try (JavaSparkContext spark = new JavaSparkContext(conf)) {
      long started = System.nanoTime();
      Word2VecModel model =
          new Word2Vec()
              .setVectorSize(Integer.parseInt(args[2]))
              .setNumPartitions(Integer.parseInt(args[3]))
              .setSeed(1)
              .fit(spark.textFile(args[0]).map(line -> Arrays.asList(line.split(" "))));
      System.out.println("seconds " + (System.nanoTime() - started) / 1e9);
      List<String> rows = new ArrayList<>();
      CollectionConverters.asJava(model.getVectors())
          .forEach(
              (word, vector) ->
                  rows.add(word + " " + Arrays.toString(vector).replaceAll("[\\[\\],]", "")));
      Files.write(Path.of(args[1]), rows);
    }
  }
}
