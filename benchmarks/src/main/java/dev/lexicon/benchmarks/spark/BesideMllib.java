package dev.lexicon.benchmarks.spark;

import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.expr;

import dev.lexicon.benchmarks.support.Clock;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.benchmarks.support.Table;
import dev.lexicon.core.Lexicon;
import dev.lexicon.spark.LexiconEstimator;
import dev.lexicon.spark.LexiconModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.ml.Transformer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * From a file of restaurant reviews to a fitted model, and from that file to scores. Each side has
 * a new JVM, and Spark's start is not timed.
 */
public final class BesideMllib {
  /** MLlib takes over a minute on all of them. */
  private static final int REVIEWS = 40_000;

  private static final String OURS = "`LexiconEstimator`";
  private static final String PEER = "MLlib";

  private BesideMllib() {}

  /** Runs each side once. */
  public static Table table() throws IOException {
    Path file = Data.firstReviews("restaurants", REVIEWS);
    Command.Result peer = Command.spark(BesideMllib.class, PEER, file).run();
    Command.Result ours = Command.spark(BesideMllib.class, OURS, file).run();
    Table table = new Table("pipeline");
    for (String job : List.of("fit", "score")) {
      table.put(PEER, job, Table.time(peer.figure(job)));
      table.put(OURS, job, Table.time(ours.figure(job), peer.figure(job)));
    }
    return table
        .put(PEER, "accuracy", peer.figure("accuracy"))
        .put(OURS, "accuracy", ours.figure("accuracy"))
        .put("the same, with an empty prior", "accuracy", ours.figure("fresh"));
  }

  /** Takes the side and the file. */
  public static void main(String[] args) throws IOException {
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> reviews = LocalSpark.reviews(spark, Path.of(args[1]));
      Dataset<Row> test = LocalSpark.reviews(spark, Data.set("reviews/restaurants.test"));
      boolean ours = args[0].equals(OURS);
      long start = System.nanoTime();
      Transformer model = ours ? new LexiconEstimator().fit(reviews) : MllibPipeline.fit(reviews);
      System.out.println("fit " + Clock.since(start));
      System.out.println("score " + Clock.once(() -> accuracy(model, reviews)));
      System.out.println("accuracy " + accuracy(model, test));
      if (ours) {
        LexiconModel fresh = new LexiconEstimator().setPrior(Lexicon.empty()).fit(reviews);
        System.out.println("fresh " + accuracy(fresh, test));
      }
    }
  }

  static double accuracy(Transformer model, Dataset<Row> reviews) {
    String positive = model instanceof LexiconModel ? "sentiment_score >= 0" : "prediction = 1";
    return model
        .transform(reviews)
        .agg(avg(expr("double((" + positive + ") = (rating > 3))")))
        .first()
        .getDouble(0);
  }
}
