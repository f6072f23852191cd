package dev.lexicon.benchmarks.spark;

import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.expr;

import dev.lexicon.adapt.Adaptation;
import dev.lexicon.benchmarks.support.Command;
import dev.lexicon.benchmarks.support.Data;
import dev.lexicon.core.Corpus;
import dev.lexicon.core.Lexicon;
import dev.lexicon.spark.LexiconEstimator;
import dev.lexicon.spark.LexiconModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import org.apache.spark.ml.Transformer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * From the restaurant reviews' file to a fitted model, and from that file to scores. Each side has
 * a new JVM, and Spark's start is not timed.
 */
public final class BesideMllib {
  private static final String OURS = "LexiconEstimator";
  private static final String PEER = "MLlib";

  private BesideMllib() {}

  /** Takes no arguments; it starts itself with the name of each side. */
  public static void main(String[] args) throws IOException {
    Path train = Data.uncompressed("reviews/restaurants.train.jsonl.gz");
    if (args.length == 0) {
      for (String side : new String[] {OURS, PEER}) {
        System.out.print(
            Command.java(BesideMllib.class, LocalSpark.JVM_FLAGS, side).run().output());
      }
      return;
    }
    try (SparkSession spark = LocalSpark.start()) {
      Dataset<Row> reviews = LocalSpark.reviews(spark, train);
      Dataset<Row> test = LocalSpark.reviews(spark, Data.path("reviews/restaurants.test.jsonl.gz"));
      if (args[0].equals(PEER)) {
        measure(PEER, () -> MllibPipeline.fit(reviews), reviews, test);
        return;
      }
      measure(OURS, () -> new LexiconEstimator().fit(reviews), reviews, test);
      LexiconEstimator fresh = new LexiconEstimator().setPrior(Lexicon.empty());
      print("%s with no prior: accuracy %.4f", OURS, accuracy(fresh.fit(reviews), test));
      try (Corpus corpus = Corpus.read(train)) {
        LexiconModel single = LexiconModel.of(Adaptation.builder().build().adapt(corpus));
        print("Adaptation, without Spark: accuracy %.4f", accuracy(single, test));
      }
    }
  }

  private static void measure(
      String side, Supplier<Transformer> fit, Dataset<Row> reviews, Dataset<Row> test) {
    long start = System.nanoTime();
    Transformer model = fit.get();
    double fitting = LocalSpark.secondsSince(start);
    start = System.nanoTime();
    accuracy(model, reviews);
    double scoring = LocalSpark.secondsSince(start);
    print(
        "%s: fit %.1f s, score %.2f s, accuracy %.4f",
        side, fitting, scoring, accuracy(model, test));
  }

  static double accuracy(Transformer model, Dataset<Row> reviews) {
    String positive = model instanceof LexiconModel ? "sentiment_score >= 0" : "prediction = 1";
    return model
        .transform(reviews)
        .agg(avg(expr("double((" + positive + ") = (rating > 3))")))
        .first()
        .getDouble(0);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
