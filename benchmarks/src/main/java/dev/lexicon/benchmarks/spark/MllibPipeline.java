package dev.lexicon.benchmarks.spark;

import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.when;

import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.LogisticRegression;
import org.apache.spark.ml.feature.CountVectorizer;
import org.apache.spark.ml.feature.NGram;
import org.apache.spark.ml.feature.SQLTransformer;
import org.apache.spark.ml.feature.Tokenizer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * The peer: words and bigrams into MLlib's logistic regression, with both classes weighted alike.
 */
final class MllibPipeline {
  private static final double PENALTY = 0.001;

  private MllibPipeline() {}

  static PipelineModel fit(Dataset<Row> reviews) {
    Dataset<Row> labelled =
        reviews.where("rating != 3").withColumn("label", col("rating").gt(3).cast("double"));
    double positive = labelled.agg(avg("label")).first().getDouble(0);
    PipelineStage[] stages = {
      new Tokenizer().setInputCol("text").setOutputCol("words"),
      new NGram().setN(2).setInputCol("words").setOutputCol("pairs"),
      new SQLTransformer().setStatement("SELECT *, concat(words, pairs) AS terms FROM __THIS__"),
      new CountVectorizer().setInputCol("terms").setOutputCol("features").setBinary(true),
      // Standardised, rare bigrams are overfitted, and half of the negative reviews are missed.
      new LogisticRegression().setWeightCol("weight").setStandardization(false).setRegParam(PENALTY)
    };
    return new Pipeline()
        .setStages(stages)
        .fit(
            labelled.withColumn(
                "weight", when(col("label").equalTo(1), 1 - positive).otherwise(positive)));
  }
}
