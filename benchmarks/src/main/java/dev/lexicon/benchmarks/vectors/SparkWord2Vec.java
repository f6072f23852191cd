package dev.lexicon.benchmarks.vectors;

import dev.lexicon.benchmarks.spark.LocalSpark;
import dev.lexicon.benchmarks.support.Clock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.mllib.feature.Word2Vec;
import org.apache.spark.mllib.feature.Word2VecModel;
import org.apache.spark.sql.SparkSession;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The peer for hierarchical softmax: MLlib at its defaults, but with a partition for each thread.
 */
final class SparkWord2Vec {
  private SparkWord2Vec() {}

  /**
   * Arguments: tokenised text, output, dimensions, threads, and a seed or none. Spark's start is
   * not timed.
   */
  public static void main(String[] args) throws IOException {
    try (SparkSession session = LocalSpark.start()) {
      JavaSparkContext spark = JavaSparkContext.fromSparkContext(session.sparkContext());
      long started = System.nanoTime();
      Word2VecModel model =
          new Word2Vec()
              .setVectorSize(Integer.parseInt(args[2]))
              .setNumPartitions(Integer.parseInt(args[3]))
              .setSeed(args.length > 4 ? Long.parseLong(args[4]) : 1)
              .fit(
                  spark
                      .textFile(args[0])
                      .filter(line -> !line.isEmpty())
                      .map(line -> Arrays.asList(line.split(" "))));
      System.out.println("seconds " + Clock.since(started));
      List<String> rows = new ArrayList<>();
      CollectionConverters.asJava(model.getVectors())
          .forEach(
              (word, vector) ->
                  rows.add(word + " " + Arrays.toString(vector).replaceAll("[\\[\\],]", "")));
      Files.write(Path.of(args[1]), rows);
    }
  }
}
